"""What the text around a grid says: where its ends are, and what its symbols stand for."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from engine.formats import foreign
from engine.formats.reading import RowColumn
from engine.maze.formats import source_code
from engine.maze.formats.blocks.table import SymbolTable, symbol_of
from engine.maze.formats.marks import END_WORDS, ENDS, Role, numbers_after_ends
from engine.messages import msg

LONGEST_TEXT = 200_000  # No more characters than this are searched.
MOST_STATEMENTS = 200
UNKNOWN = 10_000  # This stands for a coordinate that we cannot work out. It is outside any grid.

_WORDS = {
    **END_WORDS,
    Role.WALL: "wall|obstacle|block|blocked|solid|barrier|impassable|pared|parede|muro|mur",
    Role.FLOOR: "open|floor|path|corridor|free|empty|passage|passable|walkable|road|way|space",
}
_ROW, _COLUMN = ("row", "r", "i", "y"), ("col", "column", "c", "j", "x")
_NOT_PART_OF_THE_MEANING = ("pos", "position", "point", "cell", "node", "square", "coords", "coord")
_SHORT_NAMES = {"s": Role.START, "e": Role.GOAL, "g": Role.GOAL, "t": Role.GOAL, "f": Role.GOAL}

# A number, or one counted back from a side, as in `N - 1`.
_IS_A_SIDE = r"(?-i:[A-Z_]+\b)|[nmhw]\b|[\w.\[\]]{0,40}?(?:rows|cols|columns|size|len|width|height)"
_SIDE = rf"(?={_IS_A_SIDE})[a-z_][\w.]*+(?:\[\w+\][\w.]*+|\([\w.\[\]]*+\))*+"
_VALUE = rf"(?:\d{{1,3}}+(?![\w.]\d|\w| ?[-+*/])|{_SIDE} ?- ?[12]\b)"
_KEY = r"""(?:["']?\.?([a-z]{1,6})["']?\s?[:= ]\s?)?"""
_OPENING = r"""(?:(?:new )?[a-z_][\w:<>,\[\]]{0,30}+ ?(?=[(\[{]))?[(\[{"]{0,2}\s{0,20}+"""
_PAIR = rf"{_OPENING}{_KEY}({_VALUE})(?:,\s{{0,20}}+| ){_KEY}({_VALUE})(?!\s?, ?\d)"
_NAME = r"\b([a-z_][\w.]{0,40}+)"
_SYMBOL = r"""(?<![\w.\])])('[^']'|"[^"]"|-?\d{1,3}(?![\d.]\d)|[a-z](?![a-z])|[#*.@%$])"""


class Statement(NamedTuple):
    line: int
    place: RowColumn  # A number below 0 counts from the far side.
    is_ordered: bool = False  # whether the text says which number is the row
    names: Sequence[str] = ()  # the variables that hold it
    is_xy: bool = False  # whether its numbers are called x and y


class Statements:
    def __init__(self, text: str, table: SymbolTable) -> None:
        lines = text.split("\n")
        for number in table.lines[1:-1]:
            lines[number - 1 : number] = [""]
        text = re.sub(r"[ \t]+", " ", "\n".join(lines))[:LONGEST_TEXT]
        text = re.sub(r'"(\d+)"', r"\1", source_code.with_whole_numbers(text))
        self._text, self._code, self._table = text, source_code.without_comments(text), table
        self.is_program = foreign.is_program(text)

    @cached_property
    def legend(self) -> dict[str, Role]:
        """Reads the symbols' meanings from `1 = wall`, `0 is open`, `WALL = 1` and the like.

        A symbol that is given two meanings gets neither.
        """
        word = rf"\b({'|'.join(_WORDS.values())})s?(?:_?(?:char|cell|symbol))?\b"
        verb = r"(?:=>?|:|->?|is|are|means?|for|marks?|represents?|denotes?|indicates?)"
        forwards = rf"""{_SYMBOL}(?:'?s)? ?{verb} ?(?:(?:an?|the) )?["']?{word}(?! ?=)"""
        link = r"""["']?(?: ?[=:] ?| is | are | (?='|\d+$))"""
        backwards = rf"{word}{link}{_SYMBOL}(?![,.] ?\d| ?[-+*/(] ?\w)"
        found = re.findall(forwards, self._text, re.IGNORECASE)
        if not found:
            named_first = re.findall(backwards, self._text, re.IGNORECASE | re.MULTILINE)
            found = [(symbol, name) for name, symbol in named_first]
        roles: dict[str, set[Role]] = {}
        for written, name in found:
            for symbol in self._table.counts:
                if symbol.lower() == symbol_of(written).lower() and (role := role_of(name)):
                    roles.setdefault(symbol, set()).add(role)
        named = {s: role for s in self._table.counts if (role := role_of(s.rpartition(".")[2]))}
        return named | {symbol: role for symbol, (role, *others) in roles.items() if not others}

    @cached_property
    def ends(self) -> dict[Role, list[Statement]]:
        """The different places that are given for each end. Comments count if the code has none."""
        found: dict[Role, dict[RowColumn, Statement]] = {role: {} for role in ENDS}
        for text in dict.fromkeys((self._code, self._text)):
            wanted = [role for role in ENDS if not found[role]]
            together = list(self._together(text))
            lines = {each.line for _, each in together}
            alone = [pair for pair in self._named(text) if pair[1].line not in lines]
            stated = [*together, *alone, *self._by_axis(text)]
            for role, each in stated:
                if role in wanted:
                    found[role].setdefault(each.place, each)
            for role in wanted:
                for line in self._reassignments([each for r, each in stated if r is role]):
                    found[role].setdefault((UNKNOWN, UNKNOWN), Statement(line, (UNKNOWN, UNKNOWN)))
        for role, (line, place) in zip(ENDS, self._table.pairs, strict=False):
            found[role].setdefault(place, Statement(line, place))
        if corners := re.search(r"(?i)(top|upper).left.{1,60}(bottom|lower).right", self._text):
            for role, place in zip(ENDS, ((0, 0), (-1, -1)), strict=True):
                found[role] = found[role] or {place: Statement(_line(corners), place, True)}
        return {role: list(each.values()) for role, each in found.items()}

    @cached_property
    def may_count_upwards(self) -> bool:
        """Whether there is a sign that the program's rows count from the bottom."""
        name = re.escape(self._table.name or "?")
        signs = (
            r"""(?:bottom|lower).left|origin ?= ?["']lower|cartesian|\b(?:up|north)\W{1,6}0, ?1\b"""
            rf"|- ?(?:y|r|row)(?: ?- ?1)?\]|reversed\({name}\)|\b{name}\[::-1"
        )
        is_xy = any(each.is_xy for given in self.ends.values() for each in given)
        return is_xy or re.search(signs, self._text, re.IGNORECASE) is not None

    @cached_property
    def passed(self) -> set[int]:
        """The numbers that the program passes to a function along with the grid."""
        call = rf"\(\s*+&?{re.escape(self._table.name or '?')}\s*+,([^\n;]{{0,80}}+)"
        return set(map(int, re.findall(r"\b\d{1,9}", " ".join(re.findall(call, self._code)))))

    @cached_property
    def numbers(self) -> set[int]:
        """The numbers that may place an end in a way that we do not read."""
        return numbers_after_ends(self._text) | self.passed

    def changes(self) -> list[str]:
        """Lists the signs that the program's maze is not the grid as it is written."""
        if self._table.is_indexed:
            return [msg("its rows are assigned one by one")]
        name, index = re.escape(self._table.name or "?"), r"\[[^]\n]{0,40}+\]"
        fixed = r"\[(?:[^]\[,\n]{0,20}+, ?)?-?[\d:]++[],]"  # an index that is a plain number
        altered = (
            rf"\b{name}(?=(?:{index})?{fixed})(?:{index})++ ?=(?!=|\s*+(?:\{{|$))"
            rf"|\b{name}\.(?:append|insert|reverse|push)\("
            r"""|(?i:\b(?:walls|obstacles|blocked))["']? ?[=:] ?(?:[(\[{]\s*+){2}\d+, ?\d+ ?[])}]"""
        )
        turned = rf"\b{name} ?= ?[\w.(]{{0,20}}(?:flip|transpose|rot90)|\]\)?(?:\.T\b|\]\[::-1)"
        grid = self._table.lines
        lines = [
            *(line for line in self._lines_with(altered) if line not in grid),
            *(line for line in self._lines_with(rf"^ ?{name} ?=(?!=)") if line > grid[-1]),
            *self._lines_with(turned),
        ]
        return [msg("line {line} changes the walls", line=line) for line in lines]

    def _lines_with(self, pattern: str) -> Iterator[int]:
        return map(_line, islice(re.finditer(pattern, self._code, re.MULTILINE), MOST_STATEMENTS))

    def _reassignments(self, given: Sequence[Statement]) -> list[int]:
        """Lists the later lines that change an end's variables in a way that we do not read."""
        if not given:
            return []
        name = rf"(?:{'|'.join(map(re.escape, given[0].names))})\b(?:\[\w+\]|\.\w+)?"
        targets = rf"(?:[\w.]++, ?)?{name}(?:, ?[\w.]++)?"
        changed = (
            rf"(?:^|[;{{:)]|else) ?{targets} ?(?:[-+*/%]{{0,2}}=(?!=)|\+\+|--)|(?:, ?&|>> ?){name}"
        )
        read = {each.line for each in given}
        return [n for n in self._lines_with(changed) if n > given[0].line and n not in read]

    def _number(self, value: str) -> int:
        """Works out a value such as `N - 1` only if the program makes N a side of the grid."""
        if value.isdigit():
            return int(value)
        name, table = value.rpartition("-")[0].strip(), self._table
        grid, sides = re.escape(table.name or "?"), (len(table.rows), table.width)
        lengths = set()
        for text in self._values.get(name, [name]):
            measure = re.fullmatch(rf"(?:len\()?{grid}(\[0\])?(?:\)|\.length|\.size\(\))", text)
            length = str(sides[bool(measure[1])]) if measure else text
            if length not in map(str, sides):
                return UNKNOWN
            lengths.add(int(length))
        return lengths.pop() - int(value[-1]) if len(lengths) == 1 else UNKNOWN

    @cached_property
    def _values(self) -> dict[str, set[str]]:
        """What is assigned to each name, as it is written."""
        value = r"([^,;\n]{1,40}+)"
        code = re.sub(r"#define (\w+) ", r"\1 = ", self._code)
        code = re.sub(rf"(?m)^ ?(\w++), ?(\w++) ?= ?{value},", r"\1 = \3, \2 =", code)
        values: dict[str, set[str]] = {}
        for name, text in re.findall(rf"{_NAME} ?=(?!=)(?={value})", code, re.IGNORECASE):
            values.setdefault(name, set()).add(text.strip())
        return values

    def _statement(self, line: int, names: Sequence[str], pair: Sequence[str | None]) -> Statement:
        """`pair` is two numbers, each after its key. Programs use x for the row too."""
        axis = (pair[0] or "").lower()
        row, column = (self._number(value or "") for value in pair[1::2])
        place = (column, row) if axis in _COLUMN else (row, column)
        is_ordered = axis.startswith(("r", "c")) and axis in _ROW + _COLUMN
        return Statement(line, place, is_ordered, names, is_xy=axis in ("x", "y"))

    def _named(self, text: str) -> Iterator[tuple[Role, Statement]]:
        """Finds ends such as `start = (1, 1)`, `"goal": {"x": 7, "y": 5}` or `Point end(5, 7)`."""
        filler = "(?: (?:at|is|point|position|cell|square))*+"
        link = rf"""{filler}["']?(?:\[\d?\])?(?: ?[=:]\s{{0,20}}+| ?)"""
        for name in _search(
            rf"(?<![\w.])(?=[\w.]{{0,20}}?(?:{_WORDS[Role.START]}|{_WORDS[Role.GOAL]})){_NAME}{link}",
            text,
        ):
            role, axis = _meaning(name[1])
            pair = re.compile(_PAIR, re.IGNORECASE).match(text, name.end())
            line = text[text.rfind("\n", 0, name.start()) + 1 : name.start()]
            is_default = line.lstrip().startswith(("def ", "function "))
            if role and not axis and pair and not is_default:
                yield role, self._statement(_line(name), [name[1]], pair.groups())

    def _together(self, text: str) -> Iterator[tuple[Role, Statement]]:
        """Finds ends such as `start, goal = (1, 1), (5, 7)` or `sx, sy = 1, 1`."""
        for found in _search(rf"{_NAME}, ?{_NAME} ?= ?{_PAIR}(?:[)\]], ?{_PAIR})?", text):
            (first, axis), (second, other_axis) = _meaning(found[1]), _meaning(found[2])
            if first and first is second and axis and other_axis:
                pair = axis, found[4], other_axis, found[6]
                yield first, self._statement(_line(found), found.groups()[:2], pair)
            elif first and second and found[8]:
                yield first, self._statement(_line(found), [found[1]], found.groups()[2:6])
                yield second, self._statement(_line(found), [found[2]], found.groups()[6:])

    def _by_axis(self, text: str) -> Iterator[tuple[Role, Statement]]:
        """Finds ends such as `startRow = 1; startCol = 1` or `#define END_X 7`."""
        halves: dict[Role, tuple[str, str, str]] = {}
        for found in _search(rf"""{_NAME}["']?(?: ?[=:] ?| )\(?({_VALUE})(?! ?, ?\d)""", text):
            role, axis = _meaning(found[1])
            if role and axis and role in halves and halves[role][0] != axis:
                *half, name = halves.pop(role)
                yield role, self._statement(_line(found), [name, found[1]], [*half, axis, found[2]])
            elif role and axis:
                halves[role] = axis, found[2], found[1]


def role_of(word: str) -> Role | None:
    return next((r for r, words in _WORDS.items() if word.lower() in words.split("|")), None)


def _meaning(name: str) -> tuple[Role | None, str]:
    """Which end a variable's name speaks of, and which of its coordinates, if only one."""
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
    words = [w for w in words if w not in ("self", "this", "maze", *_NOT_PART_OF_THE_MEANING)]
    joined = re.sub(f"(?:{'|'.join(_NOT_PART_OF_THE_MEANING)})$", "", "".join(words))
    for axis in ("", *_ROW, *_COLUMN):
        rests = {joined.removesuffix(axis), joined.removeprefix(axis)}
        if axis:
            rests.discard(joined)  # The axis must really be a part of the name.
        for rest in rests:
            short = _SHORT_NAMES.get(rest) if axis in ("x", "y", "r", "c") else None
            if (role := role_of(rest) or short) in ENDS:
                return role, axis
    return None, ""


def _search(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return islice(re.finditer(pattern, text, re.IGNORECASE), 10 * MOST_STATEMENTS)


def _line(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
