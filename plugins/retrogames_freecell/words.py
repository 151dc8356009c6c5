"""Moves, refusals and the table in words, for the status line and for play by ear."""

from collections.abc import Iterable

from retrogames.kit.cards import RANKS, SUITS, card_name, is_red
from retrogames_freecell.rules import (
    CELL,
    CELLS,
    COLUMNS,
    HOME,
    TAKES,
    State,
    legal,
    longest_move,
    parse,
    run_of,
    wanted_at_home,
)

HOW_TO_MOVE = "Give a card and a place, such as 6S 3, 6S 7H, 6S cell or 6S home."


def _names(cards: Iterable[str]) -> str:
    return ", ".join(card_name(card) for card in cards if card) or "empty"


def move_in_words(state: State, move: str) -> str:
    card, place = parse(state, move)
    if not card:
        return move
    if place in COLUMNS:
        return f"{card_name(card)} to column {place}"
    if place in (CELL, *CELLS):
        return f"{card_name(card)} to a free cell"
    return f"{card_name(card)} " + (HOME if place == HOME else f"on the {card_name(place)}")


def refusal(state: State, move: str) -> str:
    card, place = parse(state, move)
    if not card:
        return HOW_TO_MOVE
    name, column = card_name(card), next((c for c in state.columns if card in c), ())
    count = len(column) - column.index(card) if column else 1
    if not column and card not in state.cells:
        return f"The {name} is home, and stays there."
    if column and card not in run_of(column):
        return f"The {name} is under other cards."
    if place in (CELL, *CELLS):
        if not column:
            return f"The {name} is in a free cell already."
        if "" not in state.cells:
            return "All four free cells are taken."
        return "A free cell holds one card." if count > 1 else "That free cell is taken."
    if place == HOME:
        first = next(each for each in wanted_at_home(state.homes) if each[1] == card[1])
        return (
            "Cards go home one at a time."
            if first == card
            else f"The {card_name(first)} must go home first."
        )
    if place not in COLUMNS:
        return f"The {card_name(place)} does not end a column."
    target = state.columns[int(place) - 1]
    if card in target:
        return f"The {name} is in that column already."
    if target and card not in TAKES[target[-1]]:
        if not (fits := TAKES[target[-1]]):
            return "Nothing goes on an ace."
        colour, rank = "red" if is_red(fits[0]) else "black", card_name(fits[0]).split()[0]
        return f"Only a {colour} {rank} can go there."
    most = longest_move(state, to_empty=not target)
    return f"That run has {count} cards, and there is room to move {most}."


def turn_in_words(state: State, before: State | None, move: str | None) -> str:
    if before is None or move is None:
        return f"{board_in_words(state)}\n{HOW_TO_MOVE}"
    told = [f"Moved the {move_in_words(before, move)}."]
    if state.sent:
        told.append(f"Gone home: {_names(state.sent)}.")
    for place, was, now in zip(COLUMNS, before.columns, state.columns, strict=True):
        if len(now) < len(was) and state.cards_left:
            told.append(
                f"Column {place} " + (f"ends in the {card_name(now[-1])}." if now else "is empty.")
            )
    if state.cards_left:
        empty, moves = state.cells.count(""), len(list(legal(state)))
        told.append(f"Empty cells: {empty}. Possible moves: {moves}.")
    return " ".join(told)


def board_in_words(state: State) -> str:
    tops = [RANKS[n - 1] + suit for suit, n in zip(SUITS, state.homes, strict=True) if n]
    lines = [f"Free cells: {_names(state.cells)}.", f"Home: {_names(tops)}."]
    lines += [f"Column {n}: {_names(column)}." for n, column in enumerate(state.columns, 1)]
    return "\n".join([*lines, "In each column, the last card is the one on top."])
