"""Where a maze starts and ends: as chosen, else as the file says, else as someone must say."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from engine.errors import InputError
from engine.formats.reading import Choices, Guess, RowColumn, question
from engine.grid import Grid, Square
from engine.maze.formats.marks import ENDS, FLAGS, Role, end_name
from engine.messages import msg


@dataclass
class Ends:
    """The start and goals found so far.

    Sources are tried from the best to the worst. Each end keeps the first squares that it is
    offered, or the first question that is asked about it.
    """

    grid: Grid
    squares: dict[Role, Sequence[Square]] = field(default_factory=dict)
    guesses: list[Guess] = field(default_factory=list)
    asked: set[Role] = field(default_factory=set)
    stand_in: Square = 0  # An end that is in question is put here, since a maze must have both.

    @property
    def missing(self) -> list[Role]:
        return [role for role in ENDS if role not in self.squares and role not in self.asked]

    @property
    def known(self) -> list[Square]:
        return [square for squares in self.squares.values() for square in squares]

    @property
    def start(self) -> Square:
        return self.squares.get(Role.START, [self.stand_in])[0]

    @property
    def goals(self) -> frozenset[Square]:
        return frozenset(self.squares.get(Role.GOAL, [self.stand_in]))

    def offer(self, role: Role, squares: Sequence[Square], why: str = "") -> None:
        """Takes the squares for an end that is missing. Giving `why` makes them a guess."""
        if role not in self.missing or not squares:
            return
        self.squares[role] = squares
        if why:
            where = self.grid.name(squares[0])
            if len(squares) > 1:
                where = msg("the {count} squares from {square}", count=len(squares), square=where)
            guess = msg("{end} is {where} ({why})", end=end_name(role), where=where, why=why)
            self.guesses.append(Guess(guess, FLAGS[role]))

    def ask(self, role: Role, why: str) -> None:
        if role in self.missing:
            self.asked.add(role)
            self.guesses.append(question(why, FLAGS[role]))

    def ask_for_the_rest(self, why: str = "") -> None:
        why = why or self._unmarked()
        for role in self.missing:
            self.ask(role, why)

    def choose(self, choices: Choices) -> None:
        for role, places in ((Role.START, [choices.start]), (Role.GOAL, [*choices.goals])):
            self.offer(role, [self._square(role, place) for place in places if place])

    def offer_marked(
        self, role: Role, squares: Sequence[Square], second_start: Callable[[Square], str]
    ) -> None:
        """`second_start` words the question about a square that is marked as one."""
        if role is Role.START and len(squares) > 1:
            self.ask(role, second_start(squares[1]))
        self.offer(role, squares)

    def offer_gaps(self, gaps: Collection[Square]) -> None:
        """Offers gaps in the rim as ends, if there is exactly one for each end that is missing.

        Which of two is the way in does not change the length of the route.
        """
        free = [gap for gap in gaps if gap not in self.known]
        if len(free) == len(self.missing) and not self.asked:
            for role, gap in zip(self.missing, sorted(free, key=self._exit_likeness), strict=True):
                self.offer(role, [gap], msg("a gap in the rim"))

    def _unmarked(self) -> str:
        if self.missing == [Role.START]:
            return msg("nothing marks the start")
        if self.missing == [Role.GOAL]:
            return msg("nothing marks the goal")
        return msg("nothing marks the start or the goal")

    def _square(self, role: Role, place: RowColumn) -> Square:
        if not self.grid.contains(*place):
            raise InputError(
                msg(
                    "{end}, row {row}, column {column}, is outside the maze, whose rows run from "
                    "0 to {last_row} and columns to {last_column}",
                    end=end_name(role),
                    row=place[0],
                    column=place[1],
                    last_row=self.grid.height - 1,
                    last_column=self.grid.width - 1,
                )
            )
        return self.grid.square(*place)

    def _exit_likeness(self, gap: Square) -> tuple[bool, Square]:
        return 0 not in self.grid.row_column(gap), gap
