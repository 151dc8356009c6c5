"""FreeCell. Every start of the desktop loads this file, so it imports the rest when asked."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import retrogames_manuals

from retrogames import Canvas, Chance, Game, Key, Options, Sprite, Status, Verdict, View, hookimpl

if TYPE_CHECKING:
    from retrogames_freecell.rules import State

KING_ON_BAIZE = Sprite("""
    gggggggggggg
    ggygyggygygg
    ggyyyyyyyygg
    ggyryyyyrygg
    ggswwwwwwsgg
    ggswkwwkwsgg
    ggswwwwwwsgg
    ggsssmmsssgg
    grrrssssrrrg
    rrrryssyrrrr
""")


class FreeCell(Game["State"]):
    id = "freecell"
    spare_id = "classic-freecell"
    title = "FreeCell"
    summary = "Patience with every card face up. Nearly every deal can be won."
    about = (
        "Paul Alfille's game of 1978, with the numbered deals that Jim Horne gave it in Windows."
    )
    manual = Path(retrogames_manuals.__file__).with_name("freecell.md")
    icon = KING_ON_BAIZE
    icon_group = "Classics"
    size = (80, 18)
    low_score_wins = True
    quiet_refusals = True
    keys = (
        Key("left right up down", "Choose a pile, or a card of a run."),
        Key("enter space", "Pick up, or put down. Straight after Hint, Enter plays the hint."),
        Key("1 2 3 4 5 6 7 8", "Pick up from that column, or put down on it."),
        Key("0", "Put the card in a free cell, or pick up each free cell's card in turn."),
        Key("9", "Send the card that you picked up home."),
    )

    def start(self, options: Options, chance: Chance) -> State:
        from retrogames_freecell.rules import deal

        return deal(chance.seed)

    def moves(self, state: State) -> list[str]:
        from retrogames_freecell.rules import legal

        return [" ".join(move) for move in legal(state)]

    def accepts_move(self, state: State, move: str) -> bool:
        from retrogames_freecell.rules import accepts

        return accepts(state, move)

    def play(self, state: State, move: str, chance: Chance) -> State:
        from retrogames_freecell.rules import parse, stages

        return stages(state, *parse(state, move))[-1]

    def status(self, state: State) -> Status:
        from retrogames_freecell.rules import is_stuck

        if not state.cards_left:
            return Status(
                over=True, winner=0, score=state.moves, message=f"You win, in {state.moves} moves!"
            )
        if is_stuck(state):
            return Status(
                over=True,
                score=state.moves,
                message="You lose: no move leads anywhere. U undoes; F2 deals again.",
            )
        advice = "" if state.moves else ". Drag a card, or click it and then its place."
        return Status(score=state.moves, message=f"Cards left: {state.cards_left}{advice}")

    def verify(self, state: State) -> None:
        from retrogames_freecell.rules import verify

        verify(state)

    def refusal(self, state: State, move: str) -> str:
        from retrogames_freecell.words import refusal

        return refusal(state, move)

    def move_in_words(self, state: State, move: str) -> str:
        from retrogames_freecell.words import move_in_words

        return move_in_words(state, move)

    def turn_in_words(self, state: State, view: View) -> str:
        from retrogames_freecell.words import turn_in_words

        return turn_in_words(state, view.before, view.last_move)

    def board_in_words(self, state: State, view: View) -> str:
        from retrogames_freecell.words import board_in_words

        return board_in_words(state)

    def think(self, state: State, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
        from retrogames_freecell.solver import hint

        return hint(state, level, cancelled)

    def hint_in_words(self, state: State, move: str) -> str:
        from retrogames_freecell.solver import why

        return why(state)

    def judge_position(
        self, state: State, chance: Chance, cancelled: Callable[[], bool]
    ) -> Verdict | None:
        from retrogames_freecell.solver import judge

        return judge(state, cancelled)

    def window_sizes(self, options: Options) -> list[tuple[int, int]]:
        from retrogames_freecell.view import CARD_SIZES

        return list(CARD_SIZES)

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        from retrogames_freecell.view import draw

        draw(state, canvas, view)

    def press(self, state: State, key: str, view: View) -> str | None:
        from retrogames_freecell.view import press

        return press(state, key, view)

    def animation(self, state: State, move: str | None) -> float:
        from retrogames_freecell.view import seconds

        return seconds(state) if move else 0


@hookimpl
def retrogames_games() -> list[FreeCell]:
    return [FreeCell()]
