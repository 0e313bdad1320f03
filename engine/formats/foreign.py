"""Files that people bring by mistake: what each is, and what to do about it."""

import re

from engine.errors import InputError
from engine.messages import msg

OFFICE = msg("it is a spreadsheet or a document; save it as CSV or as plain text first")

FIRMWARE = msg(
    "it is Arduino firmware, which needs its board; the lab runs a program that "
    'has a main() and moves through "API.h"'
)

# These mark a mouse's source files in languages other than Python.
SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".c++", ".java", ".js", ".mjs", ".cjs")

_PICTURE = msg("it is a picture; only mazes and puzzles written as text can be read")
_SIGNATURES = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP", _PICTURE),
    (rb".{4}ftyp(?:hei|mif|avif)|(?:<\?xml[^>]*>\s*)?<svg", _PICTURE),
    (rb"%PDF-", msg("it is a PDF; copy the maze or the puzzle out of it as text")),
    (rb"\{\\rtf", msg("it is rich text (RTF); save it as plain text first")),
    (rb"\xd0\xcf\x11\xe0|PK\x03\x04.{26}(?:mimetype|\[Content_T|_rels|docProps|xl/|word/)", OFFICE),
    (rb"PK\x03\x04", msg("it is a zip; unpack it, and give the file inside")),
)
_PROTOCOL = r"\b(import API|from API|moveForward|mazeWidth|wallFront|turnLeft)"
_MMS_CALL = (
    r"""\b(?:import API|from API)\b|\bAPI(?:\.|::|_)wall|["']wall(?:Front|Left|Right)\b"""
    r"""|\bAPI(?:::|_)(?:moveForward|turn[LR]|maze[WH])|#[ \t]*+include[ \t]*+"API\.h\""""
)
_ARDUINO = r"""#[ \t]*+include[ \t]*+[<"]Arduino\.h|\bvoid\s+loop\s*\(\s*(?:void\s*)?\)"""
_STATEMENT = (
    r"(?m)^[ \t]*+(?:#include\b|import \w|from \w+ import|def \w+\(|(?:public )?class \w"
    r"|(?:(?:public|private|static|int|void|bool|function) )+\w+ ?\()"
)


def refuse_by_signature(data: str | bytes) -> None:
    start = data[:200] if isinstance(data, bytes) else data[:200].encode(errors="replace")
    for signature, message in _SIGNATURES:
        if re.match(signature, start, re.DOTALL):
            raise InputError(message)


def description(text: str) -> str:
    """Says what a text in none of our formats is. Returns "" if it is nothing that we know."""
    if "\0" in text:
        return msg("it is not text, nor a binary maze of 256 or 1,024 bytes")
    if speaks_the_protocol(text) and is_for_arduino(text):
        return FIRMWARE
    if speaks_the_protocol(text):
        return msg(
            "it is a mouse program, not a maze; the lab runs those in Python, C and C++, "
            "and 'nobrakes mouse MAZE --run COMMAND' runs any"
        )
    if is_program(text):
        return msg(
            "it is a program with no maze written out in it; have it print one, and give that"
        )
    return ""


def speaks_the_protocol(text: str) -> bool:
    return re.search(_PROTOCOL, text) is not None or is_surely_a_mouse(text)


def is_surely_a_mouse(text: str) -> bool:
    """Whether the text uses the mms API.

    A command's name is not proof, since a student's own maze solver may have a `turnLeft` too.
    """
    return re.search(_MMS_CALL, text) is not None


def is_for_arduino(text: str) -> bool:
    return re.search(_ARDUINO, text) is not None


def is_program(text: str) -> bool:
    return re.search(_STATEMENT, text) is not None
