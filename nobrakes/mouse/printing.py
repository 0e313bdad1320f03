"""Results on the terminal: a line of JSON or a row for each run, or a row for each of a class."""

import json
import shlex
from collections.abc import Sequence
from types import MappingProxyType

from engine.lab.grading.grades import Grade, Result, ranked
from engine.lab.runs.results import FAULTS, PassMark, RunResult
from engine.lab.timing.contests import TimeSheet, clock_face, rounded
from engine.lab.timing.losses.parts import Cause, Losses
from engine.maze.mouse.scoring import figure, run_cost
from nobrakes import console
from nobrakes.mouse.outcomes import RunOutcome

RUN_COLUMNS = "{:>7} {:>7} {:>8} {:>8}  {:<15} {}"
TIMED_COLUMNS = "{:>7} {:>8} {:>8} {:>4} {:>9} {:>7}  {:<15} {}"
NO_SHEET = TimeSheet((), (), 0)  # This stands in for the sheet of a submission with nothing to run.
CAUSES_NAMED = 3
CAUSES = MappingProxyType(
    {
        Cause.UNEXPLORED: "unexplored route",
        Cause.ROUTE: "choice of route",
        Cause.DIAGONALS: "diagonals",
        Cause.DETOURS: "detours",
        Cause.RUN_UP: "run-up and braking",
        Cause.UNKNOWN_CELLS: "unknown cells",
        Cause.STOPS: "stops",
    }
)


class Printer:
    """Prints the results of one program."""

    def __init__(
        self,
        target: PassMark | None,
        points: float,
        *,
        is_timed: bool,
        as_json: bool,
        show_logs: bool,
    ) -> None:
        self._target, self._points, self._is_timed = target, points, is_timed
        self._as_json, self._show_logs = as_json, show_logs
        self._has_quoted_compiler = False
        self._mean = "mean contest score" if is_timed else "mean score"
        self._rank_columns = f"{{:>7}} {{:>{len(self._mean)}}}  {{}}"
        self._grade_columns = f"{{:>7}} {{:>{len(self._mean)}}} {{:>7}}  {{}}"

    def begin(self) -> None:
        if self._is_timed:
            heads = "score", "fastest", "runs", "maze time", "touches"
            self._row(TIMED_COLUMNS, "reached", *heads, "ended", "maze")
        else:
            self._row(RUN_COLUMNS, "reached", "score", "best run", "total", "ended", "maze")

    def run(self, maze: str, outcome: RunOutcome) -> None:
        if outcome.hindrance:
            raise console.SetupError(outcome.hindrance)
        result, name = outcome.result, console.shortened(maze)
        if outcome.compiler_output and not self._has_quoted_compiler:
            console.quote(outcome.compiler_output)
            self._has_quoted_compiler = True
        if self._as_json:
            console.result(json.dumps(self._fields(maze, outcome)))
        figures = _times(outcome.sheet or NO_SHEET) if self._is_timed else _scores(result)
        cells = (_yes_or_no(result.reached), *figures)
        if not result.ended:
            cells = ("?",) * len(cells)
        passed = "?" if result.breakdown else _yes_or_no(result.passes(self._target))
        columns = TIMED_COLUMNS if self._is_timed else RUN_COLUMNS
        self._row(columns, *cells, _ended(result), name, passed=passed)
        if outcome.losses and not self._as_json:
            console.result(f"{'':8}{_lost(outcome.losses)}")
        self._tell(name, outcome, with_log=self._show_logs or result.ended in FAULTS)
        is_told = outcome.compiler_output or result.fault in (*outcome.problems, *outcome.log)
        if result.fault and not is_told:
            console.tell(f"{name}: {result.fault}")

    def grade(self, grade: Grade, _mazes: Sequence[str], _outcomes: Sequence[RunOutcome]) -> None:
        if grade.is_undecided:
            if self._target:
                tell_remarks(grade)
            return
        if len(grade.results) > 1 and not self._as_json:
            counts = f"Reached {grade.reached} of {len(grade.results)}"
            console.result(f"{counts}; {self._mean} {figure(grade.mean_score)}")
        if self._target and not self._as_json:
            points = grade.points(self._target, self._points) or 0
            console.result(f"{figure(points)} of {figure(self._points)} points")

    def end(self, grades: Sequence[Grade]) -> None:
        """Prints nothing, since one program has no ranking."""

    def progress(self, done: int, total: int) -> None:
        console.progress(f"{done} of {total} mazes" if done < total else "")

    def _fields(self, maze: str, outcome: RunOutcome) -> dict[str, object]:
        result, sheet = outcome.result, outcome.sheet or NO_SHEET
        fields = {"maze": maze, "reached": result.untimed.reached, "score": result.stats["score"]}
        fields |= {"stats": result.stats, "ended": _ended(result)}
        if not result.ended:
            fields |= dict.fromkeys(("reached", "score", "stats"))
        if result.fault:
            fields["error"] = result.fault
        if self._is_timed:
            fields["timed"] = {
                "runs": [rounded(run.seconds) for run in sheet.runs],
                "maze_time": rounded(sheet.maze_time),
                "touches": len(sheet.touched_at),
                "score": sheet.score,
                "lost": outcome.losses.by_cause if outcome.losses else None,
            }
        if self._target:
            fields["passed"] = None if result.breakdown else result.passes(self._target)
        return fields

    def _row(self, columns: str, *cells: object, passed: str = "passed") -> None:
        if not self._as_json:
            first = "" if self._target is None else f"{passed:>7} "
            console.result(first + columns.format(*cells))

    def _tell(self, name: str, outcome: RunOutcome, *, with_log: bool) -> None:
        for line in (*outcome.problems, *(outcome.log if with_log else ())):
            console.tell(f"{name}: {line}")


