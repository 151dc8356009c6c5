"""The rules. A move is a square to open, such as c5, or flag, mark or clear and a square."""

from __future__ import annotations

from dataclasses import dataclass, replace

from retrogames import Chance, Options, Status
from retrogames_minesweeper.field import Field

COVERED, FLAG, QUERY, MINE = "#F?*"
NUMBERS = "012345678"
SIGNS = {"flag": FLAG, "mark": QUERY, "clear": COVERED}
BOARDS = {
    "beginner": Field(8, 8, 10),
    "intermediate": Field(16, 16, 40),
    "expert": Field(30, 16, 99),
}


def start(options: Options) -> State:
    width, height = options["width"], options["height"]
    custom = Field(width, height, min(options["mines"], (width - 1) * (height - 1)))
    field = BOARDS.get(options["board"], custom)
    return State(field, options["guessing"], COVERED * len(field.squares))


@dataclass(frozen=True)
class State:
    field: Field
    guessing: bool  # The player has asked for mines laid at random.
    seen: str  # What the player sees, a character for each square.
    hidden: str = ""  # The mines and numbers. They are laid when the first square is opened.
    too_dense: bool = False  # No layout was found that needs no guess.
    last: int = 0  # The square last opened.

    @property
    def lost(self) -> bool:
        return MINE in self.seen

    @property
    def safe_left(self) -> int:
        return sum(map(self.seen.count, (COVERED, FLAG, QUERY, MINE))) - self.field.mines

    @property
    def won(self) -> bool:
        return not self.safe_left and not self.lost

    @property
    def mines_left(self) -> int:
        return 0 if self.won else self.field.mines - self.seen.count(FLAG)

    def read(self, move: str) -> tuple[str, int | None]:
        """A move's verb, and its square if the board has one of that name."""
        verb, _, name = " ".join(move.lower().split()).rpartition(" ")
        return verb or "open", self.field.square(name)

    def to_open(self, square: int) -> list[int]:
        """The square itself, or for a number those round it; never one with a flag."""
        reached = self.field.around[square] if self.seen[square] in NUMBERS else [square]
        return [each for each in reached if self.seen[each] in (COVERED, QUERY)]

    def moves(self) -> list[str]:
        """Putting a flag or a mark is legal too, but would only treble the list."""
        name = self.field.name
        return [
            f"clear {name(square)}" if sign == FLAG else name(square)
            for square, sign in enumerate(self.seen)
            if sign not in NUMBERS or (sign != "0" and not self.refusal(name(square)))
        ]

    def refusal(self, move: str) -> str:
        verb, square = self.read(move)
        if self.won or self.lost:
            return "The game is over."
        if square is None or verb not in ("open", *SIGNS):
            corner = self.field.name(self.field.squares[-1])
            return f"Name a square from a1 to {corner}, alone or after flag, mark or clear."
        sign = self.seen[square]
        if sign not in NUMBERS:
            if verb == "open":
                return "That square has a flag. Take it off first." if sign == FLAG else ""
            return "That would change nothing." if sign == SIGNS[verb] else ""
        if verb != "open" or not self.to_open(square):
            return "That square is open already."
        flags = sum(self.seen[each] == FLAG for each in self.field.around[square])
        return "" if flags == int(sign) else f"Flags round that {sign}: {flags}. It needs {sign}."

    def after(self, move: str, chance: Chance) -> State:
        verb, square = self.read(move)
        assert square is not None
        seen = list(self.seen)
        if verb in SIGNS:
            seen[square] = SIGNS[verb]
            return replace(self, seen="".join(seen))
        state = self if self.hidden else self._with_mines(square, chance)
        waiting = self.to_open(square)
        for each in waiting:
            if seen[each] in (COVERED, QUERY):
                seen[each] = state.hidden[each]
                if seen[each] == "0":
                    waiting += self.field.around[each]
        return replace(state, seen="".join(seen), last=square)

    def _with_mines(self, first: int, chance: Chance) -> State:
        from retrogames_minesweeper.laying import lay_mines

        mines, too_dense = lay_mines(self.field, first, chance, guessing=self.guessing)
        return replace(self, hidden=self._layout(mines), too_dense=too_dense)

    def _layout(self, mines: set[int]) -> str:
        return "".join(
            MINE if square in mines else str(len(mines.intersection(around)))
            for square, around in enumerate(self.field.around)
        )

    def status(self) -> Status:
        field, over = self.field, self.won or self.lost
        custom = f"{field.width}x{field.height}, {field.mines} mines"
        board = next((name.title() for name in BOARDS if BOARDS[name] == field), custom)
        return Status(
            over=over,
            winner=0 if self.won else None,
            message=self._message(),
            mode=f"{board}, guessing" if self.guessing else board,
            clock=bool(self.hidden) and not over,
            bell=self.lost,
        )

    def _message(self) -> str:
        if self.won or self.lost:
            return "You cleared the board." if self.won else "You opened a mine."
        if self.too_dense:
            return "With so many mines, you may have to guess."
        return "Space or click opens; F or right click flags."

    def verify(self) -> None:
        field = self.field
        if not (8 <= field.width <= 30 and 8 <= field.height <= 16 and self.last in field.squares):
            raise ValueError("there is no such board")
        if not 0 < field.mines <= (field.width - 1) * (field.height - 1):
            raise ValueError("the board cannot hold that many mines")
        mines = {square for square, sign in enumerate(self.hidden) if sign == MINE}
        if self.hidden and (len(mines), self.hidden) != (field.mines, self._layout(mines)):
            raise ValueError("the numbers do not fit the mines")
        if len(self.seen) != len(field.squares) or any(
            sign not in (COVERED, FLAG, QUERY, self.hidden[square : square + 1])
            for square, sign in enumerate(self.seen)
        ):
            raise ValueError("the open squares do not fit the mines")
