"""What each of the shell's commands does in a game's window, and when it is available."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from retrogames import __version__
from retrogames.contract.actions import Do
from retrogames.contract.game import supplies
from retrogames.contract.options import COMPUTER, Number, Options, resolve
from retrogames.match.match import SEED, Match
from retrogames.match.referee import DEMO_PACES, Referee
from retrogames.screens.game.game_commands import TABLE, rows_for
from retrogames.screens.topics import shell_topic
from retrogames.widgets.boxes import ask, tell
from retrogames.widgets.commands import Command, Menus, always

if TYPE_CHECKING:
    from retrogames.screens.game.window import GameWindow

Check = Callable[[], bool]

GAME_NUMBER = Number("game number", 0, SEED.low, SEED.high)


class Actions:
    def __init__(self, window: GameWindow) -> None:
        self._window, self._game, self._keeper = window, window.game, window.keeper
        actions, checks = self._actions(), self._checks()
        self.commands: dict[Do, Command] = {}
        self.menus: Menus = {}
        for menu in TABLE:
            items: list[Command | None] = []
            for found in rows_for(self._game, menu):
                if found:
                    (do, label, _, anchor, help), keys = found
                    run, enabled = actions[do]
                    topic = anchor and shell_topic(anchor)
                    self.commands[do] = Command(
                        label, run, help, keys, topic=topic, enabled=enabled, checked=checks.get(do)
                    )
                items.append(self.commands[found[0][0]] if found else None)
            self.menus[menu] = items

    @property
    def _referee(self) -> Referee:
        assert self._window.referee is not None
        return self._window.referee

    @property
    def _match(self) -> Match:
        return self._referee.match

    def _when(self, condition: Callable[[Match], object]) -> Check:
        return lambda: bool(self._window.referee and condition(self._match))

    def _actions(self) -> dict[Do, tuple[Callable[[], object], Check]]:
        window, keeper, app = self._window, self._keeper, self._window.app
        any_game, own_game = self._when(lambda _: True), self._when(lambda match: not match.demo)
        demo = self._when(lambda match: match.demo)
        # The general player is no use in real time.
        thinks = supplies(self._game, "think")
        can_demo = self._when(lambda match: match.demo or thinks or not match.status.tick)
        can_hint = self._when(lambda _: self._referee.view.may_move and can_demo())
        return {
            Do.NEW: (self._new, always),
            Do.RESTART: (lambda: self._new(self._match.seed), any_game),
            Do.NUMBER: (self._ask_number, always),
            Do.SETUP: (self._setup, always),
            Do.SAVE: (keeper.save_slot, lambda: not demo()),
            Do.RECALL: (keeper.recall, always),
            Do.SAVE_AS: (keeper.save_as, own_game),
            Do.OPEN: (keeper.open, always),
            Do.EARLIER: (keeper.earlier, always),
            Do.SCORES: (partial(app.high_scores, self._game), always),
            Do.DESKTOP: (app.program_manager, always),
            Do.EXIT: (window.close, always),
            Do.UNDO: (lambda: self._travel(self._match.undo), own_game),
            Do.REDO: (lambda: self._travel(self._match.redo), own_game),
            Do.REPLAY: (self._replay, self._when(lambda match: match.history)),
            Do.HINT: (self._hint, can_hint),
            Do.COACH: (self._coach, any_game),
            Do.PAUSE: (self._pause, any_game),
            Do.DEMO: (self._demo, lambda: not window.referee or can_demo()),
            Do.STEP: (lambda: self._referee.step(), demo),
            Do.FASTER: (partial(self._change_speed, 1), demo),
            Do.SLOWER: (partial(self._change_speed, -1), demo),
            Do.HELP: (window.help, always),
            Do.KEYS: (lambda: window.help(f"{window.home_topic}#keys"), always),
            Do.ABOUT: (self._about, always),
        }

    def _checks(self) -> dict[Do, Check]:
        return {
            Do.COACH: self._when(lambda _: self._referee.coaching),
            Do.PAUSE: self._when(lambda _: self._referee.paused),
            Do.DEMO: self._when(lambda match: match.demo),
        }

    @property
    def _options(self) -> Options:
        """Those of the game on the board, or else those last chosen."""
        if self._window.referee:
            return self._match.options
        return self._window.app.settings.setup_of(self._game)

    def _new(self, seed: int | None = None) -> None:
        before = self._window.referee
        self._window.start(self._options, seed, demo=bool(before and before.match.demo))
        if before and before.coaching:
            self._referee.coach(True)
            self._keeper.autosave()

    def _ask_number(self) -> None:
        def deal(text: str) -> None:
            self._new(GAME_NUMBER.parse(text.strip().removeprefix("#")))

        number = str(self._match.seed) if self._window.referee else ""
        prompt = "The same number gives the same deal:"
        ask(self._window, GAME_NUMBER.label, prompt, number, deal, shell_topic("game-numbers"))

    def _setup(self) -> None:
        from retrogames.screens.game.setup import Setup

        Setup(self._window).show()

    def _travel(self, step: Callable[[], bool]) -> None:
        if step():
            self._referee.refresh()
            self._referee.announce("")
            self._referee.rest()
            self._keeper.autosave()
        else:
            self._window.app.beep()

    def _replay(self) -> None:
        from retrogames.screens.game.replay import Replay

        Replay(self._window, self._referee, self._play_on).show()

    def _play_on(self, moves: int) -> None:
        self._window.take_up(self._match.branch(moves))

    def _hint(self) -> None:
        self._referee.hint()
        self._keeper.autosave()

    def _coach(self) -> None:
        if self._match.over:
            from retrogames.screens.game.coach import review

            review(self._window, self._match)
        else:
            self._referee.coach(not self._referee.coaching)
            self._keeper.autosave()

    def _pause(self) -> None:
        self._referee.paused = not self._referee.paused

    def _change_speed(self, step: int) -> None:
        self._referee.speed = max(0, min(self._referee.speed + step, len(DEMO_PACES) - 1))

    def _demo(self) -> None:
        window, waiting = self._window, self._keeper.match
        if not (window.referee and self._match.demo):
            options = resolve(self._game.options, self._options)
            if "players" in options:
                options["players"] = [name and COMPUTER for name in options["players"]]
            window.start(options, demo=True)
        elif waiting and not waiting.over:
            window.take_up(waiting)
        else:
            window.welcome(title=False)

    def _about(self) -> None:
        game = self._game
        text = "\n\n".join(
            filter(None, (game.title, game.about or game.summary, f"Retrogames {__version__}"))
        )
        tell(self._window, text, f"About {game.title}", self._window.icon)
