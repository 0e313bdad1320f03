"""The words that the lab's modes share. Most say how a run went."""

from types import MappingProxyType

from engine.formats.text import counted
from engine.lab.grading.step_results import StepResult
from engine.lab.programs.bundle import Program
from engine.lab.runs.courses import MazeSet
from engine.lab.runs.model import RunRules
from engine.lab.runs.results import PassMark, RunResult
from engine.lab.timing.contests import Contest, clock_face
from engine.maze.mouse import scoring
from engine.maze.mouse.simulator import Ending
from engine.messages import listed
from web.lab import robot_words as robots
from web.shell.words import Question

NO_OWN_MAZES = "None of your own mazes is chosen. Open a zip of them, or choose in the gallery."
NOT_RUN, UNNAMED, YOUR_MAZE = "Not run yet", "program", "Your maze"
NO_SUCH_HIDDEN_MAZE = "that hidden maze has been removed, or its class is in another browser"
NO_ASSIGNMENT, EARLIER_CLASS = "No assignment", "An earlier class"
NO_SUCH_ASSIGNMENT = "That assignment is not in this browser. Ask for its link or its file."
# These contests' scores are in seconds too, but are not a run's time.
_HEADINGS = MappingProxyType(
    {
        Contest.APEC: "APEC 2009 score",
        Contest.APEC_2021: "APEC 2021 score",
        Contest.IEEE: "IEEE score",
    }
)
ENDINGS: MappingProxyType[Ending | None, str] = MappingProxyType(
    {
        Ending.FINISHED: "the program ended",
        Ending.GOAL: "stopped at the goal",
        Ending.STEP_LIMIT: "step limit",
        Ending.TIME_LIMIT: "time limit",
        Ending.MEMORY_LIMIT: "memory limit",
        Ending.UNKNOWN_COMMAND: "unknown command",
        Ending.ERROR: "error",
        Ending.STOPPED: "stopped",
        Ending.WAITING: "waiting for input",
        None: "broke down",
    }
)


def figure(number: float | None) -> str:
    return "–" if number is None else scoring.figure(number)


def seconds(time: float | None) -> str:
    return "–" if time is None else clock_face(time)


def score(number: float | None, rules: RunRules) -> str:
    """The score is a time if the rules rank by time."""
    return seconds(number) if rules.timing else figure(number)


def score_heading(rules: RunRules) -> str:
    return _HEADINGS.get(rules.timing.contest, "Time") if rules.timing else "Score"


def mean_heading(rules: RunRules) -> str:
    heading = score_heading(rules)
    return f"Mean {heading.lower() if heading.istitle() else heading}"


def seed(number: int) -> str:
    return f"Seed {number}"


def out_of_range(number: int, allowed: range) -> str:
    return f"The options were not changed: {number} is not from {allowed[0]} to {allowed[-1]:,}."


def maze_set(which: MazeSet, size: int) -> str:
    names = {MazeSet.GRADED: "Graded set", MazeSet.OWN: "Your mazes"}
    kind = "new contest mazes" if which is MazeSet.NEW else "contest mazes"
    return f"{names[which]} ({size})" if which in names else f"{size} {kind}"


def limits(rules: RunRules) -> str:
    options, runs = rules.options, rules.options.last_run
    steps = "1 step" if options.max_steps == 1 else f"{options.max_steps:,} steps"
    clauses = [f"Each run has {steps} and {counted(round(rules.seconds), 'second')} of work"]
    if runs:
        clauses.append("ends at the goal" if runs == 1 else f"ends on arrival number {runs}")
    if options.reset_on_arrival:
        clauses.append("is reset on arrival")
    if options.reset_at:
        clauses.append(f"is reset at step {options.reset_at}")
    if options.count_cells:
        clauses.append("counts distance in cells")
    timing = f" {robots.timing(rules.timing)}" if rules.timing else ""
    return f"{listed(clauses)}.{timing}"


def verdict(result: RunResult, target: PassMark | None) -> str:
    if result.is_too_late:
        return "Out of runs or time"
    if not result.reached:
        is_plain_miss = result.ended is Ending.FINISHED
        return "Missed the goal" if is_plain_miss else ENDINGS[result.ended].capitalize()
    if target is None:
        return "Reached"
    return "Passed" if result.passes(target) else "Over the target"


def percentage(share: float) -> str:
    """Only the whole is called 100%."""
    return f"{min(share, 0.99) if share < 1 else 1:.0%}"


def checks_passed(result: StepResult) -> str:
    if not result.checks:
        return "No marks"
    passed = sum(check.is_passed for check in result.checks)
    return "Passed" if result.passes() else f"{passed} of {counted(len(result.checks), 'check')}"


def no_worker(cause: str) -> str:
    return f"No program could be run: {cause}."


def no_compiler(cause: str) -> str:
    return f"C and C++ could not be run: {cause.removesuffix('.')}."


def compiling(report: str) -> str:
    return f"{report} Compiling C or C++ first."


def copy_of(name: str) -> str:
    return f"my {name}"


def built_in(program: Program) -> str:
    return f"{program.name} (built in)"


def grade_on_correction(title: str) -> Question:
    text = (
        f"The class for {title} was begun on another version of the assignment. "
        "Runs that the change does not affect are kept."
    )
    return Question("Grade on this version?", text, "Use this version")


def delete_assignment(title: str) -> Question:
    text = "Its link or its file would bring it back. Your program stays, and so do any grades."
    return Question(f"Delete {title}?", text, "Delete")
