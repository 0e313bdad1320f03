"""`nobrakes check`: marking a program on a step of the course, in the sandbox."""

import difflib
import json
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from engine.errors import InputError, located, quoted
from engine.formats import archives
from engine.formats.foreign import SOURCE_SUFFIXES
from engine.formats.text import MAX_ZIP_BYTES, check_length, decode
from engine.lab.course.contents import CHAPTERS, STEPS
from engine.lab.course.model import CheckResult, Fault, Marking, Outline, StepCheck
from engine.lab.course.records import CheckRecord
from engine.lab.course.step import ONLY_PYTHON
from engine.lab.programs.built_in import API
from engine.lab.programs.bundle import NO_CODE, Bundle, is_python
from engine.lab.programs.languages import is_compiled
from engine.lab.runs.diagnosis import why_no_verdict
from engine.maze.mouse.simulator import Ending
from nobrakes import check_report, console
from nobrakes.files import read_file
from nobrakes.mouse import programs, sandboxed
from nobrakes.mouse.deno_machine import DenoMachine

LEAST_LIKENESS = 0.5  # of a step that is suggested, from 0 to 1
NEUTRAL_NAME = "my_program.py"
STUCK = "The program ran out of time inside a built-in function, so no check could be finished."


def list_steps(*, as_json: bool) -> None:
    if as_json:
        steps = [{"step": step.name, "title": step.title} for step in STEPS.values()]
        print(json.dumps({"steps": steps}))
    else:
        _print(check_report.contents(CHAPTERS))


def show_step(argument: str, *, as_json: bool) -> None:
    request = _request(argument)
    outline = _marked(request)[0] if request.source else STEPS[request.step].outline
    if as_json:
        name, title, text, starter, _ = outline
        print(json.dumps({"step": name, "title": title, "text": text, "starter": starter}))
    else:
        _print(check_report.assignment(outline))


def check(argument: str, path: str, mains: Sequence[str], seed: int, *, as_json: bool) -> int:
    request = _request(argument)
    program = _program_at(path, mains)
    if is_compiled(program.main) and not (request.source or STEPS[request.step].is_game):
        raise InputError(f"{request.step}: {ONLY_PYTHON}")
    outline, marking = _marked(request._replace(program=program, seed=seed))
    assert marking
    if as_json:
        print(json.dumps(check_report.as_data(outline, marking, seed)))
    else:
        _print(check_report.as_lines(outline, marking, program.main))
    return 0 if marking.is_passed else console.FAILED


def _request(argument: str) -> StepCheck:
    """Returns a check of no program on a step, which is given by its name or by its file."""
    if argument in STEPS:
        return StepCheck(NO_CODE, argument, 0)
    # `Path.is_file` would raise on a very long name.
    if not os.path.isfile(argument):  # noqa: PTH113
        nearest = difflib.get_close_matches(argument.lower(), STEPS, 1, LEAST_LIKENESS)
        guess = f"did you mean {nearest[0]}? " if nearest else ""
        problem = f"there is no step or file {quoted(argument)}"
        raise InputError(f"{problem}; {guess}'nobrakes check' lists the steps")
    with located(argument):
        check_length(content := read_file(argument))
        if "engine.lab.course" not in (source := decode(content)):
            raise InputError("it is not a step; give the step first, and then the program")
    return StepCheck(NO_CODE, argument, 0, source)


def _program_at(argument: str, mains: Sequence[str]) -> Bundle:
    if not argument:
        raise InputError("the program's file has no name")
    path = Path(argument)
    if not os.path.isdir(path):  # noqa: PTH112
        with located(argument):
            content = read_file(path, MAX_ZIP_BYTES)
            is_binary = not archives.is_zip(content) and "\0" in decode(content)
            if is_binary or (path.suffix.lower() in SOURCE_SUFFIXES and not is_compiled(argument)):
                raise InputError("it is not Python, C or C++ source, so it cannot be checked")
    launchable = programs.at(path, mains)
    with located(argument):
        return _with_harmless_name(launchable.code().bundle)


def _with_harmless_name(program: Bundle) -> Bundle:
    """A program that is called random.py or API.py would be imported in place of that module."""
    if is_compiled(program.main):
        return program
    name = program.main.removeprefix(program.home)
    if is_python(name) and name != API and name[:-3] not in sys.stdlib_module_names:
        return program
    files, main = dict(program.files), program.home + NEUTRAL_NAME
    files[main] = files.pop(program.main)
    return Bundle(main, files)


def _marked(request: StepCheck) -> tuple[Outline, Marking | None]:
    """There is a marking if there is a program."""
    with closing(sandboxed.records(DenoMachine(1), [request], CheckRecord)) as records:
        record = next(records)
    if record.lacks_compiler:
        raise console.SetupError(f"there is no mark: {record.breakdown}")
    if record.end is None:
        raise console.SetupError(f"the sandbox broke down, so there is no mark: {record.breakdown}")
    if record.end.ending is Ending.ERROR:
        raise InputError(f"{request.step}: {record.end.cause}")
    console.quote(record.compiler_output)
    outline = record.outline if request.source else STEPS[request.step].outline
    if outline is None:
        raise InputError(f"{request.step}: it never finished loading")
    if record.end.ending is Ending.TIME_LIMIT:
        unfinished = (CheckResult(title, 0, most, Fault(STUCK)) for title, most in outline.checks)
        return outline, Marking(tuple(unfinished), why_no_verdict(request.program, record.end))
    return outline, record.marking


def _print(lines: Sequence[str]) -> None:
    for line in lines:
        console.result(line)
