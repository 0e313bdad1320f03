"""From lines to rows of symbols: whatever separates the squares, and any numbers around them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from string import ascii_uppercase
from typing import TypeAlias

from engine.formats.text import Line
from engine.maze.formats.blocks.table import BLANK, SymbolRow, symbol_of

Splitter: TypeAlias = Callable[[str], Sequence[str]]

LONGEST_SYMBOL = 5
FEWEST_NUMBERED_ROWS = 3

_BRACKETS = re.compile(r"^[ (\[{]*[(\[{]|[)\]}][ )\]},;]*$")
_SEPARATORS = re.compile(r"""[\s,;'"()\[\]{}]""")
_BITS = re.compile(r"[01RESG]{3,}", re.IGNORECASE)
_COMMENT = re.compile(r"#|//")
_ROW_NUMBER = re.compile(r"""[ "]*+(\d{1,3})"?(?::[ \t]?|[ \t,;]|$|(?=[^\w.]))""")
_SYMBOL = re.compile(r"\S?.|-?[\w.]+")
_WORD = re.compile(r"[^\W\d_]{3,}")


def is_prose(text: str) -> bool:
    """Whether a line is words. A row of a maze repeats a few letters, but words use many."""
    words = [set(word) for word in _WORD.findall(text.upper())]
    return any(len(word) > 3 for word in words) or len(set().union(*words)) > 5


def without_comments(lines: list[Line]) -> list[Line]:
    """Strips comments if the lines are mostly rows of 0 and 1, among which a # is no wall."""
    cut = [Line(number, _COMMENT.split(text, maxsplit=1)[0].rstrip()) for number, text in lines]
    cut = [line for line in cut if line.text]
    rows = sum(_BITS.fullmatch(_SEPARATORS.sub("", line.text)) is not None for line in cut)
    return cut if rows > 1 and 2 * rows >= len(cut) else lines


def without_numbering(lines: list[Line]) -> tuple[list[Line], bool]:
    """Strips row numbers and column headings. Also returns whether the rows were numbered."""
    numbers = [_ROW_NUMBER.match(line.text) for line in lines]
    offsets = [int(found[1]) - index if found else None for index, found in enumerate(numbers)]
    runs = (list(run) for offset, run in groupby(range(len(lines)), offsets.__getitem__))
    counting = (run for run in runs if (first := numbers[run[0]]) and int(first[1]) <= 1)
    run = max(counting, key=len, default=[])
    # The heading's first number only seemed to be a row's number.
    if run and _is_heading(lines[run[0]].text):
        run = run[1:]
    is_headed = bool(run and run[0]) and _is_heading(lines[run[0] - 1].text)
    fewest_rows = FEWEST_NUMBERED_ROWS if is_headed else FEWEST_NUMBERED_ROWS + 1
    if len(run) < fewest_rows:
        return [line for line in lines if not _is_heading(line.text)], False
    rows = [(lines[index], found.end()) for index in run if (found := numbers[index])]
    widest = max(end for _, end in rows)
    unpadded = [Line(number, text[end:]) for (number, text), end in rows]
    padded = [Line(number, text[widest:]) for (number, text), _ in rows]
    around = [line for line in (*lines[: run[0]], *lines[run[-1] + 1 :]) if is_prose(line.text)]
    others = [line for line in lines[run[-1] + 1 :] if re.search(r"[^\d\s,;]", line.text)]
    is_sheet = rows[0][0].text[rows[0][1] - 1] in ",;"
    cuts = [unpadded] if is_sheet else [unpadded, padded]
    body = min(cuts, key=lambda cut: len({len(line.text) for line in cut}))
    return sorted({*around, *others, *body}), True


def _is_heading(text: str) -> bool:
    """Whether a line is column numbers or letters, in order.

    The text screen shows the even and the odd numbers on lines of their own.
    """
    words = re.findall(r"\w+", text.upper())
    if len(words) > 1 and not words[0].isdigit() and words[0] != "A":
        words = words[1:]  # The first word is a label in the corner.
    if len(words) < 2:
        words = list("".join(words))
    if len(words) >= FEWEST_NUMBERED_ROWS and "".join(words) == ascii_uppercase[: len(words)]:
        return True
    # Each way of counting is a first number, a step, and the number at which it wraps to 0.
    countings = [(0, 1, 10), (1, 1, 10), (0, 1, 999), (1, 1, 999)]
    if text.startswith("  ") and "  " in text.strip():
        countings += [(0, 2, 999), (1, 2, 999)]
    return (len(words) > 3 or (len(words) > 1 and not text[0].isdigit())) and any(
        words == [str(n % modulus) for n in range(first, first + step * len(words), step)]
        for first, step, modulus in countings
        if words[:2] == [str(first), str(first + step)] and (len(words) > 2 or step == 2)
    )


def splitter(lines: Sequence[Line]) -> Splitter | None:
    """Returns the function that splits most of the lines into rows.

    Returns None for a picture, which has a character for each square.
    """
    texts = [line.text for line in lines if not is_prose(line.text)] or [t for _, t in lines]
    for delimiter in ",;\t":
        split = _split_at(delimiter)
        if _is_most([split(text) for text in texts if delimiter in text], texts):
            return split
    rows = [_words(text) for text in texts]
    if _is_most(rows, texts) and _has_floor_of_its_own(rows):
        return _words
    digits = [
        row for row in map(_squeezed, texts) if re.fullmatch(r"[01]*+\w?[01]*+\w?[01]*+", row)
    ]
    is_binary = {"0", "1"} <= set("".join(digits))
    return _squeezed if is_binary and 2 * len(digits) > len(texts) else None


def _split_at(delimiter: str) -> Splitter:
    return lambda text: [symbol_of(cell) for cell in _BRACKETS.sub("", text).split(delimiter)]


def _words(text: str) -> list[str]:
    return [symbol_of(word) for word in _BRACKETS.sub("", text).replace(",", " ").split()]


def _squeezed(text: str) -> str:
    return _SEPARATORS.sub("", text)


def _is_most(rows: Sequence[Sequence[str]], texts: Sequence[str]) -> bool:
    """Whether most of the text is in rows of several short symbols."""
    fitting = [row for row in rows if len(row) > 1 and all(map(_is_symbol, set(row)))]
    is_wide = any(len(row) - row.count(BLANK) > 1 for row in fitting)
    misfits = len(texts) - len(fitting)
    longest = max(map(len, fitting), default=0)
    return (
        is_wide
        and len(fitting) > 1
        and misfits <= len(fitting) / 2
        and not any(
            len(text) >= 2 * longest - 1 and len(set(text)) < 3 and text.isascii() and _is_run(text)
            for text in texts
        )
    )


def _is_run(text: str) -> bool:
    """Whether a character comes three times in a row, as in a picture's top wall."""
    return re.search(r"([^\s,;])\1\1", text) is not None


def _is_symbol(word: str) -> bool:
    is_run = len(word) > 1 and (len(set(word)) == 1 or set(word) <= set("01#."))
    return len(word) <= LONGEST_SYMBOL and not is_run and _SYMBOL.fullmatch(word) is not None


def _has_floor_of_its_own(rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows split at spaces still have a symbol for the floor.

    Otherwise the spaces are the floor, and the rows' lengths vary with their walls.
    """
    width, count = Counter(map(len, rows)).most_common(1)[0]
    symbols = Counter(symbol for row in rows if len(row) == width for symbol in row)
    has_two = sum(times > 1 for times in symbols.values()) > 1
    return "0" in symbols or (has_two and count >= len(rows) - 3 and 3 * count > 2 * len(rows))


def squared_off(rows: Sequence[SymbolRow]) -> list[SymbolRow]:
    """Trims or pads a spreadsheet's rows.

    Empty cells around a walled maze are a margin, and any others are floor.
    """
    filled = [[i for i, symbol in enumerate(row.symbols) if symbol != BLANK] for row in rows]
    used = [index for index, columns in enumerate(filled) if columns]
    if not used:
        return list(rows)
    left, right = min(filled[i][0] for i in used), max(filled[i][-1] for i in used) + 1
    cut = [SymbolRow(line, symbols[left:right]) for line, symbols in rows[used[0] : used[-1] + 1]]
    if not any(BLANK in row.symbols and set(row.symbols) != {BLANK} for row in cut):
        return [row for row in cut if BLANK not in row.symbols]
    if any("0" in row.symbols for row in cut):
        return cut
    gaps_in_top = right - left - len(filled[used[0]])
    gaps_in_side = sum(filled[index][0] > left for index in used)
    kept = cut if 4 * (gaps_in_top + gaps_in_side) <= right - left + len(used) else rows
    width = max(len(row.symbols) for row in kept)
    return [SymbolRow(line, [*cells, *[BLANK] * (width - len(cells))]) for line, cells in kept]
