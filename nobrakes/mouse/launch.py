"""The script that a child process runs: it starts a user's Python program in the harness.

Arguments: the program's folder, its main file, the folder of our API.py, the seed or nothing, and
whether to say which line issues each command.
"""

import importlib
import io
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

    from nobrakes.harness.program import HarnessedProgram, SourceLine

# This begins a line for the parent, which has a file, a line and any error, between tabs.
PLACE_SIGN = "\x01"
# The parent sends this signal to ask for one last such line. Windows does not have it.
PLACE_SIGNAL = getattr(signal, "SIGUSR1", None)


class _PlacedOutput(io.FileIO):
    def __init__(self, program: "HarnessedProgram") -> None:
        super().__init__(sys.stdout.fileno(), "w", closefd=False)
        self._program, self._is_line_begun = program, False

    def write(self, data: "ReadableBuffer") -> int:
        if written := bytes(data):
            sign = b"" if self._is_line_begun else _sign(self._program.place())
            self._is_line_begun = not written.endswith(b"\n")
            super().write(sign + written)
        return len(written)


def _sign(place: "SourceLine | None", cause: str = "") -> bytes:
    file, line = place or ("", 0)
    return f"{PLACE_SIGN}{file}\t{line}\t{cause[:200]}\n".encode(errors="replace")


def _tell_place_and_exit(program: "HarnessedProgram") -> None:
    os.write(1, b"\n" + _sign(program.place()))
    os._exit(0)


def main() -> None:
    root, main_file, api_folder, seed, tells_places = sys.argv[1:]
    sys.path[0] = str(Path(__file__).parents[2])
    harness = importlib.import_module("nobrakes.harness.program")
    program: HarnessedProgram = harness.HarnessedProgram(Path(root), main_file)
    del sys.path[0]
    output = sys.stdout.buffer
    for owner, name, value in program.replacements(int(seed) if seed else None):
        setattr(owner, name, value)
    if PLACE_SIGNAL:
        signal.signal(PLACE_SIGNAL, lambda *_: _tell_place_and_exit(program))
    if tells_places:
        placed = io.TextIOWrapper(_PlacedOutput(program), "utf-8", write_through=True)
        sys.stdout = sys.__stdout__ = placed  # type: ignore[misc]  # API.py uses the second.
    program.arrange_imports(Path(api_folder))
    try:
        program.run()
    except (Exception, SystemExit) as error:  # noqa: BLE001  (any fault of the program's is its to see)
        if failure := program.failure(error):
            output.write(b"\n" + _sign(failure.place, failure.cause))
            sys.exit(failure.report.rstrip())


if __name__ == "__main__":
    main()
