"""Edits to the built-in mice, for each browser to type."""

import json
from typing import NamedTuple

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


def saved_text(programs, name, file):
    return json.loads(programs[name])["files"][file]
