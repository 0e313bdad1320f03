"""Why a program did not get to the end of a case, in plain words."""

import ast
import re
from collections import Counter

from engine.errors import at_place
from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Fault
from engine.lab.course.worlds import BoardWorld, MazeWorld, MouseWorld
from engine.lab.programs import explanations, parsing
from engine.lab.programs.file_text import source_of
from engine.lab.runs import diagnosis
from engine.lab.runs.model import End
from engine.maze.mouse.simulator import Ending
from engine.messages import msg, plural, sentence, sentences

# There is a word for each eighth of a turn.
COMPASS = (
    msg("north"),
    msg("north-east"),
    msg("east"),
    msg("south-east"),
    msg("south"),
    msg("south-west"),
    msg("west"),
    msg("north-west"),
)

FAIR_REPEATS = 8  # A search with headings or costs may expand one cell a few times.
LAST_STEPS = 12  # A mouse that stays in one cell for this many steps is stuck in a loop there.

ENDLESS_LOOP = msg("Is there a loop that never ends?")

_WRONG_PARAMETERS = re.compile(r"TypeError: (\w+)\(\) (?:takes|missing|got)")


def mishap(attempt: Attempt) -> Fault | None:
    ending, cause, place = attempt.end
    match ending:
        case Ending.FINISHED | Ending.GOAL:
            return None
        case Ending.ERROR if has_crashed(attempt):
            message = _crash(attempt.mouse)
        case Ending.ERROR:
            return _unfit_for_the_call(attempt) or Fault(_error(attempt), place=place)
        case Ending.STEP_LIMIT:
            message = _too_many_steps(attempt)
            if was_still_driving(attempt):
                place = None  # The limit may fall on any line, however right that is.
        case Ending.TIME_LIMIT:
            message = _too_much_work(attempt)
        case Ending.WAITING:
            message = _waiting(attempt)
        case Ending.MEMORY_LIMIT:
            message = msg(
                "The program ran out of memory. Is a loop adding to something without end?"
            )
        case Ending.UNKNOWN_COMMAND:
            message = msg(
                "The program sent a command that was not understood: {command}.", command=cause
            )
        case Ending.STOPPED:
            message = msg("The program was stopped before it had finished.")
    return Fault(message, place=place)


def has_crashed(attempt: Attempt) -> bool:
    """Whether the program ended because its mouse drove into a wall."""
    is_crash = attempt.end.cause == "MouseCrashedError"
    return is_crash and isinstance(attempt.world, MouseWorld) and attempt.world.crashes > 0


def _crash(mouse: MouseWorld) -> str:
    if mouse.lattice.room(mouse.spot, mouse.heading, 1):
        return msg("MouseCrashedError: `moveForward` needs a whole number of cells, from 1 up.")
    return msg(
        "MouseCrashedError: The mouse drove into a wall. It was in cell {cell}, facing {way}.",
        cell=mouse.cells[-1],
        way=COMPASS[mouse.heading],
    )


def _error(attempt: Attempt) -> str:
    """Python's name for the error is kept, since the student will meet it again elsewhere."""
    _, cause, place = attempt.end
    file, line = place or ("", 0)
    words = explanations.explanation(cause, source_of(attempt.program, file), line)
    if not words:
        return sentence(diagnosis.in_one_line(cause))
    message = at_place(cause.partition(":")[0], words)
    if attempt.case.call and place is None:
        return sentences(msg("The check could not use what your program gave it."), message)
    return message


