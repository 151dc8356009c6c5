"""The rules of Snake."""

from __future__ import annotations

from dataclasses import dataclass, replace

from retrogames import TICK, Chance, Game, Options, Status

Cell = tuple[int, int]

WIDTH, HEIGHT = 38, 18
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
REVERSE = {"up": "down", "down": "up", "left": "right", "right": "left"}
GROWTH = 3
CHERRY_EVERY, CHERRY_TICKS = 5, 45
MOST_TURNS = 2  # Kept for later ticks, so that a quick U-turn is not lost.

_BARS = frozenset((x, y) for x in range(9, 29) for y in (4, 13))
_POSTS = frozenset((x, y) for x in (5, 32) for y in range(4, 14))
MAZES = {"field": frozenset[Cell](), "wrap": frozenset[Cell](), "garden": _BARS | _POSTS}


@dataclass(frozen=True)
class State:
    maze: str
    speed: int
    body: tuple[Cell, ...]  # Head first.
    heading: str = "right"
    turns: tuple[str, ...] = ()
    growing: int = 0
    apple: Cell | None = None
    cherry: Cell | None = None
    cherry_ticks: int = 0
    apples: int = 0
    score: int = 0
    crashed: bool = False

    def ahead(self, cell: Cell, way: str) -> Cell | None:
        """The next cell that way, or None for a wall."""
        x, y = cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]
        if self.maze == "wrap":
            return x % WIDTH, y % HEIGHT
        inside = 0 <= x < WIDTH and 0 <= y < HEIGHT
        return (x, y) if inside and (x, y) not in MAZES[self.maze] else None

    def free_cell(self, chance: Chance) -> Cell | None:
        used = {*self.body, *MAZES[self.maze], self.apple, self.cherry}
        free = [(x, y) for x in range(WIDTH) for y in range(HEIGHT) if (x, y) not in used]
        return chance.pick(free) if free else None


def crawl(state: State, chance: Chance) -> State:
    heading = state.turns[0] if state.turns else state.heading
    head = state.ahead(state.body[0], heading)
    trailing = state.body if state.growing else state.body[:-1]
    if head is None or head in trailing:
        return replace(state, heading=heading, turns=(), crashed=True)
    state = replace(
        state,
        body=(head, *trailing),
        heading=heading,
        turns=state.turns[1:],
        growing=max(0, state.growing - 1),
        cherry=state.cherry if state.cherry_ticks > 1 else None,
        cherry_ticks=max(0, state.cherry_ticks - 1),
    )
    if head == state.cherry:
        return replace(state, cherry=None, score=state.score + state.speed * state.cherry_ticks)
    return eat(state, chance) if head == state.apple else state


def eat(state: State, chance: Chance) -> State:
    state = replace(
        state,
        apple=state.free_cell(chance) or state.cherry,
        apples=state.apples + 1,
        growing=state.growing + GROWTH,
        score=state.score + 10 * state.speed,
    )
    if state.apples % CHERRY_EVERY:
        return state
    return replace(state, cherry=state.free_cell(chance), cherry_ticks=CHERRY_TICKS)


class Rules(Game[State]):
    def start(self, options: Options, chance: Chance) -> State:
        body = tuple((x, HEIGHT // 2) for x in (12, 11, 10, 9))
        state = State(options["maze"], options["speed"], body)
        return replace(state, apple=state.free_cell(chance))

    def moves(self, state: State) -> list[str]:
        last = (state.heading, *state.turns)[-1]
        turns = [way for way in STEPS if way not in (last, REVERSE[last])]
        return [TICK, *turns] if len(state.turns) < MOST_TURNS else [TICK]

    def play(self, state: State, move: str, chance: Chance) -> State:
        return crawl(state, chance) if move == TICK else replace(state, turns=(*state.turns, move))

    def status(self, state: State) -> Status:
        return Status(
            over=state.crashed or state.apple is None,
            winner=0 if state.apple is None else None,
            score=state.score,
            message="" if state.crashed else "Steer with the arrow keys. P pauses.",
            tick=max(0.6, 1 - state.apples / 100) / (3 + 1.5 * state.speed),
            bell=state.crashed,
            mode=state.maze.title(),
            setting=f"speed {state.speed}",
        )

    def verify(self, state: State) -> None:
        if state.maze not in MAZES or not {state.heading, *state.turns} <= set(STEPS):
            raise ValueError("there is no such maze or direction")
        if not state.body or len(set(state.body)) < len(state.body) or state.speed < 1:
            raise ValueError("there is no such snake")
