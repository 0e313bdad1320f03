"""A program's files as a part of a stored record: text as it is, and the rest in base 64."""

import base64
import json
from collections.abc import Mapping

from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.formats.shapes import shaped
from engine.formats.text import MAX_INPUT_BYTES
from engine.formats.versions import DoesNotFitError
from engine.lab.programs.bundle import Bundle
from engine.messages import msg

MOST_FILES = 200


def write_texts(bundle: Bundle) -> dict[str, str]:
    """Returns the files for a format's earlier versions, which hold nothing but text."""
    texts, binary = write(bundle)
    if binary:
        raise DoesNotFitError("files that are not UTF-8 text need a later version")
    return texts


def write(bundle: Bundle) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the text files as text, and the other files in base 64."""
    texts, binary = {}, {}
    for name, data in bundle.files.items():
        if (text := _as_text(data)) is None:
            binary[name] = base64.b64encode(data).decode()
        else:
            texts[name] = text
    return texts, binary


def read(main: object, texts: object, binary: object = None) -> Bundle:
    files = {n: text.encode(errors="replace") for n, text in shaped(dict[str, str], texts).items()}
    return Bundle(shaped(str, main), files | shaped(dict[str, bytes], binary or {}))


def key_of(bundle: Bundle, name: str | None = None) -> str:
    """Returns a fingerprint of a program.

    Saved races and classes hold it, so for a program of text files it must never change.
    """
    texts, binary = write(bundle)
    code = [bundle.main, texts | binary]
    return fingerprint(json.dumps(code if name is None else [name, code]))


def fits(files: Mapping[str, bytes]) -> bool:
    """Whether a program is small enough for the saves, an assignment or a recording."""
    if len(files) > MOST_FILES:
        return False
    return sum(len(_as_text(data) or data) for data in files.values()) <= MAX_INPUT_BYTES


def check_size(files: Mapping[str, bytes]) -> None:
    if not fits(files):
        raise InputError(msg("A program may have {most} files and 1 MB at most.", most=MOST_FILES))


def _as_text(data: bytes) -> str | None:
    try:
        return None if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return None
