"""The demo's snake: make for the apple, but never into a pocket too small to hold it."""

from retrogames import TICK
from retrogames_snake.rules import REVERSE, STEPS, Cell, State


def distances(state: State, start: Cell) -> dict[Cell, int]:
    found, queue, body = {start: 0}, [start], set(state.body[:-1])
    for cell in queue:
        for way in STEPS:
            beyond = state.ahead(cell, way)
            if beyond and beyond not in found and beyond not in body:
                found[beyond] = found[cell] + 1
                queue.append(beyond)
    return found


def steer(state: State) -> str:
    def promise(way: str) -> tuple[int, float, bool]:
        cell = state.ahead(state.body[0], way)
        if cell is None or cell in state.body:
            return -1, 0, False
        room = distances(state, cell)
        to_apple = room.get(state.apple or cell, float("inf"))
        return min(len(room), 2 * len(state.body)), -to_apple, way == state.heading

    best = max((way for way in STEPS if way != REVERSE[state.heading]), key=promise)
    return TICK if state.turns or best == state.heading else best
