"""The ways to start a new game."""

from contextlib import suppress

from retrogames.contract.faults import FAULTS
from retrogames.contract.options import COMPUTER, Options, resolve, still_valid
from retrogames.match.match import Match, fresh_seed, game_number, number_of_the_day
from retrogames.midend.marks import Mark
from retrogames.midend.midend import Midend
from retrogames.midend.notices import Kind


class Dealer:
    def __init__(self, midend: Midend) -> None:
        self._midend, self._game, self._settings = midend, midend.game, midend.settings

    def new_game(self, options: Options, seed: int | None = None, *, demo: bool = False) -> None:
        files, chosen = self._midend.files, seed is not None
        while seed is None or (not chosen and files.trial(seed)):
            seed = fresh_seed()
        self._deal(Match(self._game, options, seed, demo=demo, record=files.record), chosen)

    def again(self, seed: int | None = None) -> None:
        """A new game like the one on the board, or else as last set up."""
        match = self._midend.match
        options = match.options if match else self._settings.setup
        self.new_game(options, seed, demo=bool(match and match.demo))

    def again_by_number(self, text: str) -> None:
        self.again(game_number(text, self._midend.today()))

    def again_at_level(self, level: int) -> None:
        if match := self._midend.match:
            self.new_game({**match.options, "level": level})
            self._settings.remember_setup(self._settings.setup | {"level": level})

    def restart(self) -> None:
        if old := self._midend.match:
            match = Match(self._game, old.options, old.seed, demo=old.demo, record=old.record)
            self._deal(match, mark=Mark.REPEAT)

    def start(self, chosen: Options, seed: int | None = None) -> None:
        """A new game whose setup is remembered, unless it is only a demo or practice."""
        self.new_game(chosen, seed)
        if chosen and (match := self._midend.match) and not (match.status.practice or match.demo):
            self._settings.remember_setup(still_valid(self._game.options, chosen))

    def preset(self, fixed: Options) -> None:
        self.start(self._settings.setup | dict(fixed))

    def todays_game(self) -> None:
        midend, options = self._midend, self._settings.setup
        seed = number_of_the_day(midend.today())
        if midend.unfinished and midend.unfinished.seed == seed:
            midend.resume()
            return
        match = Match(self._game, options, seed, record=midend.files.record)
        if match.demo or match.status.practice:  # It would spoil the one try.
            self.new_game({}, seed)
        else:
            self._deal(match)

    def demo(self) -> None:
        match = self._midend.match
        options = dict(
            match.options if match else resolve(self._game.options, self._settings.setup)
        )
        if "players" in options:
            options["players"] = [name and COMPUTER for name in options["players"]]
        self.new_game(options, demo=True)

    def carry_over(self, old: Match) -> None:
        """The game's code has been reloaded. If its save no longer loads, its moves may."""
        midend = self._midend
        if midend.people_match and midend.people_match.id == old.id:
            midend.put_on_board(midend.people_match)
        else:
            options = still_valid(self._game.options, old.options)
            match = Match(self._game, options, old.seed, record=midend.files.record)
            with suppress(*FAULTS):
                for move in old.history[: old.played]:
                    match.play(move)
            match.id, match.marks = old.id, old.marks | {Mark.EDITED}
            midend.take_up(match)
        midend.say(Kind.PASSING, "Reloaded.")

    def _deal(self, match: Match, chosen: bool = True, mark: Mark = Mark.SEED) -> None:
        midend = self._midend
        if not match.demo:
            if chosen and match.seed != number_of_the_day(midend.today()):
                match.marks.add(mark)
            midend.take_up(match, fresh=True)
            return
        if chosen:  # The demo is about to show how to play this very deal.
            midend.files.note_tried(match)
            if midend.unfinished and midend.unfinished.seed == match.seed:
                midend.files.mark(midend.unfinished, Mark.HINT)
        midend.put_on_board(match, animate=True)
