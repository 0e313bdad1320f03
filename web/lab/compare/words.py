"""Comparing programs."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.formats.text import counted, listed_briefly
from engine.lab.grading.comparison import Comparison, Summary
from engine.lab.grading.head_to_head import Change, HeadToHead, Outcome
from engine.lab.grading.score_grid import Placing
from engine.lab.programs.bundle import Program
from engine.lab.runs.model import RunRules
from engine.lab.runs.race import MOST_ENTRIES
from engine.lab.runs.results import RunResult
from engine.lab.timing.worth import Worth
from engine.maze.mouse.scoring import UNSOLVED_SCORE
from engine.maze.mouse.simulator import Ending
from engine.messages import listed
from web.lab import robot_words as robots
from web.lab.words import ENDINGS, mean_heading, score, seconds, seed
from web.shell.words import Question

HEADING = "Compare programs"
PLOT = "Plot of the scores"
MAZE = "Maze"
CHOOSE_ENTRANTS = "A lower score is better. Options can rank the mice by time instead."
OLD_IEEE_SCORES = "These scores are from before a crash ended a run under the IEEE rules."
NO_ENTRANTS = "Choose at least one mouse."
NOTHING_TO_RUN = "Nothing has changed, so every run has been made already."
NO_RUN = "no run"
MINUS = "\N{MINUS SIGN}"
TOO_MANY_RECORDINGS = f"None was entered: a comparison has {MOST_ENTRIES} recordings at most."
WORKING_OUT = "Timing its moves again…"
NO_TRACKS = "This comparison was saved without its moves. Discard it and run it again."
_OUTCOMES = MappingProxyType(
    {
        Outcome.BETTER: "better",
        Outcome.TIED: "tied",
        Outcome.WORSE: "worse",
        Outcome.ONLY_NEW_SOLVES: "fixed",
        Outcome.ONLY_OLD_SOLVES: "broken",
        Outcome.BOTH_FAIL: "failed",
    }
)
_WHO_FAILS = MappingProxyType(
    {
        Outcome.ONLY_NEW_SOLVES: "only old fails",
        Outcome.ONLY_OLD_SOLVES: "only new fails",
        Outcome.BOTH_FAIL: "by both",
    }
)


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


def not_recorded(recording: str, maze: str) -> str:
    return f"{recording} has no recorded run on {maze}"


def same_mazes(comparison: Comparison) -> str:
    return f"The same mazes ({len(comparison.courses)})"


def means(comparison: Comparison) -> str:
    heading, shared = mean_heading(comparison.rules), len(comparison.shared_courses)
    return f"{heading} on {counted(shared, 'shared maze')}" if comparison.blanks else heading


def reached(summary: Summary) -> str:
    return f"Reached {summary.reached} of {summary.runs}"


def progress(comparison: Comparison) -> str:
    return f"{len(comparison.results)} of {counted(comparison.run_count, 'run')}"


def verdict(comparison: Comparison, placings: Sequence[Placing]) -> tuple[str, str]:
    """Returns a title, and a line to go under it."""
    if not placings:
        return "No means", "No maze has a run by every mouse"
    rules = comparison.rules
    text = f"{mean_heading(rules)} {score(placings[0].summary.mean_score, rules)}"
    names = [comparison.programs[each.program].name for each in placings if each.rank == 1]
    if not any(each.summary.reached for each in placings):
        return "No goal was reached", text
    if placings[0].summary.reached < placings[0].summary.runs:
        text += f", with {UNSOLVED_SCORE} for each failure"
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
        if is_running or comparison.is_scoring:
            return f"Working through {total}."
        return f"Stopped after {done} of {total}."
    causes = [result.breakdown for result in comparison.results.values() if result.breakdown]
    finished = f"Finished {counted(done - len(causes), 'run')}."
    if causes:
        broken = f"{counted(len(causes), 'run')} broke down: {causes[0]}."
        return f"{finished} {broken} In a mean, such a run counts {UNSOLVED_SCORE}."
    return f"{finished} Choose a score to watch its run."


def with_changes(report: str, changed: list[Program]) -> str:
    names = listed([program.name for program in changed])
    return f"{report} These results are from before your changes to {names}." if names else report


def discard_results(last: Comparison, new: Comparison | None) -> Question:
    text = f"It has {counted(len(last.results), 'result')}. Save the CSV first to keep a copy."
    if new and new.results:
        text = (
            f"The next one keeps {len(new.results)} of its {counted(len(last.results), 'result')}."
        )
        text += " Save the CSV first to keep the rest."
    kept = new.recorded if new else {}
    if lost := [p.name for p in last.programs if p.id in last.recorded and p.id not in kept]:
        text += f" You would have to open {listed_briefly(lost)} again."
    return Question("Discard this comparison?", text, "Discard")


def difference(by: float, rules: RunRules) -> str:
    return f"{'+' if by > 0 else MINUS}{score(abs(by), rules)}"


def _amount(by: float, rules: RunRules) -> str:
    return f"{seconds(abs(by))} s" if rules.timing else score(round(abs(by), 2), rules)


def on_average(pair: HeadToHead, new: str, rules: RunRules) -> str:
    solved = Outcome.BETTER, Outcome.TIED, Outcome.WORSE
    count, mean = pair.mazes(*solved), pair.mean(*solved)
    if not count:
        return "No maze has been solved by both." if pair.changes else "No maze has both runs."
    mazes = counted(count, "maze") + (" that both solve" if count < len(pair.changes) else "")
    if count == pair.mazes(Outcome.TIED):
        return f"They tie on the {mazes}." if count == 1 else f"They tie on all {mazes}."
    if (mean if rules.timing else round(mean, 2)) == 0:
        return f"They are level on average, over {mazes}."
    verdict = "better" if mean < 0 else "worse"
    return f"{new} is {_amount(mean, rules)} {verdict} on average, over {mazes}."


def tally(pair: HeadToHead, outcome: Outcome, rules: RunRules) -> tuple[str, str]:
    """Returns what a count of mazes is called, and a line to go under it."""
    if outcome in (Outcome.BETTER, Outcome.WORSE) and pair.mazes(outcome):
        return _OUTCOMES[outcome], f"mean {_amount(pair.mean(outcome), rules)}"
    return _OUTCOMES[outcome], _WHO_FAILS.get(outcome, "")


def setback(change: Change, rules: RunRules) -> str:
    return difference(change.by, rules) if change.outcome is Outcome.WORSE else "fails"


def watch_setback(new: str, maze: str, loss: str) -> str:
    return f"{maze} {loss}: watch {new}"


def entered(names: Sequence[str], strays: Sequence[str], others: Sequence[str]) -> str:
    said = [f"Entered {listed_briefly(names)}."]
    if strays:
        said.append(f"Left out {listed_briefly(strays)}, with no run on these mazes.")
    if others:
        said.append(f"Only recordings were opened, and not {listed_briefly(others)}.")
    return " ".join(said)


def use_own_mazes(names: Sequence[str], count: int, last: Comparison | None) -> Question:
    text = f"There is no run by {listed_briefly(names)} on any of the mazes here."
    if last and last.results:
        text += (
            f" This would discard the comparison, which has {counted(len(last.results), 'result')}."
        )
    return Question(f"Use the {counted(count, 'recorded maze')} instead?", text, "Change mazes")


def not_on_these_mazes(names: Sequence[str]) -> str:
    return (
        f"There is no run by {listed_briefly(names)} on those mazes."
        " Choose the same mazes again, or leave that mouse out."
    )


def timed_so_far(worth: Worth, total: int) -> str:
    return f"{worth.mazes} of {counted(total, 'maze')} so far."


def saved_seconds(saved: float) -> str:
    return f"{seconds(saved)} s"
