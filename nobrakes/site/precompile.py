"""Compiling the start-up modules ahead, which is most of the wait for a Pyodide page.

Only Pyodide's own Python can write its bytecode, so this runs Pyodide under Node, or under the
pinned Deno where there is no Node that can. The result is the same either way.
"""

import contextlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from nobrakes import console, deno
from nobrakes.site import Files

SECONDS_ALLOWED = 300
STANDARD_LIBRARY = "python_stdlib.zip"

_HERE = Path(__file__).parent


def compiled(pyodide: Files, zips: Files) -> Files:
    """Returns these zips and the standard library's as `bytecode.py` leaves them."""
    given, wanted = pyodide | zips, (*zips, STANDARD_LIBRARY)
    if node := shutil.which("node"):
        with contextlib.suppress(OSError, subprocess.SubprocessError):  # It may be too old.
            return _run([node], None, given, wanted)
    try:
        # Only our own compiling runs with these permissions.
        command = [str(deno.obtain()), *deno.RUN, "--allow-read", "--allow-write", "--allow-env"]
        return _run(command, deno.environment(), given, wanted)
    except (console.SetupError, OSError, subprocess.SubprocessError) as error:
        cause = str(error).rstrip(".")
        raise console.SetupError(
            f"the build needs Node 20 or later, or else Deno: {cause}."
        ) from None


def _run(
    command: list[str], environment: dict[str, str] | None, given: Files, wanted: tuple[str, ...]
) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        for path, data in given.items():
            Path(folder, Path(path).name).write_bytes(data)
        subprocess.run(
            [*command, _HERE / "run_pyodide.mjs", folder, _HERE / "bytecode.py"],
            env=environment,
            capture_output=True,
            check=True,
            timeout=SECONDS_ALLOWED,
        )
        return {name: Path(folder, name).read_bytes() for name in wanted}