def _unfit_for_the_call(attempt: Attempt) -> Fault | None:
    """An error at none of the program's lines is in the call that the case makes afterwards."""
    (_, cause, place), program = attempt.end, attempt.program
    tree = parsing.tree_of(source_of(program, program.main))
    if place or not attempt.case.call or tree is None:
        return None
    functions = parsing.functions_in(tree)
    if name := explanations.undefined_name(cause):
        call = _call_of(name, attempt.case.call)
        message = msg(
            "The check uses `{call}`, but your program does not define `{name}`.",
            call=call,
            name=name,
        )
        meant = name if name in functions else explanations.likest(name, functions)
        if not meant:
            return Fault(message)
        if meant == name:
            cure = msg("Its `def` must not be indented.")
        else:
            cure = msg("Is `{name}` misspelt?", name=meant)
        return Fault(sentences(message, cure), place=(program.main, functions[meant].lineno))
    if (found := _WRONG_PARAMETERS.match(cause)) and (function := functions.get(found[1])):
        call = _call_of(found[1], attempt.case.call)
        own = f"{function.name}({ast.unparse(function.args)})"
        message = msg(
            "TypeError: The check calls `{call}`, but you define `{definition}`. "
            "It needs one parameter for each value in the call.",
            call=call,
            definition=own,
        )
        return Fault(message, place=(program.main, function.lineno))
    return None


def _call_of(name: str, code: str) -> str:
    """Returns the first call of a function as it is written, or else only the name."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
            call = ast.unparse(node)
            return call if len(call) <= diagnosis.LONGEST_CAUSE else name
    return name


def _too_many_steps(attempt: Attempt) -> str:
    world = attempt.world
    if isinstance(world, MouseWorld):
        return _mouse_went_on(world, must_end=not attempt.case.stops_at_goal)
    if isinstance(world, MazeWorld | BoardWorld) and world.expanded:
        return _search_went_on(world)
    return sentences(
        plural(
            "The program was stopped after {count} step.",
            "The program was stopped after {count} steps.",
            world.steps,
        ),
        ENDLESS_LOOP,
    )


def _search_went_on(world: MazeWorld | BoardWorld) -> str:
    count = len(world.expanded)
    if isinstance(world, MazeWorld):
        stopped = plural(
            "The search was stopped after expanding {count} cell.",
            "The search was stopped after expanding {count} cells.",
            count,
        )
    else:
        stopped = plural(
            "The search was stopped after expanding {count} position.",
            "The search was stopped after expanding {count} positions.",
            count,
        )
    ((_, times),) = Counter[object](world.expanded).most_common(1)
    if times <= FAIR_REPEATS:
        return sentences(stopped, msg("That is far more than it needs."))
    circling = plural(
        "It expanded one of them {count} time. It is going round in circles.",
        "It expanded one of them {count} times. It is going round in circles.",
        times,
    )
    return sentences(stopped, circling)


def was_still_driving(attempt: Attempt) -> bool:
    if not isinstance(attempt.world, MouseWorld):
        return False
    return len({stance.cell for stance in attempt.mouse.stances[-LAST_STEPS:]}) > 1


def _mouse_went_on(mouse: MouseWorld, *, must_end: bool) -> str:
    """In a case that is stopped at the goal, a loop without an end is no fault."""
    if must_end:
        stopped = plural(
            "The mouse was still going after {count} step",
            "The mouse was still going after {count} steps",
            mouse.steps,
        )
    else:
        stopped = plural(
            "The mouse had not found the goal after {count} step",
            "The mouse had not found the goal after {count} steps",
            mouse.steps,
        )
    why = diagnosis.reason(End(Ending.STEP_LIMIT), mouse)
    if why == diagnosis.LAPPING:
        why = msg("it had been to the goal, but it kept going")
    whole = sentence(at_place(stopped, why) if why else stopped)
    return sentences(whole, ENDLESS_LOOP) if must_end else whole


def _too_much_work(attempt: Attempt) -> str:
    program = attempt.program
    is_driver = isinstance(attempt.world, MouseWorld) and "API" in source_of(program, program.main)
    if is_driver and attempt.end.cause:
        return msg(
            "The program ran on and on without moving the mouse. "
            "Look for a loop in which nothing changes, so that it can never end."
        )
    return msg(
        "The program ran out of time. Either a loop never ends, or it does far too much work."
    )


def _waiting(attempt: Attempt) -> str:
    if typed := attempt.case.typed:
        return msg(
            "The program is still waiting at `input` after the last line, `{line}`. "
            "It should have ended by then.",
            line=typed[-1],
        )
    return msg("The program is waiting at `input`, but nothing is typed in this step.")
