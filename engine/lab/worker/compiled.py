"""Running a compiled program in the sandbox."""

import json
import posixpath
from collections.abc import Collection

from engine.lab.compiling.model import Build
from engine.lab.programs.bundle import Bundle
from engine.lab.runs.model import SourceLine
from engine.lab.worker.causes import cause_of
from engine.lab.worker.sandbox import GuestFailure, GuestOutcome, Listener, Sandbox, place_in


def run(
    sandbox: Sandbox, build: Build, program: Bundle, lines: Collection[SourceLine], hear: Listener
) -> GuestOutcome | None:
    """`hear` is told whenever one of `lines` is reached. Returns None if it halts the program."""
    if not build.wasm:
        first = build.diagnostics[0] if build.diagnostics else None
        place = (first.file, first.line) if first else None
        return GuestOutcome(GuestFailure(build.cause, build.log, place), False, "")
    request = {
        "name": posixpath.splitext(posixpath.basename(program.main))[0],
        "folder": f"/program/{program.home}",
        "lines": sorted(lines),
    }
    if not (answer := sandbox.run_compiled(build.wasm, json.dumps(request), hear)):
        return None
    reason, detail = json.loads(answer)
    if (reason, detail) == ("exit", "0"):
        return GuestOutcome(None, False, "")
    cause = cause_of(reason, detail)
    return GuestOutcome(
        GuestFailure(cause, f"{cause}\n", place_in(sandbox)), reason == "memory", ""
    )
