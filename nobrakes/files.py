"""Where the command finds its own data, its cache, and the files that users name."""

import os
import sys
import tempfile
from pathlib import Path

from engine.errors import InputError
from engine.text import MAX_INPUT_BYTES

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the page, the boards and the mice inside this package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
CLASSIC_BOARD = DATA / "boards" / "classic-board.txt"
CLASSIC_MAZE = DATA / "boards" / "classic-maze.txt"


def cache_folder() -> Path:
    if chosen := os.environ.get("NOBRAKES_CACHE"):
        return Path(chosen)
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "nobrakes"


def read_file(path: str | Path, limit: int = MAX_INPUT_BYTES) -> bytes:
    """A file's bytes, and at most one past `limit`: enough for a reader to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that no reader, nor an interruption, ever sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        draft.replace(path)
