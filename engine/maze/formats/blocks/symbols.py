"""What each symbol of a grid stands for."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.errors import InputError, quoted
from engine.formats.reading import Choices
from engine.formats.text import UNDECODED
from engine.grid import Square
from engine.maze.formats import marks
from engine.maze.formats.blocks import outline
from engine.maze.formats.blocks.table import BLANK, SymbolTable, symbol_of
from engine.maze.formats.marks import ENDS, Role
from engine.messages import listed, msg

# These symbols look like floor and like walls. Each list runs from the least sure to the surest.
FLOORS = ("⬜", "□", "░", "O", "-", "_", "FALSE", "0", "·", ".", BLANK)
WALLS = ("*", "+", "|", "@", "%", "TRUE", "1", "-1", "W", "X", UNDECODED, "⬛", "▓", "■", "#", "█")
ALWAYS_WALLS, ALWAYS_FLOORS = ("#", "█"), (BLANK, ".", "·")
LINES = "+-|"
MOST_GOALS_WITHOUT_FLOOR = 4


class Symbols:
    """The meanings of a grid's symbols.

    The wall and the floor are found first, and every other symbol is judged beside those two.
    """

    def __init__(self, table: SymbolTable, legend: Mapping[str, Role]) -> None:
        self.table, self._legend = table, legend
        counts, cells = table.counts, table.cells
        self._on_rim = Counter(cells[square] for square in outline.rim(table.size))
        has_floor = any(symbol.upper() in FLOORS for symbol in counts)
        rare = {s: n for s, n in counts.items() if has_floor or n <= MOST_GOALS_WITHOUT_FLOOR}
        named = {s: role for s, role in legend.items() if role in ENDS and counts[s] == 1}
        self.marks = marks.usual_marks(rare) | named
        self._others = Counter({s: n for s, n in counts.items() if s not in self.marks})
        self.wall, self.floor = self._main_two()
        self.frame = ""  # a symbol that makes the rim and nothing else
        if inner := self._inner_wall():
            self.frame, self.wall = self.wall, inner
        # The role of each lesser symbol is None if nothing says what it is.
        self.lesser = {s: self._role(s) for s in self._others if s not in (self.wall, self.floor)}
        self.lone = [s for s, role in self.lesser.items() if counts[s] == 1 and role is None]

    def squares(self, *symbols: str) -> list[Square]:
        return [square for square, symbol in enumerate(self.table.cells) if symbol in symbols]

    def marking(self, role: Role) -> list[str]:
        return [symbol for symbol, meaning in self.marks.items() if meaning is role]

    def chosen_open(self, choices: Choices) -> list[str]:
        """Returns the grid's symbols that were chosen as open, in either case if none is exact."""
        counts, chosen = self.table.counts, []
        for wanted in map(symbol_of, choices.open):
            alike = [symbol for symbol in counts if symbol.upper() == wanted.upper()]
            if not alike:
                present = listed([name(symbol) for symbol, _ in counts.most_common()])
                raise InputError(
                    msg(
                        "--open names {symbol}, but the grid holds {symbols}",
                        symbol=name(wanted),
                        symbols=present,
                    )
                )
            chosen += [wanted] if wanted in alike else alike
        return chosen

    def _main_two(self) -> tuple[str, str]:
        """Returns the wall and the floor. Either is empty if the grid has no such symbol."""
        ranked = sorted(self._others.items(), key=lambda pair: (-pair[1], -_openness(pair[0])))
        main = [symbol for symbol, count in ranked if count >= self._others.total() / 8]
        main += [symbol for symbol, _ in ranked[:2]]
        main += [symbol for symbol in self._others if symbol in ALWAYS_WALLS]
        if len(set(main)) < 2:
            only = "".join(main[:1])
            return ("", only) if _openness(only) >= 0 else (only, "")
        floor = max(main, key=lambda s: (_openness(s), -self._on_rim[s] / self._others[s]))
        rim = [
            s for s in self._others if s != floor and 3 * self._on_rim[s] >= self._on_rim.total()
        ]
        walls = [
            s for s in rim if s.upper() not in FLOORS or self._on_rim[floor] <= outline.MOST_GAPS
        ]
        sure = [symbol for symbol in ALWAYS_WALLS if symbol in self._others and symbol != floor]
        return min(sure or walls or (s for s in main if s != floor), key=_openness), floor

    def _inner_wall(self) -> str:
        """What stands for a wall inside the rim, if the rim's own symbol is nowhere else."""
        inner = (s for s, n in self._others.most_common() if n > 1 and s.upper() in WALLS)
        is_frame = self._others[self.wall] == self._on_rim[self.wall] > self._on_rim.total() / 2
        is_open = self.floor in ALWAYS_FLOORS
        others = (s for s in inner if s not in (self.wall, self.floor))
        return next(others, "") if is_frame and not is_open else ""

    def _role(self, symbol: str) -> Role | None:
        if self._legend.get(symbol) in (Role.WALL, Role.FLOOR):
            return self._legend[symbol]
        is_line = (symbol in LINES and "|" in self._others) or "─" <= symbol <= "╿"
        if is_line or symbol in (self.frame, *ALWAYS_WALLS):
            return Role.WALL
        is_alike = symbol in ALWAYS_FLOORS and self.floor in ALWAYS_FLOORS
        return Role.FLOOR if is_alike and (symbol == BLANK or self._others[symbol] > 1) else None


def name(symbol: str) -> str:
    return {BLANK: msg("a blank"), UNDECODED: msg("the unreadable character")}.get(
        symbol
    ) or quoted(symbol)


def names(symbols: Sequence[str]) -> str:
    return listed(map(name, symbols))


def is_usual(wall: str, floor: str) -> bool:
    """Whether the look of the two symbols is enough to say which is the wall."""
    is_telling = _openness(floor) > 0 or _openness(wall) <= _openness("W")
    return is_telling and _openness(wall) < _openness(floor)


def _openness(symbol: str) -> int:
    """Rates a symbol: above 0 if it looks like floor, and below 0 if it looks like a wall."""
    look = symbol.upper()
    if look in WALLS:
        return -1 - WALLS.index(look)
    return 1 + FLOORS.index(look) if look in FLOORS else 0
