"""Edits to the built-in mice, for each browser to type."""

import json
from typing import NamedTuple

from engine.lab.programs.built_in import BUILT_IN
from nobrakes.files import resource

TYPED = "  # hello"


class Edit(NamedTuple):
    program: str
    file: str
    lines_down: int  # from the first line
    expected: str  # what should be saved, once TYPED is at the end of that line


def edit_of(program, file, lines_down=None):
    """Unless told otherwise, the cursor crosses the whole file."""
    lines = resource(f"mice/{file}").decode().splitlines()
    lines_down = lines_down or len(lines) - 1
    lines[lines_down] += TYPED
    return Edit(program, file, lines_down, "\n".join(lines) + "\n")


def every_edit():
    """A file that programs share is edited once."""
    owners = {file: name for name, files in reversed(BUILT_IN.items()) for file in files}
    return [
        edit_of(name, file)
        for name, files in BUILT_IN.items()
        for file in files
        if owners[file] == name
    ]


def saved_text(programs, name, file):
    return json.loads(programs[name])["files"][file]
