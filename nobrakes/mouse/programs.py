"""How to start each kind of mouse program."""

import sys
from pathlib import Path
from typing import NamedTuple

from engine.errors import InputError, located
from engine.maze.mouse import programs
from nobrakes.files import DATA, read_file

MICE = DATA / programs.FOLDER
LAUNCHER = Path(__file__).with_name("launch.py")


class Program(NamedTuple):
    command: str | tuple[str, ...]  # a string is the user's own line for the shell
    folder: Path | None = None


def chosen(builtin: str | None, file: str | None, command: str | None) -> Program:
    if builtin is not None:
        return _python(MICE / programs.files_of(builtin)[0])
    if file is not None:
        with located(file):
            read_file(file, 0)
        return _python(Path(file).resolve())
    if not command or not command.strip():
        raise InputError("--run needs a command")
    return Program(command)


def _python(path: Path) -> Program:
    # Unbuffered, so that a program which never flushes still cannot wait for ever.
    options = ("-B", "-u", "-X", "utf8")
    return Program((sys.executable, *options, str(LAUNCHER), str(path), str(MICE)), path.parent)
