"""Comparing programs."""

from collections.abc import Sequence

from engine.formats.text import counted, listed, listed_briefly
from engine.lab.grading.comparison import Comparison, Summary
from engine.lab.grading.score_grid import Placing
from engine.lab.programs.bundle import Program
from engine.lab.runs.model import RunRules
from engine.lab.runs.results import RunResult
from engine.maze.mouse.scoring import UNSOLVED_SCORE
from engine.maze.mouse.simulator import Ending
from web.lab import robot_words as robots
from web.lab.words import ENDINGS, mean_heading, score, seed
from web.shell.words import Question

HEADING = "Compare programs"
PLOT = "Plot of the scores"
MAZE = "Maze"
CHOOSE_ENTRANTS = "A lower score is better. Options can rank the mice by time instead."
NO_ENTRANTS = "Choose at least one mouse."


def ideal_heading(rules: RunRules) -> str:
    return "Line to beat" if rules.timing else "All-knowing"


def sorted_by(heading: str, *, is_descending: bool) -> str:
    return f"{heading}, highest first" if is_descending else f"{heading}, lowest first"


def ending(result: RunResult) -> str:
    """Says how a run ended, unless it reached the goal and ended as usual."""
    if result.is_too_late:
        return "too late"
    if result.ended in (Ending.FINISHED, Ending.GOAL):
        return "" if result.reached else "missed"
    return ENDINGS[result.ended]


def watch(program: str, maze: str, figure: str, ending: str, *, is_best: bool) -> str:
    remarks = filter(None, (figure, ending, "the best" if is_best else ""))
    return f"Watch {program} on {maze}: {', '.join(remarks)}"


def not_run(program: str, maze: str) -> str:
    return f"{program} has not run on {maze}"


def reached(summary: Summary) -> str:
    return f"Reached {summary.reached} of {summary.runs}"


def progress(comparison: Comparison) -> str:
    return f"{len(comparison.results)} of {counted(comparison.run_count, 'run')}"


def verdict(comparison: Comparison, placings: Sequence[Placing]) -> tuple[str, str]:
    """Returns a title, and a line to go under it."""
    rules = comparison.rules
    text = f"{mean_heading(rules)} {score(placings[0].summary.mean_score, rules)}"
    names = [comparison.programs[each.program].name for each in placings if each.rank == 1]
    if not any(each.summary.reached for each in placings):
        return "No goal was reached", text
    if len(placings) == 1:
        return names[0], text
    if len(names) > 1:
        return f"{listed_briefly(names)} tie", text
    return f"{names[0]} is best", text


def subtitle(comparison: Comparison) -> str:
    timing = comparison.rules.timing
    return seed(comparison.seed) + (f" · {robots.briefly(timing)}" if timing else "")


def more_rows(count: int) -> str:
    return f"The CSV has {counted(count, 'more maze')}." if count > 0 else ""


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
    return f"{finished} Choose a score to watch its run."


def with_changes(report: str, changed: list[Program]) -> str:
    names = listed([program.name for program in changed])
    return f"{report} These results are from before your changes to {names}." if names else report


def discard_results(comparison: Comparison) -> Question:
    text = (
        f"It has {counted(len(comparison.results), 'result')}. Save the CSV first to keep a copy."
    )
    return Question("Discard this comparison?", text, "Discard")
