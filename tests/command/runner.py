import os
import subprocess
import sys

from tests.support import ROOT


def nobrakes(*arguments, typed="", **environment):
    """Run the command as a user would, with nothing but the standard library."""
    result = subprocess.run(
        [sys.executable, "-S", "-m", "nobrakes", *map(str, arguments)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        timeout=120,
        check=False,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result
