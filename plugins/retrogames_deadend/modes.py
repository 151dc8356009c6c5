"""The modes, and who sits where in each. The desktop's start loads this, but not the rules."""

from dataclasses import dataclass

from retrogames import COMPUTER, Options

NEXT = "next"  # Arcade's move from a finished board to the next one.
RETRY = "retry"  # A puzzle's move back to the position before a mistake.
SIZES = range(3, 9)
MOST_PLAYERS = 6
MODES = {
    "match": "Match Play",
    "arcade": "Arcade",
    "solitaire": "Solitaire",
    "demo": "Demo Game",
    "puzzle": "Puzzles",
    "lesson": "Lesson",
}
IGNORED = {
    "match": (),
    "arcade": ("level", "time_limit", "size"),
    "solitaire": ("level",),
    "demo": ("time_limit",),
    "puzzle": ("level", "time_limit", "size"),
    "lesson": ("level", "time_limit", "size"),
}


@dataclass(frozen=True)
class Progress:
    """What is kept from game to game."""

    puzzles_solved: int = 0


def seating(options: Options) -> dict[int, str]:
    """The name that plays each colour, in seat order."""
    seated = {colour: name for colour, name in enumerate(options["players"]) if name}
    if options["mode"] == "match":
        return seated
    if options["mode"] == "demo":
        spare = {} if len(seated) > 1 else {(min(seated) + 1) % MOST_PLAYERS: COMPUTER}
        return dict.fromkeys(seated, COMPUTER) | spare
    people = [(colour, name) for colour, name in seated.items() if name != COMPUTER]
    colour, name = people[0] if people else (0, "Player")
    rival = {} if options["mode"] == "solitaire" else {(colour + 1) % MOST_PLAYERS: COMPUTER}
    return {colour: name} | rival


def unused_fields(options: Options) -> set[int]:
    """For a mode with one person: the players' fields that seat nobody, or would not if filled."""
    names = options["players"]
    computers = [field for field, name in enumerate(names) if name == COMPUTER]
    people = [field for field, name in enumerate(names) if name and name != COMPUTER]
    unused = {*computers, *range(people[0] + 1 if people else MOST_PLAYERS, MOST_PLAYERS)}
    return unused - set(computers[:1]) if options["mode"] != "solitaire" else unused
