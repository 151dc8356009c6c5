"""The rules. A move is a card and a place: `6S 3`, `6S cell` or `6S home`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from retrogames.kit.cards import DECK, RANKS, SUITS, is_red, rank_of

COLUMNS, CELLS = "12345678", "abcd"
CELL, HOME = "cell", "home"
SMALL_CIRCLE = 12  # Positions. A game that can reach no more than these is over.

_CARD = "(?:10|[a2-9tjqk])[cdhs]"
_MOVE = re.compile(rf"({_CARD}) *(?:to |on |onto )?({_CARD}|[1-8a-d]|cell|home)")
_KINDS = {card: (rank_of(card), is_red(card)) for card in DECK}
TAKES = {
    card: [other for other, kind in _KINDS.items() if kind == (rank - 1, not red)]
    for card, (rank, red) in _KINDS.items()
}

Column = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class State:
    columns: tuple[Column, ...]  # Each with its deepest card first.
    cells: tuple[str, ...] = ("",) * 4
    homes: tuple[int, ...] = (0,) * 4  # How many cards of each suit are home.
    moves: int = 0
    sent: tuple[str, ...] = ()  # What went home by itself after the last move.

    @property
    def cards_left(self) -> int:
        return len(DECK) - sum(self.homes)

    @property
    def position(self) -> tuple[Column, ...]:
        """The same for states that differ only in the order of their columns or cells."""
        return (*sorted(self.columns), tuple(sorted(self.cells)))


def deal(number: int) -> State:
    deck, dealt = list(DECK), []
    while deck:
        number = (214013 * number + 2531011) % 2**31
        at = (number >> 16) % len(deck)
        deck[at], deck[-1] = deck[-1], deck[at]
        dealt.append(deck.pop())
    return State(tuple(tuple(dealt[column::8]) for column in range(8)))


@lru_cache(4096)
def run_of(column: Column) -> Column:
    """The cards at the end of a column that go down by one in alternating colours."""
    start = len(column) - 1
    while start > 0 and column[start] in TAKES[column[start - 1]]:
        start -= 1
    return column[start:]


def longest_move(state: State, *, to_empty: bool = False) -> int:
    spare = state.columns.count(()) - 1 if to_empty else state.columns.count(())
    return (state.cells.count("") + 1) << spare


@lru_cache(4096)
def wanted_at_home(homes: tuple[int, ...]) -> dict[str, bool]:
    """Each suit's next card, and whether it is safe: nothing that could go on it is still out."""
    home = dict(zip(SUITS, homes, strict=True))
    cards = [RANKS[count] + suit for suit, count in home.items() if count < len(RANKS)]
    return {c: c[0] == "2" or all(home[t[1]] >= rank_of(t) for t in TAKES[c]) for c in cards}


def legal(state: State) -> Iterator[tuple[str, str]]:
    places = dict(zip(COLUMNS, state.columns, strict=True))
    empty = [place for place, column in places.items() if not column]
    longest, wanted = longest_move(state), wanted_at_home(state.homes)
    loose = {card: 1 for card in state.cells if card}  # With how many cards would move.
    for column in state.columns:
        loose.update(zip(reversed(run_of(column)), range(1, longest + 1), strict=False))
    yield from ((card, HOME) for card in wanted if loose.get(card) == 1)
    for place, column in places.items():
        if column:
            yield from ((card, place) for card in TAKES[column[-1]] if card in loose)
    for place in empty:
        longest = longest_move(state, to_empty=True)
        yield from ((card, place) for card, count in loose.items() if count <= longest)
    if "" in state.cells:
        yield from ((column[-1], CELL) for column in state.columns if column)


def parse(state: State, move: str) -> tuple[str, str]:
    """A typed move may be in either case, say 10 for T, and name a cell or a card to go on."""
    if not (found := _MOVE.fullmatch(move.strip().lower())):
        return "", ""
    card, target = (part.upper().replace("10", "T") for part in found.groups())
    ends = {c[-1]: place for place, c in zip(COLUMNS, state.columns, strict=True) if c}
    return card, ends.get(target, target) if target in DECK else found[2]


def accepts(state: State, move: str) -> bool:
    card, place = parse(state, move)
    if card and place in CELLS and not state.cells[CELLS.index(place)]:
        place = CELL
    return (card, place) in legal(state)


def shifted(state: State, card: str, place: str, *, by_itself: bool = False) -> State:
    """The state with that card, and those on it, in the new place."""
    columns, cells, homes = list(state.columns), list(state.cells), list(state.homes)
    run: Column = (card,)
    if card in cells:
        cells[cells.index(card)] = ""
    for number, column in enumerate(columns):
        if card in column:
            at = column.index(card)
            columns[number], run = column[:at], column[at:]
            break
    if place == HOME:
        homes[SUITS.index(card[1])] += 1
    elif place in COLUMNS:
        columns[int(place) - 1] += run
    else:
        cells[cells.index("") if place == CELL else CELLS.index(place)] = card
    moves, sent = (state.moves, (*state.sent, card)) if by_itself else (state.moves + 1, ())
    return State(tuple(columns), tuple(cells), tuple(homes), moves, sent)


def stages(state: State, card: str, place: str) -> list[State]:
    """The state after a move, and after each safe card that then goes home."""
    states = [shifted(state, card, place)]
    while True:
        state = states[-1]
        wanted = wanted_at_home(state.homes)
        ends = [column[-1] for column in state.columns if column]
        if not (safe := next(filter(wanted.get, (*ends, *state.cells)), None)):
            return states
        states.append(shifted(state, safe, HOME, by_itself=True))


def is_stuck(state: State) -> bool:
    """No move is left, or the few that are left lead nowhere."""
    seen, waiting = {state.position}, [state]
    for each in waiting:
        if not each.cards_left or "" in each.cells or len(waiting) > SMALL_CIRCLE:
            return False
        for move in legal(each):
            after = stages(each, *move)[-1]
            if after.position not in seen:
                seen.add(after.position)
                waiting.append(after)
    return True


def verify(state: State) -> None:
    if (len(state.columns), len(state.cells), len(state.homes)) != (8, 4, 4):
        raise ValueError("there must be eight columns, four cells and four homes")
    cards = [card for pile in (*state.columns, filter(None, state.cells)) for card in pile]
    cards += [card for card in DECK if rank_of(card) <= state.homes[SUITS.index(card[1])]]
    if sorted(cards) != sorted(DECK) or not all(0 <= count <= 13 for count in state.homes):
        raise ValueError("the cards are not one whole deck")
    if state.moves < 0 or not set(state.sent) <= set(DECK):
        raise ValueError("the last move is impossible")
