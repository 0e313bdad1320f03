"""Comparing programs."""

from types import MappingProxyType

from engine.formats.text import counted, listed
from engine.lab.grading.comparison import Column, Comparison, ResultRow, SortOrder, Summary
from engine.lab.programs.bundle import Program
from engine.lab.runs.model import RunRules
from engine.maze.mouse.scoring import UNSOLVED_SCORE
from web.lab import robot_words as robots
from web.lab.words import ENDINGS, score, score_heading, seed
from web.shell.words import Question

HEADING = "Compare programs"
CHOOSE_ENTRANTS = (
    "Choose programs and a set of mazes. A lower score is better; Options can rank them by time."
)
NO_ENTRANTS = "Choose at least one program."
COLUMNS = MappingProxyType(
    {
        Column.MAZE: "Maze",
        Column.PROGRAM: "Program",
        Column.SCORE: "Score",
        Column.IDEAL: "All-knowing",
        Column.ENDING: "End",
    }
)


def column(which: Column, order: SortOrder, rules: RunRules) -> str:
    timed = {Column.SCORE: score_heading(rules), Column.IDEAL: "Line to beat"}
    name = (COLUMNS | timed if rules.timing else COLUMNS)[which]
    if which is not order.column:
        return name
    return f"{name} ↓" if order.is_descending else f"{name} ↑"


def cells(row: ResultRow, rules: RunRules) -> tuple[str, ...]:
    figures = (score(number, rules) for number in (row.result.score, row.result.ideal))
    return row.program.name, *figures, ENDINGS[row.result.ended]


def watch(row: ResultRow) -> str:
    return f"Watch {row.program.name} on {row.course.name}"


def summary(summary: Summary, rules: RunRules) -> tuple[str, str]:
    return f"{summary.reached} of {summary.runs}", score(summary.mean_score, rules)


def subtitle(comparison: Comparison) -> str:
    timing = comparison.rules.timing
    return seed(comparison.seed) + (f" · {robots.briefly(timing)}" if timing else "")


def more_rows(count: int) -> str:
    return f"The CSV has {counted(count, 'more row')}." if count > 0 else ""


def report(comparison: Comparison | None, *, is_running: bool) -> str:
    if comparison is None:
        return CHOOSE_ENTRANTS
    done, total = len(comparison.results), counted(comparison.run_count, "run")
    if done < comparison.run_count:
        return f"Working through {total}." if is_running else f"Stopped after {done} of {total}."
    causes = [result.breakdown for result in comparison.results if result.breakdown]
    finished = f"Finished {counted(done - len(causes), 'run')}."
    if causes:
        broken = f"{counted(len(causes), 'run')} broke down: {causes[0]}."
        return f"{finished} {broken} In a mean, such a run counts {UNSOLVED_SCORE}."
    return f"{finished} Choose one to watch it."


def with_changes(report: str, changed: list[Program]) -> str:
    names = listed([program.name for program in changed])
    return f"{report} These results are from before your changes to {names}." if names else report


def discard_results(comparison: Comparison) -> Question:
    text = (
        f"It has {counted(len(comparison.results), 'result')}. Save the CSV first to keep a copy."
    )
    return Question("Discard this comparison?", text, "Discard")
