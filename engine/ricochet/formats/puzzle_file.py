"""Our own puzzle file, in any version: a heading that names the version, then one fact a line."""

import re

from engine.errors import InputError
from engine.formats.text import Line, filled_lines
from engine.formats.versions import Format, Version
from engine.messages import msg
from engine.ricochet.formats import puzzle_file_1, puzzle_file_2
from engine.ricochet.rules import RicochetGame

HEADING = "nobrakes puzzle"
FORMAT: Format[RicochetGame, list[Line]] = Format(
    msg("the file"),
    (
        Version(puzzle_file_1.read, puzzle_file_1.write),
        Version(puzzle_file_2.read, puzzle_file_2.write),
    ),
)

_HEADING = re.compile(
    r"^[ \t]*+nobrakes[ \t]+puzzle[ \t]+(\d{1,9})[ \t]*$", re.IGNORECASE | re.MULTILINE
)


def is_in(text: str) -> bool:
    return _HEADING.search(text) is not None


def write(game: RicochetGame) -> str:
    version, lines = FORMAT.write(game)
    return "\n".join([f"{HEADING} {version}", *(line.text for line in lines)])


def read(text: str) -> RicochetGame:
    lines = filled_lines(text)
    for index, line in enumerate(lines):
        if heading := _HEADING.match(line.text):
            return FORMAT.version(int(heading[1])).read(lines[index + 1 :])
    raise InputError(msg("it has no '{heading}' line", heading=HEADING))
