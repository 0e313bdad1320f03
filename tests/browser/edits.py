"""An edit to every file of every built-in mouse, for each browser to type."""

import json

from engine.lab.programs.built_in import BUILT_IN
from nobrakes.files import resource

TYPED = "  # hello"


def edits():
    """Each program, file, how many lines to arrow down, and what should then be saved.

    A file that programs share is edited once. The cursor crosses all of it but the last line.
    """
    owners = {file: name for name, files in reversed(BUILT_IN.items()) for file in files}
    for name, files in BUILT_IN.items():
        for file in (file for file in files if owners[file] == name):
            lines = resource(f"mice/{file}").decode().splitlines()
            yield name, file, len(lines) - 1, "\n".join(lines) + TYPED + "\n"


def saved_text(programs, name, file):
    return json.loads(programs[name])["files"][file]
