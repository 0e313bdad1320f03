"""The words of the course's screens. A step's own words are in its file."""

from types import MappingProxyType
from typing import Any

from engine.errors import quoted
from engine.grid import Square
from engine.lab.course.records import TrialPlayback
from engine.lab.programs.languages import Language
from engine.lab.runs.record import RunRecord
from engine.messages import msg, msg_in, phrases, plural, sentence, sentences
from web.lab.words import no_compiler, no_worker
from web.lab.workbench.layout import Side
from web.shell.words import Question

COURSE, HOMEWORK = msg("Course"), msg("Homework")
START, CONTINUE = msg_in("course", "Start"), msg("Continue")
NEXT, FINISH = msg("Next"), msg_in("course", "Finish")
PASSED, FAILED, BEGUN = msg("passed"), msg("failed"), msg("begun")
PASSED_WITH_ANSWER = msg("passed after seeing the answer")
SIDES = MappingProxyType(
    {
        Side.TASK: msg_in("of a step of the course", "Task"),
        Side.CODE: msg("Code"),
        Side.MAZE: msg_in("tab of the course", "Board"),
        Side.DETAILS: msg("Output"),
    }
)
COLOURS = MappingProxyType(
    {
        "violet": msg_in("in a search", "Expanded"),
        "yellow": msg_in("in a search", "Waiting"),
        "green": msg("Your route"),
    }
)
EXPECTED, RIGHT_NUMBER = msg("Expected"), msg("Should be")
# The editor suggests these after `maze.` and `board.`. Each has a name, a signature and help.
PROP_NAMES = MappingProxyType(
    {
        "maze": (
            (
                "neighbours",
                "(cell)",
                msg("The cells that are one step away, with no wall between."),
            ),
            ("start", "", msg("The cell where a route begins, as (x, y).")),
            ("goal", "", msg("The cell to reach, as (x, y).")),
            ("width", "", msg("The number of cells from left to right.")),
            ("height", "", msg("The number of cells from bottom to top.")),
        ),
        "board": (
            ("has_wall", "(square, direction)", msg("Whether that side of a square has a wall.")),
            ("moves", "(position)", msg("Each move that can be made, with the position after it.")),
            ("start", "", msg("The first position: a square for each robot, with red first.")),
            ("goal", "", msg("The square that red must reach, as (row, column).")),
            ("width", "", msg("The number of columns.")),
            ("height", "", msg("The number of rows.")),
        ),
    }
)

NOT_CHECKED, CHECKING, COMPILING = msg("Not checked"), msg("Checking…"), msg("Compiling…")
STEP_PASSED, PASSED_BEFORE = msg("Step passed!"), msg("You have passed this step")
PRESS_RUN = msg("Press Run to check your code, and to watch it work.")
RUN_FIRST = msg("Press Run first. Each check then shows its case.")
THIS_CHECK_PASSED = msg("This check passed.")
STOPPED = msg("The check was stopped before it was done. Press Run to try again.")
STUCK = msg(
    "The program got stuck inside one of Python’s own functions, so no check could finish. "
    "Look for a huge number or a huge list, as in `10 ** 10 ** 10`."
)
RAN_TO_THE_END = msg("The program ran on to its end.")

MODEL_ANSWER, OURS, YOURS = msg("Model answer"), msg("One way to do it"), msg("Your code")
ABOUT_THE_ANSWER = msg("Your own code has not been changed.")
ANSWER_COPIED = msg("Copied the model answer.")
SHOW_ANSWER = Question(
    msg("Show the model answer?"),
    msg("Your progress will note that you saw it, and so will any homework that you hand in."),
    msg("Show it"),
)
EXPECTED_SCREEN, YOUR_SCREEN = msg("The screen expected"), msg("Your game’s screen")
DIFFERS, EMPTY_LINE = msg("This line differs."), msg("(an empty line)")

START_AGAIN = Question(
    msg("Start this step again?"),
    msg("The starting code replaces yours, which cannot be brought back."),
    msg("Start again"),
)
STARTED_AGAIN = msg("This is the starting code.")
SWAPPED = msg("This is another version of your code, from an import. Press again to go on round.")
ONLY_PYTHON = msg(
    "This step takes only Python, so your code stays as it was. The two games take C and C++."
)
WHICH_STEP = msg("Go to the step that this file is for, and open it there.")


def so_far(passed: int, steps: int) -> str:
    return plural(
        "{passed} of {count} step passed", "{passed} of {count} steps passed", steps, passed=passed
    )


def chapter(number: int, title: str) -> str:
    return msg_in("chapter", "{number}. {title}", number=number, title=title)


def held_back(title: str, homework: str) -> str:
    return msg(
        "“{title}” starts from the answer to “{homework}”, which is your homework. "
        "Pass that first, or open its model answer.",
        title=title,
        homework=homework,
    )


def no_such_step(name: str) -> str:
    return msg("The course has no step {name}. These are the steps that it has.", name=quoted(name))


def place(chapter_title: str, number: int, steps: int) -> str:
    return msg(
        "{chapter} · step {number} of {steps}", chapter=chapter_title, number=number, steps=steps
    )


def set_in(title: str) -> str:
    return msg("Back to your homework, {title}", title=title)


def hint_button(shown: int, hints: int) -> str:
    if shown == hints:
        return ""
    return msg("Hint {number} of {hints}", number=shown + 1, hints=hints) if shown else msg("Hint")


def with_state(title: str, *facts: str) -> str:
    return phrases((title, *facts))


def with_stop(phrase: str) -> str:
    return phrase if not phrase or phrase.endswith("…") else sentence(phrase)


def not_yet(check_title: str) -> str:
    return msg("Not yet: {check}", check=check_title)


def same_lines(count: int) -> str:
    return plural(
        "# … {count} line that is the same on both sides",
        "# … {count} lines that are the same on both sides",
        count,
    )


def tally(passed: int, checks: int) -> str:
    return plural(
        "{passed} of {count} check passed",
        "{passed} of {count} checks passed",
        checks,
        passed=passed,
    )


def points(earned: float, out_of: float) -> str:
    return msg_in("points", "{earned:g} of {out_of:g}", earned=round(earned, 2), out_of=out_of)


def points_in_all(earned: float, out_of: float) -> str:
    return plural(
        "{earned:g} of {count:g} point in all",
        "{earned:g} of {count:g} points in all",
        out_of,
        earned=round(earned, 2),
    )


def square(playback: TrialPlayback, place_on_board: Square) -> str:
    recording = playback.recording
    name = recording.world.place_name(place_on_board)
    if text := playback.text_on(place_on_board):
        where = msg("At {place}, marked {text}.", place=name, text=text)
    else:
        where = msg("At {place}.", place=name)
    return sentences(where, recording.grid.walls_in_words(place_on_board))


def visit(step: int | None) -> str:
    if step is None:
        return msg("The program never gets there.")
    return msg("Reached at step {step}.", step=step)


def replace_code(name: str) -> Question:
    text = msg("The code that this step has now cannot be brought back.")
    return Question(msg("Replace your code with {name}?", name=name), text, msg("Replace"))


def opened(name: str) -> str:
    return msg("Opened {name}. Press Run to check it.", name=name)


def taken_for(name: str, language: Language) -> str:
    return msg(
        "Opened {name}. A game’s language is told from its text, and this is taken for {language}.",
        name=name,
        language=language,
    )


def breakdown(record: RunRecord[Any]) -> str:
    return (no_compiler if record.lacks_compiler else no_worker)(record.breakdown)


def not_text(name: str) -> str:
    return msg("{name} is not text, so your code stays as it was.", name=quoted(name))