class ClassPrinter(Printer):
    def begin(self) -> None:
        self._row(self._grade_columns, "reached", self._mean, "points", "program")

    def run(self, maze: str, outcome: RunOutcome) -> None:
        """Prints nothing, since a submission's lines wait until its points are known."""

    def grade(self, grade: Grade, mazes: Sequence[str], outcomes: Sequence[RunOutcome]) -> None:
        if grade.hindrance:
            self._withheld(grade, mazes)
            return
        size, points = len(grade.results), grade.points(self._target, self._points)
        if self._show_logs:
            console.quote(outcomes[0].compiler_output)
        for maze, outcome in zip(mazes, outcomes, strict=True):
            if self._as_json:
                line = self._fields(maze, outcome) | about(
                    grade, outcome.result, points, self._points
                )
                console.result(json.dumps(line))
            if self._show_logs:
                self._tell(f"{grade.name}: {console.shortened(maze)}", outcome, with_log=True)
        cuts = ", ".join(grade.limits_met)
        name = f"{grade.name} (cut off: {cuts})" if cuts else grade.name
        if grade.is_undecided:
            self._row(self._grade_columns, "?", "?", "?", name, passed="?")
        else:
            shown = "?" if points is None else figure(points)
            cells = f"{grade.reached}/{size}", figure(grade.mean_score), shown, name
            self._row(self._grade_columns, *cells, passed=f"{grade.passed(self._target)}/{size}")
        tell_remarks(grade)

    def _withheld(self, grade: Grade, mazes: Sequence[str]) -> None:
        for maze in mazes if self._as_json else ():
            line = {"maze": maze, **dict.fromkeys(("reached", "score", "stats", "ended"))}
            console.result(json.dumps(line | about(grade, None, None, self._points)))
        self._row(self._grade_columns, "?", "?", "?", grade.name, passed="?")
        tell_remarks(grade)

    def end(self, grades: Sequence[Grade]) -> None:
        if self._is_timed and not self._as_json:
            console.result("")
            console.result(self._rank_columns.format("rank", self._mean, "program"))
            for rank, grade in sorted(ranked(grades), key=lambda pair: pair[0]):
                row = self._rank_columns.format(rank, figure(grade.mean_score), grade.name)
                console.result(row)

    def progress(self, done: int, total: int) -> None:
        class_progress(done, total)


def class_progress(done: int, total: int) -> None:
    """Shows progress. A class takes so long that a log file gets a line at each tenth too."""
    message = f"{done} of {total} runs"
    if console.is_live():
        console.progress(message if done < total else "")
    elif done * 10 // total > (done - 1) * 10 // total:
        console.tell(message)


def tell_remarks(grade: Grade) -> None:
    remarks = grade.remarks
    if doubt := grade.cover.doubt:
        remarks.append(f"choose as in --main {shlex.quote(f'{grade.name}/{doubt.paths[0]}')}")
    elif grade.is_undecided:
        remarks.append("run the command again, or add --count-undecided")
    if remarks:
        console.tell(f"{grade.name}: {'; '.join(remarks)}")


def about(
    grade: Grade, result: Result | None, points: float | None, out_of: float
) -> dict[str, object]:
    """Returns the fields that each of a submission's lines of JSON has."""
    student, fault = grade.cover.student, result.fault if result else grade.hindrance
    return {
        "program": grade.name,
        "error": "; ".join(filter(None, (grade.question, fault))) or None,
        "name": student.name,
        "id": student.id,
        "late": student.is_late,
        "points": points,
        "out_of": out_of,
        "main": grade.cover.main,
        "left_out": grade.cover.left_out,
    }


def _ended(result: RunResult) -> str:
    return result.ended or "broke-down"


def _scores(result: RunResult) -> tuple[object, ...]:
    best, total = (figure(run_cost(result.stats, run)) for run in ("best-run", "total"))
    return figure(result.stats["score"]), best if result.reached else "-", total


def _times(sheet: TimeSheet) -> tuple[object, ...]:
    times = ("-" if time is None else clock_face(time) for time in (sheet.score, sheet.fastest))
    return *times, len(sheet.runs), clock_face(sheet.maze_time), len(sheet.touched_at)


def _lost(losses: Losses) -> str:
    if not losses.parts:
        return "lost nothing to the line to beat"
    largest, others = losses.parts[:CAUSES_NAMED], losses.parts[CAUSES_NAMED:]
    named = [f"{clock_face(part.seconds)} {CAUSES[part.cause]}" for part in largest]
    if others:
        named.append(f"{clock_face(sum(part.seconds for part in others))} other")
    return f"lost {clock_face(losses.seconds)} s: {', '.join(named)}"


def _yes_or_no(is_so: bool) -> str:
    return "yes" if is_so else "no"
