"""Compiling the start-up modules ahead, which is most of the wait for a Pyodide page.

Only Pyodide's own Python can write its bytecode, so this runs Pyodide under Node, or under Deno
for the terminal's sandbox. Without Node the site works the same, but its first visit fetches the
whole standard library and is slower.
"""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from engine.formats.archives import zipped
from nobrakes import console
from nobrakes.site import Files

SECONDS_ALLOWED = 180
STANDARD_LIBRARY = "python_stdlib.zip"

_HERE = Path(__file__).parent


class Interpreter(NamedTuple):
    """Of JavaScript."""

    command: Sequence[str]  # that runs a script
    environment: dict[str, str] | None = None  # if not the user's


def node() -> Interpreter | None:
    return Interpreter([path]) if (path := shutil.which("node")) else None


def compiled(
    javascript: Interpreter | None, pyodide: Files, pyscript: Files, zips: Files
) -> Files | None:
    """These zips and the standard library's as `bytecode.py` leaves them; None if that failed."""
    if javascript is None:
        console.tell("Node is not installed, so the page will start more slowly.")
        return None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in (pyodide | zips | {"pyscript.zip": zipped(_package(pyscript))}).items():
            (folder / Path(path).name).write_bytes(data)
        command = [
            *javascript.command,
            str(_HERE / "run_pyodide.mjs"),
            name,
            str(_HERE / "bytecode.py"),
        ]
        try:
            subprocess.run(
                command,
                env=javascript.environment,
                capture_output=True,
                check=True,
                timeout=SECONDS_ALLOWED,
            )
            return {file: (folder / file).read_bytes() for file in (*zips, STANDARD_LIBRARY)}
        except (OSError, subprocess.SubprocessError):
            console.tell("Pyodide's modules could not be compiled, so it will start more slowly.")
            return None


def _package(pyscript: Files) -> Files:
    """PyScript's own Python, which its JavaScript holds as an object of file names and texts."""
    _, _, rest = b"".join(pyscript.values()).decode().partition('(".",{pyscript:')
    sources, _ = json.JSONDecoder().raw_decode(rest)
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}
