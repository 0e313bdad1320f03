"""Results on the terminal: a line of JSON or a row for each run, or a row for each of a class."""

import json

from engine.maze.mouse.results import FAULTS, Grade, Result
from engine.maze.mouse.scoring import figure, run_cost
from nobrakes import console
from nobrakes.mouse.process import Outcome

RUN_COLUMNS = "{:>7} {:>7} {:>8} {:>8}  {:<15} {}"
CLASS_COLUMNS = "{:>7} {:>10}  {}"


class Printer:
    """For one program."""

    def __init__(self, target: float | None, *, as_json: bool, show_logs: bool) -> None:
        self._target, self._as_json, self._show_logs = target, as_json, show_logs

    def begin(self) -> None:
        self._row(RUN_COLUMNS, "reached", "score", "best run", "total", "ended", "maze")

    def run(self, _program: str, maze: str, outcome: Outcome) -> None:
        result, name = outcome.result, console.shortened(maze)
        if self._as_json:
            console.result(json.dumps(self._fields(maze, result)))
        best, total = (figure(run_cost(result.stats, run)) for run in ("best-run", "total"))
        reached, best = ("yes", best) if result.reached else ("no", "-")
        passed = "" if self._target is None else "yes" if result.passes(self._target) else "no"
        figures = reached, figure(result.stats["score"]), best, total, result.ended, name
        self._row(RUN_COLUMNS, *figures, passed=passed)
        self._tell(name, outcome, with_log=self._show_logs or result.ended in FAULTS)

    def grade(self, grade: Grade) -> None:
        if len(grade.results) > 1 and not self._as_json:
            counts = f"Reached {grade.reached} of {len(grade.results)}"
            console.result(f"{counts}; mean score {figure(grade.mean_score)}")

    def progress(self, done: int, total: int) -> None:
        console.progress(f"{done} of {total} mazes" if done < total else "")

    def _fields(self, maze: str, result: Result) -> dict[str, object]:
        fields = {"maze": maze, "reached": result.reached, "score": result.stats["score"]}
        fields |= {"stats": result.stats, "ended": result.ended}
        return fields if self._target is None else fields | {"passed": result.passes(self._target)}

    def _row(self, columns: str, *cells: object, passed: str = "passed") -> None:
        if not self._as_json:
            first = "" if self._target is None else f"{passed:>7} "
            console.result(console.printable(first + columns.format(*cells)))

    def _tell(self, name: str, outcome: Outcome, *, with_log: bool) -> None:
        for line in (*outcome.problems, *(outcome.log if with_log else ())):
            console.tell(console.printable(f"{name}: {line}"))


class ClassPrinter(Printer):
    def begin(self) -> None:
        self._row(CLASS_COLUMNS, "reached", "mean score", "program")

    def run(self, program: str, maze: str, outcome: Outcome) -> None:
        if self._as_json:
            more = {"program": program, "error": outcome.result.fault or None}
            console.result(json.dumps(self._fields(maze, outcome.result) | more))
        if self._show_logs:
            self._tell(f"{program}: {console.shortened(maze)}", outcome, with_log=True)

    def grade(self, grade: Grade) -> None:
        size = len(grade.results)
        passed = "" if self._target is None else f"{grade.passed(self._target)}/{size}"
        cells = f"{grade.reached}/{size}", figure(grade.mean_score), grade.name
        self._row(CLASS_COLUMNS, *cells, passed=passed)
        if grade.error:
            console.tell(console.printable(f"{grade.name}: {grade.error}"))

    def progress(self, done: int, total: int) -> None:
        """A class takes long enough for a log file to want this too, in tenths."""
        message = f"{done} of {total} runs"
        if console.is_live():
            console.progress(message if done < total else "")
        elif done * 10 // total > (done - 1) * 10 // total:
            console.tell(message)
