"""Starting a program as mms would, and telling where in its own code it is."""

import importlib
import importlib.util
import os
import re
import runpy
import sys
import traceback
from collections.abc import Iterable, Iterator
from opcode import opmap
from pathlib import Path
from types import FrameType
from typing import NamedTuple, TypeAlias

from nobrakes.harness import Replacement, clocks, seeding

OUR_PACKAGES = ("engine", "nobrakes", "web")
IMPORTS_API = re.compile(rb"(?m)^\s*(?:from|import) +API\b")
_REASON = "_nobrakes_reason"

SourceLine: TypeAlias = tuple[str, int]  # a file, by its path within the program, and a line


class ProgramFailure(NamedTuple):
    cause: str  # in one line
    report: str
    place: SourceLine | None = None
    # An error of our own has a reason and a detail, from which the engine words its cause afresh.
    reason: tuple[str, str] | None = None


def with_reason(error: Exception, reason: str, detail: str) -> Exception:
    """Marks an error as ours. The program sees only an ordinary one."""
    vars(error)[_REASON] = reason, detail
    return error


class HarnessedProgram:
    def __init__(self, root: Path, main: str) -> None:
        self._root, self._script = root, root / main
        self._prefix = os.path.join(root, "")  # noqa: PTH118  (for its last separator)

    def replacements(self, seed: int | None) -> list[Replacement]:
        return clocks.skipping_sleeps() + ([] if seed is None else seeding.seeded(seed))

    def arrange_imports(self, api_folder: Path) -> None:
        """Sets up `sys.path` for the program.

        Its modules win over any that are loaded, and its API.py wins over ours in `api_folder`.
        """
        folder = self._script.parent
        own = {path.stem for path in folder.glob("[!_]*.py")}.difference(sys.builtin_module_names)
        hidden = own.union(OUR_PACKAGES)
        for name in list(sys.modules):
            if name.partition(".")[0] in hidden:
                del sys.modules[name]
        above = [parent for parent in folder.parents if parent.is_relative_to(self._root)]
        sys.path[:] = [str(folder), *sys.path, *map(str, (*above, api_folder))]
        sys.argv = [str(self._script)]

    def run(self, name: str = "__main__") -> dict[str, object]:
        """Runs the program, and returns its globals."""
        self._import_api_early()
        return runpy.run_path(str(self._script), run_name=name)

    def _import_api_early(self) -> None:
        """Our API.py sets `print` apart from the commands. So is one above the import."""
        if IMPORTS_API.search(self._script.read_bytes()):
            found = importlib.util.find_spec("API")
            if found and found.origin and not self.name_of(found.origin):
                importlib.import_module("API")

    def name_of(self, path: str) -> str:
        """Returns a file's path within the program, or "" if the file is not the program's."""
        is_own = path.startswith(self._prefix)
        return path.removeprefix(self._prefix).replace(os.sep, "/") if is_own else ""

    def own(self, stack: Iterable[tuple[FrameType, int]]) -> Iterator[tuple[FrameType, SourceLine]]:
        """Yields the frames that are in the user's code, each with its line.

        An API.py does not count, since it only passes commands on.
        """
        for frame, line in stack:
            if _is_users(name := self.name_of(frame.f_code.co_filename)):
                yield frame, (name, line or 0)

    def place(self) -> SourceLine | None:
        """The line of the user's code that is running."""
        places = (place for frame, place in self.own(running()) if not _is_being_entered(frame))
        return next(places, None)

    def failure(self, error: BaseException) -> ProgramFailure | None:
        """Describes an error, with only the program's own frames in its traceback.

        Returns None for an exit that reports no fault.
        """
        if isinstance(error, SystemExit):
            cause = f"The program exited with: {error.code}"
            reason = "exit", str(error.code)
            return ProgramFailure(cause, f"{cause}\n", None, reason) if error.code else None
        report = traceback.TracebackException.from_exception(error)
        frames = [frame for frame in report.stack if self.name_of(frame.filename)]
        if isinstance(error, RecursionError) and len(frames) > 1:
            # The last frame may have been stopped as it was being entered.
            frames = frames[:-1]
        report.stack = traceback.StackSummary.from_list(frames)
        places = [(self.name_of(frame.filename), frame.lineno or 0) for frame in frames]
        message = str(report)  # Unlike the error's own text, this has any "Did you mean".
        if isinstance(error, SyntaxError) and (name := self.name_of(error.filename or "")):
            places.append((name, error.lineno or 0))
            message = error.msg
        if in_users_code := [place for place in places if _is_users(place[0])]:
            places = in_users_code
        place = places[-1] if places else None
        cause = ": ".join(filter(None, (type(error).__name__, message.partition("\n")[0])))
        text = "".join(report.format())
        return ProgramFailure(
            cause.replace(self._prefix, ""),
            text.replace(self._prefix, ""),
            place,
            vars(error).get(_REASON),
        )


def running() -> Iterator[tuple[FrameType, int]]:
    """The frames that are running and their lines, innermost first."""
    return traceback.walk_stack(sys._getframe(1))  # noqa: SLF001


def _is_being_entered(frame: FrameType) -> bool:
    """Whether a frame has only just been called.

    Its line is then that of its `def`, which says less than the line that calls it.
    """
    code = frame.f_code
    return frame.f_lineno == code.co_firstlineno and code.co_code[frame.f_lasti] == opmap["RESUME"]


def _is_users(name: str) -> bool:
    return bool(name) and name.rpartition("/")[2].lower() != "api.py"
