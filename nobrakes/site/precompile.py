"""Compiling the start-up modules ahead, which is most of the wait for a Pyodide page.

Only Pyodide's own Python can write its bytecode, so this runs Pyodide under Node. Without Node
the site is the same but for being slower to start.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from nobrakes import console
from nobrakes.site import Files

SECONDS_ALLOWED = 180
STANDARD_LIBRARY = "python_stdlib.zip"

_HERE = Path(__file__).parent


def compiled(pyodide: Files, app: bytes) -> tuple[bytes, bytes] | None:
    """The standard library's zip and the application's, with bytecode; None if that failed."""
    node = shutil.which("node")
    if node is None:
        console.tell("Node is not installed, so the page will start more slowly.")
        return None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in (pyodide | {"app.zip": app}).items():
            (folder / Path(path).name).write_bytes(data)
        command = [node, str(_HERE / "run_pyodide.mjs"), name, str(_HERE / "bytecode.py")]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=SECONDS_ALLOWED)
            return (folder / STANDARD_LIBRARY).read_bytes(), (folder / "app.zip").read_bytes()
        except (OSError, subprocess.SubprocessError):
            console.tell("This Node cannot run Pyodide, so the page will start more slowly.")
            return None
