"""Where a maze starts and ends: as chosen, else as the file says, else as its shape suggests."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from engine.errors import InputError
from engine.formats.reading import Choices, Guess, RowColumn
from engine.grid import Grid, Square
from engine.maze.formats.marks import ENDS, FLAGS, Role


@dataclass
class Ends:
    """The start and goals found so far.

    Squares are offered from the best source to the worst, and each end keeps the first that it
    gets.
    """

    grid: Grid
    squares: dict[Role, Sequence[Square]] = field(default_factory=dict)
    guesses: list[Guess] = field(default_factory=list)

    @property
    def missing(self) -> list[Role]:
        return [role for role in ENDS if role not in self.squares]

    @property
    def known(self) -> list[Square]:
        return [square for squares in self.squares.values() for square in squares]

    @property
    def start(self) -> Square:
        return self.squares[Role.START][0]

    @property
    def goals(self) -> frozenset[Square]:
        return frozenset(self.squares[Role.GOAL])

    def offer(self, role: Role, squares: Sequence[Square], why: str = "", doubt: str = "") -> None:
        """Takes the squares for an end, unless it has some. Giving `why` makes them a guess."""
        if role in self.squares or not squares:
            return
        self.squares[role] = squares
        if why:
            where = self.grid.name(squares[0])
            where = f"the {len(squares)} squares from {where}" if len(squares) > 1 else where
            self.guesses.append(Guess(f"the {ENDS[role]} is {where} ({why})", FLAGS[role], doubt))

    def choose(self, choices: Choices) -> None:
        for role, places in ((Role.START, [choices.start]), (Role.GOAL, [*choices.goals])):
            self.offer(role, [self._square(role, place) for place in places if place])

    def offer_marked(
        self, role: Role, squares: Sequence[Square], place_of: Callable[[Square], str]
    ) -> None:
        if role is Role.START and len(squares) > 1:
            self.offer(
                role, squares[:1], "the first marked", f"{place_of(squares[1])} a second start"
            )
        self.offer(role, squares)

    def offer_gaps(self, gaps: Collection[Square]) -> None:
        """Offers gaps in the rim as ends.

        Two gaps are the way in and the way out. With one end known, the other is the gap farthest
        from it.
        """
        if len(self.missing) == len(gaps) == 2:
            for role, gap in zip(ENDS, sorted(gaps, key=self._exit_likeness), strict=True):
                self.offer(role, [gap], "a gap in the rim")
        elif len(self.missing) == 1 and 0 < len(gaps) <= 2:
            gap = max(sorted(gaps), key=self._distance_from_known)
            if self._distance_from_known(gap) > 1:
                self.offer(self.missing[0], [gap], "a gap in the rim")

    def _square(self, role: Role, place: RowColumn) -> Square:
        if not self.grid.contains(*place):
            raise InputError(
                f"the {ENDS[role]}, row {place[0]}, column {place[1]}, is outside the maze, whose "
                f"rows run from 0 to {self.grid.height - 1} and columns to {self.grid.width - 1}"
            )
        return self.grid.square(*place)

    def _exit_likeness(self, gap: Square) -> tuple[bool, Square]:
        return 0 not in self.grid.row_column(gap), gap

    def _distance_from_known(self, square: Square) -> int:
        row, column = self.grid.row_column(square)
        places = map(self.grid.row_column, self.known)
        return min(abs(row - other) + abs(column - across) for other, across in places)
