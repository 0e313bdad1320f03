"""Roboyard's saved games: a `#MAPNAME:` line, the size, a row of numbers a row, and the pieces.

Today's saves list the pieces as a level does. Older ones have a section for each kind of piece.
Either is rewritten as a level, line for line, so that a refusal names the right line.
"""

import re
from dataclasses import replace

from engine.errors import InputError
from engine.formats.reading import Reading
from engine.formats.text import as_title
from engine.game import Game
from engine.messages import msg
from engine.ricochet.formats import roboyard
from engine.ricochet.rules import RicochetGame

# The older saves give a colour as a number, and -1 for a target that any robot may take.
_LETTERS = {"0": "r", "1": "g", "2": "b", "3": "y", "4": "s", "-1": "m"}
_SIZE = re.compile(r"(?i)\bWIDTH: ?(\d{1,9}) ?;\s*+HEIGHT: ?(\d{1,9}) ?;")
_PIECE = re.compile(r"(target_section:)?(\d+,\d+),(-1|[0-4])")
_SECTIONS = ("target_section:", "walls:", "robots:", "initial_positions:")


def is_in(text: str) -> bool:
    is_roboyards = re.search(r"(?i)#MAPNAME:|\b[hv]\d+,\d+;", text)
    return bool(is_roboyards and _SIZE.search(text))


def read(text: str) -> Reading[RicochetGame]:
    if not (size := _SIZE.search(text)):
        raise InputError(msg("it gives no WIDTH and HEIGHT"))
    lines = ["".join(line.split()) for line in text[size.end() :].lower().split("\n")]
    if "robots:" in lines and "walls:" not in lines:
        raise InputError(msg("it has no WALLS section; load it in Roboyard and save it again"))
    # The puzzle is where the robots began, and not where they stood when it was saved.
    starts = "initial_positions:" if "initial_positions:" in lines else "robots:"
    entries, section = [], ""
    for line in lines:
        if line in _SECTIONS:
            section = line
        entries.append(_as_entries(line, section, starts))
    above = "\n" * text.count("\n", 0, size.end())
    reading = roboyard.read(f"{above}board:{size[1]},{size[2]};" + "\n".join(entries))
    name = re.search(r"(?i)#MAPNAME:([^;\n]*)", text)
    puzzle = replace(reading.game.puzzle, title=as_title(name[1]) if name else "")
    return replace(reading, game=Game.begin(puzzle))


def _as_entries(line: str, section: str, starts: str) -> str:
    """Returns a line as a level has it. The rows of numbers only repeat the targets."""
    if line in _SECTIONS or (not section and re.fullmatch(r"[-\d:,]*", line)):
        return ""
    if section == "walls:":
        return re.sub(r"^([hv]),", r"\1", line)
    if not (piece := _PIECE.fullmatch(line)):
        return line
    if piece[1] or section == "target_section:":
        return f"t{_LETTERS[piece[3]]}{piece[2]}"
    return f"r{_LETTERS[piece[3]]}{piece[2]}" if section == starts else ""
