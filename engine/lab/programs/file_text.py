"""Converting between a program's bytes and the editor's text.

A Python file may name its encoding. A C or C++ file cannot, so one that is not UTF-8 is read as
Latin-1, which gives every byte back as it was.
"""

import json
import re

from engine.errors import InputError, quoted
from engine.formats.text import decode
from engine.lab.programs.bundle import Bundle, is_python
from engine.lab.programs.languages import is_c_or_header
from engine.messages import msg

_CODING_LINE = re.compile(rb"(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)")
_HEAD = 1000  # A coding line is sought in this many bytes at the start of a file.


def as_saved(name: str, content: str | bytes) -> bytes:
    """Returns the bytes to keep for an opened file.

    Python refuses UTF-16 and stray bytes, so those become UTF-8. A compiler refuses only UTF-16.
    """
    if isinstance(content, str):
        return bytes_of(name, content)
    if is_c_or_header(name):
        return _as_compilers_read(content)
    if not is_python(name) or _named_encoding(content):
        return content
    return bytes_of(name, decode(content))


def text_of(name: str, data: bytes) -> str | None:
    """Returns a file's text with plain line ends.

    Returns None if it is not text, since editing would then spoil it.
    """
    try:
        text = data.decode(_encoding(name, data))
    except UnicodeError:
        return None
    return None if "\0" in text else text.replace("\r\n", "\n").replace("\r", "\n")


def source_of(program: Bundle, path: str) -> str:
    """Returns the text of one of a program's Python files, or "" if it has no such file."""
    return (is_python(path) and text_of(path, program.files.get(path, b""))) or ""


def bytes_of(name: str, text: str, before: bytes = b"") -> bytes:
    """`before` is what the file held until now. C in Latin-1 stays so if that can hold the text."""
    in_utf8 = text.encode(errors="replace")
    if is_c_or_header(name):
        in_latin1 = text.encode("latin-1", "replace")
        stays = not _is_utf8(before) and text_of(name, in_latin1) == text
        return in_latin1 if stays else in_utf8
    if (encoding := _encoding(name, in_utf8)) == "utf-8":
        return in_utf8
    try:
        return text.encode(encoding)
    except UnicodeError:
        problem = msg(
            "{file} has a character that {encoding} cannot hold. Take out its coding line first.",
            file=quoted(name),
            encoding=encoding,
        )
        raise InputError(problem) from None


def _as_compilers_read(data: bytes) -> bytes:
    """A file that is not what its first bytes promise stays as it is."""
    try:
        return data.decode(json.detect_encoding(data)).encode()
    except UnicodeError:
        return data


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True


def _encoding(name: str, data: bytes) -> str:
    """Python is UTF-8, unless the file names another encoding that could have spelt that line."""
    if is_c_or_header(name):
        return "utf-8" if _is_utf8(data) else "latin-1"
    encoding = _named_encoding(data) if is_python(name) else ""
    try:
        return encoding if encoding and b"# coding\n".decode(encoding) == "# coding\n" else "utf-8"
    except (LookupError, UnicodeError):
        return "utf-8"


def _named_encoding(data: bytes) -> str:
    """Returns the encoding that a coding line names, or "" if there is none or it is UTF-8."""
    found = _CODING_LINE.match(data[:_HEAD])
    encoding = found[1].decode().lower() if found else ""
    return "" if re.match("utf[-_]?8", encoding) else encoding
