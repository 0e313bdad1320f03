"""Where the command finds its own data, its cache, and the files that users name."""

import os
import sys
import tempfile
from pathlib import Path

from engine.errors import InputError, located
from engine.files import sources
from engine.formats.text import MAX_INPUT_BYTES
from engine.lab.timing import profile_file, profiles
from engine.maze import library as maze_library
from engine.messages import listed
from engine.ricochet.puzzles import library as ricochet_library

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the page, the boards and the mice inside this package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
CLASSIC_BOARD = DATA / ricochet_library.CLASSIC
CLASSIC_MAZE = DATA / maze_library.CLASSIC
ROBOTS = listed([*profiles.BUILT_IN, "a TOML file"], "or")  # what --profile takes


def resource(path: str) -> bytes:
    """A file that ships with the game, such as boards/ladder.txt."""
    return (DATA / path).read_bytes()


def cache_folder() -> Path:
    if chosen := os.environ.get("NOBRAKES_CACHE"):
        return Path(chosen)
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "nobrakes"


def read_file(path: str | Path, limit: int = MAX_INPUT_BYTES) -> bytes:
    """Reads a file, up to one byte past `limit`, which is enough for a reader to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None


def read_argument(argument: str, limit: int = MAX_INPUT_BYTES) -> str | bytes:
    """The file that an argument names, or the argument itself if it is an ID, a dump or a link."""
    # `Path.exists` would raise on a name as long as a link.
    if sources.is_inline(argument) and not os.path.exists(argument):  # noqa: PTH110
        return argument
    return read_file(argument, limit)


def read_profile(argument: str | None) -> profiles.Profile | None:
    """A built-in robot by its name, or else a club's own from its file."""
    if argument is None:
        return None
    if built_in := profiles.BUILT_IN.get(argument.lower().replace("_", "-").replace(" ", "-")):
        return built_in
    with located(argument or "--profile"):
        # `Path.exists` would raise on a very long name.
        if not os.path.exists(argument):  # noqa: PTH110
            raise InputError(f"no such file; give {ROBOTS}")
        return profile_file.read(read_file(argument), Path(argument).stem)


def write_whole(path: Path, data: bytes, *, is_executable: bool = False) -> None:
    """Write a file so that no reader, nor an interruption, ever sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        if is_executable:
            draft.chmod(0o755)
        draft.replace(path)
