"""Reading a grid once it is known which symbol is the floor."""

from collections.abc import Sequence
from itertools import chain, combinations, islice

from engine.errors import InputError
from engine.formats.reading import OPEN_FLAG, Choices, Floor, Guess, question
from engine.maze.formats import marks
from engine.maze.formats.blocks import outline, placing
from engine.maze.formats.blocks.statements import Statements
from engine.maze.formats.blocks.symbols import Symbols, name, names
from engine.maze.formats.blocks.table import UNWRITTEN
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import Role
from engine.maze.model import Maze
from engine.messages import msg, plural

MOST_MIXTURES = 16  # The page lists this many ways to read the unknown symbols.


class Attempt:
    """The maze that a grid is, if `floor` is open and `wall` solid."""

    def __init__(
        self, symbols: Symbols, said: Statements, choices: Choices, wall: str, floor: str
    ) -> None:
        self._symbols, self.wall, self.floor = symbols, wall, floor
        self._chosen, size = symbols.chosen_open(choices), symbols.table.size
        walls = [wall, UNWRITTEN, *(s for s, role in symbols.lesser.items() if role is Role.WALL)]
        self.solid = set(symbols.squares(*(s for s in walls if s not in self._chosen)))
        self.ends = Ends(size)
        self.ends.choose(choices)
        unknown = [symbol for symbol, role in symbols.lesser.items() if role is None]
        if self._chosen:
            many = (s for s in unknown if s not in (*self._chosen, *symbols.lone))
            self.solid.update(symbols.squares(*many))
        self.has_open_ends = placing.place(self.ends, symbols, said, self.solid)
        self.has_open_ends &= self.solid.isdisjoint(self.ends.known)
        # An unknown symbol is a mark if it stands alone on an end.
        on_ends = {symbols.table.cells[square] for square in self.ends.known}
        self._unknown = [s for s in unknown if not (s in symbols.lone and s in on_ends)]
        if self._chosen and not self.ends.asked:
            self.solid.update(symbols.squares(*(s for s in self._unknown if s not in self._chosen)))

    @property
    def is_walled(self) -> bool:
        """Whether the wall makes the rim, with no gap that is not an end or may not be one."""
        gaps = outline.gaps(self.ends.grid, set(self._symbols.squares(self.wall)))
        return gaps is not None and (bool(self.ends.asked) or {*chain(*gaps)} <= {*self.ends.known})

    @property
    def has_route(self) -> bool:
        is_placed = self.has_open_ends and not self.ends.asked
        return is_placed and self.maze.fewest_steps is not None

    @property
    def maze(self) -> Maze:
        size, ends = self.ends.grid, self.ends
        if not (floor := set(size.squares) - self.solid):
            raise InputError(
                msg("the maze has no open square; name the floor with {flag}", flag=OPEN_FLAG)
            )
        if walled_in := self.solid.intersection(ends.known):
            raise InputError(
                msg("{square} is solid; choose an open square", square=size.name(min(walled_in)))
            )
        ends.stand_in = min(floor)
        return Maze.of_blocks(size, self.solid, ends.start, ends.goals)

    @property
    def guesses(self) -> list[Guess]:
        """What was assumed or must be asked, about the unknown symbols and the ends."""
        guesses = self.ends.guesses
        unknown = [symbol for symbol in self._unknown if symbol not in self._chosen]
        if self.ends.asked:  # A mark that stands alone may yet turn out to be an end.
            unknown = [symbol for symbol in unknown if symbol not in self._symbols.lone]
        if not unknown:
            return guesses
        return [self._guess_about(unknown), *guesses]

    @property
    def floors(self) -> tuple[Floor, ...]:
        """Each main symbol as the floor, with each mixture of the unknown symbols."""
        unknown, cells = self._unknown, self._symbols.table.cells
        mixtures = chain(*(combinations(unknown, count) for count in range(len(unknown))))
        shown = self.floor, *(s for s in unknown if cells.index(s) not in self.solid)
        opens = [
            (main, *others)
            for others in dict.fromkeys([*islice(mixtures, MOST_MIXTURES), (*unknown,), shown[1:]])
            for main in (self._symbols.floor, self._symbols.wall)
            if main
        ]
        opens.sort(key=lambda symbols: symbols[0] != self._symbols.floor)
        return tuple(Floor(each, _only_open(each), each == shown) for each in opens)

    def _guess_about(self, unknown: Sequence[str]) -> Guess:
        table, count, symbols = self._symbols.table, len(unknown), names(unknown)
        if self._chosen:
            text = plural(
                "{symbols} is solid too", "{symbols} are solid too", count, symbols=symbols
            )
            return Guess(text, OPEN_FLAG)
        if self._is_a_route(unknown):
            text = plural(
                "{symbols} is a route, and open",
                "{symbols} are a route, and open",
                count,
                symbols=symbols,
            )
            return Guess(text, OPEN_FLAG)
        why = plural(
            "{place}: nothing says whether {symbols} is open, like {floor}",
            "{place}: nothing says whether {symbols} are open, like {floor}",
            count,
            place=table.line_of(table.cells.index(unknown[0])),
            symbols=symbols,
            floor=name(self.floor),
        )
        return question(why, OPEN_FLAG)

    def _is_a_route(self, unknown: Sequence[str]) -> bool:
        """Whether the symbols trail from the start, and as walls would not give another figure."""
        if not (self.has_route and marks.ROUTE.issuperset(map(str.upper, unknown))):
            return False
        maze, trail = self.maze, set(self._symbols.squares(*unknown)) - set(self.ends.known)
        is_joined = trail <= maze.grid.distances([maze.start], within={*trail, maze.start}).keys()
        blocked = Maze.of_blocks(maze.grid, self.solid | trail, maze.start, maze.goals)
        return is_joined and blocked.fewest_steps in (None, maze.fewest_steps)


def _only_open(symbols: Sequence[str]) -> str:
    return plural(
        "Only {symbols} is open", "Only {symbols} are open", len(symbols), symbols=names(symbols)
    )
