"""How to start each kind of mouse program."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine import archives
from engine.errors import InputError, located, quoted
from engine.maze.mouse import programs
from engine.maze.mouse.bundle import bundled
from engine.text import MAX_ZIP_BYTES
from nobrakes.files import DATA, read_file, write_whole

MICE = DATA / programs.FOLDER
LAUNCHER = Path(__file__).with_name("launch.py")


class Program(NamedTuple):
    command: str | tuple[str, ...]  # a string is the user's own line for the shell
    folder: Path | None = None


@contextlib.contextmanager
def chosen(builtin: str | None, file: str | None, command: str | None) -> Iterator[Program]:
    if builtin is not None:
        yield _python(MICE / programs.files_of(builtin)[0])
    elif file is not None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            with located(file):
                path = _file_to_run(Path(file), Path(scratch).resolve())
            yield _python(path)
    elif command and command.strip():
        yield Program(command)
    else:
        raise InputError("--run needs a command")


def _file_to_run(file: Path, scratch: Path) -> Path:
    """The file itself or, for a zip, the one that the lab would run, unpacked in `scratch`."""
    content = read_file(file, MAX_ZIP_BYTES)
    if not archives.is_zip(content):
        return file.resolve()
    files = archives.unpack(content)
    main = bundled(files).main
    for name, data in files:
        try:
            (scratch / name).resolve().relative_to(scratch)  # on Windows, C: would lead out
            write_whole(scratch / name, data)
        except (OSError, ValueError):
            raise InputError(f"{quoted(name)} cannot be unpacked under that name") from None
    return scratch / main


def _python(path: Path) -> Program:
    # Unbuffered, so that a program which never flushes still cannot wait for ever.
    options = ("-B", "-u", "-X", "utf8")
    return Program((sys.executable, *options, str(LAUNCHER), str(path), str(MICE)), path.parent)
