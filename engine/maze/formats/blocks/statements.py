"""What the text around a grid says: where its ends are, and what its symbols stand for."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from engine.formats.reading import RowColumn
from engine.maze.formats import source_code
from engine.maze.formats.blocks.table import SymbolTable, symbol_of
from engine.maze.formats.marks import ENDS, Role

LONGEST_TEXT = 200_000  # No more characters than this are searched.
MOST_STATEMENTS = 200

_WORDS = {
    Role.START: "start|source|src|begin|entrance|entry|origin|init|initial|player|inicio|entrada",
    Role.GOAL: "goal|end|exit|target|dest|destination|dst|finish|final|fin|salida|saida",
    Role.WALL: "wall|obstacle|block|blocked|solid|barrier|impassable|pared|parede|muro|mur",
    Role.FLOOR: "open|floor|path|corridor|free|empty|passage|passable|walkable|road|way|space",
}
_ROW, _COLUMN = ("row", "r", "i", "y"), ("col", "column", "c", "j", "x")
_NOT_PART_OF_THE_MEANING = ("pos", "position", "point", "cell", "node", "square", "coords", "coord")
_DRAWS = "(?i)print|draw|show|display|goto|cursor|colou?r|rand"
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
    # The row comes first, if the text says which is which. A number below 0 counts from the far
    # side.
    place: RowColumn
    is_ordered: bool = False
    is_named: bool = True  # whether it is named as a start or a goal, and not only used like one


class Statements:
    def __init__(self, text: str, table: SymbolTable) -> None:
        lines = text.split("\n")
        for number in table.lines[1:-1]:
            lines[number - 1 : number] = [""]
        text = re.sub(r"[ \t]+", " ", "\n".join(lines))[:LONGEST_TEXT]
        text = re.sub(r'"(\d+)"', r"\1", source_code.with_whole_numbers(text))
        self._text, self._code, self._table = text, source_code.without_comments(text), table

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

    def ends(self) -> dict[Role, list[Statement]]:
        """Returns the statements about each end, the best first.

        Those named in the code or in a comment come first, then those on bare lines, then squares
        that are only used like ends, and last a function's defaults.
        """
        found: dict[Role, list[Statement]] = {role: [] for role in ENDS}
        for text in dict.fromkeys((self._code, self._text)):
            named = [*self._named_together(text), *self._named(text), *self._by_axis(text)]
            for role, statement in sorted(named, key=lambda pair: self._remoteness(pair[1].line)):
                found[role].append(statement)
        defaults = [(role, s) for role in ENDS for s in found[role] if not s.is_named]
        found = {role: [s for s in each if s.is_named] for role, each in found.items()}
        for role, (line, place) in zip(ENDS, self._table.pairs, strict=False):
            found[role].append(Statement(line, place, is_named=False))
        for role, statement in (*self._used(), *defaults):
            found[role].append(statement)
        return {role: list(dict.fromkeys(each))[:MOST_STATEMENTS] for role, each in found.items()}

    def speaks_of_corners(self) -> bool:
        return re.search(r"(?i)(top|upper).left.{1,60}(bottom|lower).right", self._text) is not None

    def change(self) -> int | None:
        """Returns the number of a line that alters the grid or lists more walls, if one does."""
        name = re.escape(self._table.name or "?")
        altered = (
            rf"\b{name}(?:\[\d+(?:\]\[|, ?)\d+\] ?=(?!=|\s*+\{{)|\[\d+\] ?= ?\[| ?= ?{name}\b"
            rf"|\.(?:append|insert|reverse|push)\()"
        )
        pairs = r"(?:[(\[{]\s*+){2}\d+,\s*+\d+\s*+[)\]}]"
        listed = rf"""(?i:\b(?:walls|obstacles|blocked))["']? ?[=:] ?{pairs}"""
        lines = map(_line, islice(re.finditer(altered, self._code), MOST_STATEMENTS))
        line = next((line for line in lines if line not in self._table.lines), None)
        return _line(found) if (found := re.search(listed, self._code)) else line

    def unread(self, roles: Iterable[Role]) -> str:
        """Returns a doubt if one of these ends seems to be stated in a form that we do not read."""
        pair = r"(?:[(\[{]\s*+)++(?!-1, ?-1)-?\d+, ?-?\d+ ?[)\]}]"
        for role in roles:
            stated = rf"""(?i)\b(?:{_WORDS[role]})[s\d]?["']? ?[=:] ?{pair}"""
            if found := re.search(stated, self._code):
                return f"line {_line(found)} seems to give the {ENDS[role]}, but cannot be read"
        return ""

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
            if role and not axis and pair:
                statement = self._statement(_line(name), *pair.groups())
                line = text[text.rfind("\n", 0, name.start()) + 1 : name.start()]
                is_default = line.lstrip().startswith(("def ", "function "))
                yield role, statement._replace(is_named=not is_default)

    def _named_together(self, text: str) -> Iterator[tuple[Role, Statement]]:
        """Finds ends such as `start, goal = (1, 1), (5, 7)` or `sx, sy = 1, 1`."""
        for found in _search(rf"{_NAME}, ?{_NAME} ?= ?{_PAIR}(?:[)\]], ?{_PAIR})?", text):
            (first, axis), (second, other_axis) = _meaning(found[1]), _meaning(found[2])
            if first and first is second and axis and other_axis:
                yield first, self._statement(_line(found), axis, found[4], other_axis, found[6])
            elif first and second and found[8]:
                yield first, self._statement(_line(found), *found.groups()[2:6])
                yield second, self._statement(_line(found), *found.groups()[6:])

    def _by_axis(self, text: str) -> Iterator[tuple[Role, Statement]]:
        """Finds ends such as `startRow = 1; startCol = 1` or `#define END_X 7`."""
        halves: dict[Role, tuple[str, str]] = {}
        for found in _search(rf"""{_NAME}["']?(?: ?[=:] ?| )\(?({_VALUE})(?! ?, ?\d)""", text):
            role, axis = _meaning(found[1])
            if role and axis and role in halves and halves[role][0] != axis:
                yield role, self._statement(_line(found), *halves.pop(role), axis, found[2])
            elif role and axis:
                halves[role] = axis, found[2]

    def _used(self) -> Iterator[tuple[Role, Statement]]:
        """Finds squares that the program passes to its own functions, or that it tests for."""
        code, value = self._code, rf"[(\[{{]?({_VALUE}), ?({_VALUE})[)\]}}]?"
        others = rf"(?:[a-z]\w*+|{source_code.STRING})[^()\n]{{0,80}}+"
        arguments = rf"\( ?(?:[&\w]++, ?){{0,3}}?{value}(?:, ?{value})?(?:, ?{others})?+ ?\)"
        declared = r"\b(?!in |return |new )\w++[\]*>]? \*?(\w++) ?(?:= )?\([a-z]"
        defined = {*re.findall(declared, code), *re.findall(r"\b(\w++) ?[=:] ?function", code)}
        for call in _search(rf"(?<!new )\b([a-z_]\w{{0,40}}+){arguments}", code):
            name, *values = call.groups()
            is_given_grid = self._table.name in re.findall(r"\w+", call[0])[1:]
            if (name in defined or is_given_grid) and not re.search(_DRAWS, name):
                role = _meaning(re.sub("(?i)^set", "", name))[0] or Role.START
                yield role, Statement(_line(call), _place(*values[:2]), is_named=False)
                if values[2]:
                    yield Role.GOAL, Statement(_line(call), _place(*values[2:]), is_named=False)
        half = rf"\b([\w.>-]{{1,20}}+) ?===? ?\(?({_VALUE})\)?"
        for test in _search(rf"{half} ?(?:&&|and) ?\(?{half}", code):
            statement = self._statement(_line(test), *test.groups())
            if statement.place != (0, 0):
                yield Role.GOAL, statement._replace(is_named=False)

    def _statement(
        self, line: int, key: str | None, first: str, _: str | None, second: str
    ) -> Statement:
        axis = (key or "").lower()
        is_column_first = (
            axis in _COLUMN if axis not in ("x", "y") else (axis == "x") != self._is_x_a_row
        )
        place = _place(second, first) if is_column_first else _place(first, second)
        return Statement(line, place, axis.startswith(("r", "c")) and axis in _ROW + _COLUMN)

    @cached_property
    def _is_x_a_row(self) -> bool:
        """Whether x means the row, as it does if the program puts it first in square brackets."""
        return re.search(r"(?i)\[\w*x(?: ?[-+] ?1)?(?:\]\[|, ?)\w*y\b", self._code) is not None

    def _remoteness(self, line: int) -> int:
        lines = self._table.lines
        return min(abs(line - lines[0]) + 1, abs(line - lines[-1]))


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


def _place(first: str, second: str) -> RowColumn:
    row, column = (int(v) if v.isdigit() else -int(v[-1]) for v in (first, second))
    return row, column


def _search(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return islice(re.finditer(pattern, text, re.IGNORECASE), 10 * MOST_STATEMENTS)


def _line(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
