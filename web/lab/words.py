"""The words that the lab's modes share. Most say how a run went."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.formats.text import listed_briefly
from engine.lab.grading.step_results import StepResult
from engine.lab.programs.bundle import Program
from engine.lab.programs.bundle_record import MOST_FILES
from engine.lab.runs.courses import MazeSet
from engine.lab.runs.model import RunRules
from engine.lab.runs.results import LIMIT_NAMES, PassMark, RunResult
from engine.lab.timing.contests import Contest, clock_face
from engine.maze.mouse.simulator import Ending
from engine.messages import capitalised, msg, msg_in, numeral, plural, sentences
from engine.retouched import without_full_stop
from web.lab import robot_words as robots
from web.shell.words import Question

# Translators: A run has no verdict, since its failure may be no fault of the program's.
UNDECIDED = msg("Undecided")
NO_OWN_MAZES = msg(
    "None of your own mazes is chosen. Open a zip of them, or choose in the gallery."
)
NOT_RUN = msg("Not run yet")
UNNAMED = "program"  # A name is saved, so it is the same in every language.
NO_SUCH_HIDDEN_MAZE = msg("that hidden maze has been removed, or its class is in another browser")
NO_ASSIGNMENT, EARLIER_CLASS = msg("No assignment"), msg("An earlier class")
NO_SUCH_ASSIGNMENT = msg("That assignment is not in this browser. Ask for its link or its file.")
# These contests' scores are in seconds too, but are not a run's time.
_MEAN_HEADINGS = MappingProxyType(
    {
        Contest.APEC: msg("Mean APEC 2009 score"),
        Contest.APEC_2021: msg("Mean APEC 2021 score"),
        Contest.IEEE: msg("Mean IEEE score"),
    }
)
ENDINGS: MappingProxyType[Ending | None, str] = MappingProxyType(
    {
        Ending.FINISHED: msg_in("how a run ended", "the program ended"),
        Ending.GOAL: msg_in("how a run ended", "stopped at the goal"),
        **LIMIT_NAMES,
        Ending.UNKNOWN_COMMAND: msg_in("how a run ended", "unknown command"),
        Ending.ERROR: msg_in("how a run ended", "error"),
        Ending.STOPPED: msg_in("how a run ended", "stopped"),
        Ending.WAITING: msg_in("how a run ended", "waiting for input"),
        None: msg_in("how a run ended", "broke down"),
    }
)


def figure(number: float | None) -> str:
    return "–" if number is None else numeral(number, ".15g")


def seconds(time: float | None) -> str:
    return "–" if time is None else clock_face(time)


def score(number: float | None, rules: RunRules) -> str:
    """The score is a time if the rules rank by time."""
    return seconds(number) if rules.timing else figure(number)


def mean_heading(rules: RunRules) -> str:
    if not rules.timing:
        return msg("Mean score")
    return _MEAN_HEADINGS.get(rules.timing.contest, msg("Mean time"))


def seed(number: int) -> str:
    return msg("Seed {seed}", seed=number)


def out_of_range(number: int, allowed: range) -> str:
    return msg(
        "The options were not changed: {number} is not from {least} to {most:,}.",
        number=number,
        least=allowed[0],
        most=allowed[-1],
    )


def maze_set(which: MazeSet, size: int) -> str:
    if which is MazeSet.GRADED:
        return msg("Graded set ({size})", size=size)
    if which is MazeSet.OWN:
        return msg("Your mazes ({size})", size=size)
    if which is MazeSet.NEW:
        return plural("{count} new contest maze", "{count} new contest mazes", size)
    return plural("{count} contest maze", "{count} contest mazes", size)


def limits(rules: RunRules) -> str:
    options, runs = rules.options, rules.options.last_run
    steps = plural("{count:,} step", "{count:,} steps", options.max_steps)
    facts = [
        plural(
            "Each run has {steps} and {count} second of work.",
            "Each run has {steps} and {count} seconds of work.",
            round(rules.seconds),
            steps=steps,
        )
    ]
    if runs == 1:
        facts.append(msg("It ends at the goal."))
    elif runs:
        facts.append(msg("It ends on arrival number {number}.", number=runs))
    if options.reset_on_arrival:
        facts.append(msg("It is reset on arrival."))
    if options.reset_at:
        facts.append(msg("It is reset at step {step}.", step=options.reset_at))
    if options.count_cells:
        facts.append(msg("It counts distance in cells."))
    if rules.timing:
        facts.append(robots.timing(rules.timing))
    return sentences(*facts)


def verdict(result: RunResult, target: PassMark | None) -> str:
    if result.is_too_late:
        return msg("Out of runs or time")
    if not result.reached:
        is_plain_miss = result.ended is Ending.FINISHED
        return msg("Missed the goal") if is_plain_miss else capitalised(ENDINGS[result.ended])
    if target is None:
        return msg("Reached")
    return msg("Passed") if result.passes(target) else msg("Over the target")


def percentage(share: float) -> str:
    """Only the whole is called 100%."""
    return numeral(min(share, 0.99) if share < 1 else 1, ".0%")


def checks_passed(result: StepResult) -> str:
    if not result.checks:
        return msg("No marks")
    if result.passes():
        return msg("Passed")
    passed = sum(check.is_passed for check in result.checks)
    return plural(
        "{passed} of {count} check", "{passed} of {count} checks", len(result.checks), passed=passed
    )


def open_without(files: Sequence[str]) -> Question:
    text = msg(
        "A saved program may have {most} files and 1 MB, and no name that begins with a dot. "
        "It would be run, exported and handed in incomplete.",
        most=MOST_FILES,
    )
    title = msg("Open it without {files}?", files=listed_briefly(files))
    return Question(title, text, msg("Open it anyway"))


def no_worker(cause: str) -> str:
    return msg("No program could be run: {cause}.", cause=cause)


def no_compiler(cause: str) -> str:
    return msg("C and C++ could not be run: {cause}.", cause=without_full_stop(cause))


def compiling(report: str) -> str:
    return sentences(report, msg("Compiling C or C++ first."))


def copy_of(name: str) -> str:
    return f"my {name}"


def built_in(program: Program) -> str:
    return msg("{name} (built in)", name=program.name)


def grade_on_correction(title: str) -> Question:
    text = msg(
        "The class for {title} was begun on another version of the assignment. "
        "Runs that the change does not affect are kept.",
        title=title,
    )
    return Question(msg("Grade on this version?"), text, msg("Use this version"))


def delete_assignment(title: str) -> Question:
    text = msg(
        "Its link or its file would bring it back. Your program stays, and so do any grades."
    )
    return Question(msg("Delete {name}?", name=title), text, msg("Delete"))
