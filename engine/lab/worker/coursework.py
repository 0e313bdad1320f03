"""The course's jobs: a trial for the debugger, and the check of a step, one case after another."""

import ast
from collections.abc import Callable
from typing import TypeAlias

from engine.errors import InputError
from engine.lab.course import marking, step_file
from engine.lab.course.attempt import Attempt
from engine.lab.course.contents import step_named
from engine.lab.course.model import Case, Marking, Outline, StepCheck, Trial
from engine.lab.course.step import ONLY_PYTHON
from engine.lab.course.terminal_text import without_codes
from engine.lab.course.worlds import CaseWorld, GameWorld, world_for
from engine.lab.course.worlds.games import TYPED
from engine.lab.programs.built_in import API
from engine.lab.programs.languages import is_compiled
from engine.lab.runs import protocol
from engine.lab.runs.model import End, Report
from engine.lab.runs.transcriber import LOG_SHOWN
from engine.lab.worker import causes
from engine.lab.worker.session import WORK_A_SECOND, Rig, Session
from engine.maze.mouse.simulator import Ending
from engine.messages import msg
from engine.wire import encode

# Making a case and clearing the sandbox is no work of the program's, but the clock must allow it.
SECONDS_A_CASE = 0.05
CHARACTERS_A_LINE = 10  # A game's output is charged by length too, so a flood soon ends.
MOST_LINES_PUT_OFF = 10  # A game that reads all its input first gets the work of so many lines.

Send: TypeAlias = Callable[[tuple[object, ...]], None]


def handle(rig: Rig, run: Trial | StepCheck, send: Send) -> None:
    if isinstance(run, Trial):
        _run(rig, run, world_for(run.case), send, draws=True)
        return
    checker = _Checker(rig._replace(reports_every_step=False), run, send)
    end = End(Ending.FINISHED)
    if run.source:
        try:
            _mark_own_step(run, checker, send)
        except InputError as error:
            end = End(Ending.ERROR, str(error))
    else:
        send(marking.mark(step_named(run.step), run.seed, checker.attempt))
    send(Report([], end=end))


def _mark_own_step(check: StepCheck, checker: "_Checker", send: Send) -> None:
    def send_if_sound(message: Outline | Marking) -> None:
        if protocol.read_reply(encode(message)) is None:
            raise InputError(msg("a title, a message, a number or a case in it has the wrong type"))
        send(message)

    with step_file.blamed():
        step = step_file.read(check.source)
        send_if_sound(step.outline)
        if is_compiled(check.program.main) and not step.is_game:
            raise InputError(ONLY_PYTHON)
        if check.program.files:
            send_if_sound(marking.mark(step, check.seed, checker.attempt))


class _Checker:
    def __init__(self, rig: Rig, check: StepCheck, send: Send) -> None:
        self._rig, self._check, self._send = rig, check, send
        self._seconds = 0.0  # the work of the cases so far

    def attempt(self, case: Case) -> Attempt:
        program, world, reports = self._check.program, world_for(case), list[Report]()

        def hear(report: Report) -> None:
            reports.append(report)
            self._send(Report([], seconds=self._seconds + report.seconds))

        trial = Trial(program, case, self._check.seed, is_detailed=False, slowdown=1)
        value = _read_value(_run(self._rig, trial, world, hear, draws=False))
        last = reports[-1]
        assert last.end
        self._seconds += last.seconds + SECONDS_A_CASE
        printed = "".join(stretch.log for stretch in last.stretches)
        return Attempt(program, case, world, last.end, value, printed, last.seconds)


class _GameSession(Session):
    """What a text game writes is its screen, and not commands."""

    _run: Trial
    _world: GameWorld
    _has_input_ended = False

    def _write(self, text: str) -> None:
        self._lines_written += 1 + len(text) // CHARACTERS_A_LINE
        self._world.write(text)
        self._transcriber.log(without_codes(text[-LOG_SHOWN:]))

    def _end(self, end: End) -> None:
        """A game may well end with `exit(1)`, which is no fault."""
        super()._end(End(Ending.FINISHED) if causes.is_by_exit(end.cause) else end)

    def _has_console(self) -> bool:
        return True

    def _read_console(self) -> str:
        allowance = self._run.seconds * WORK_A_SECOND
        if self._run.case.ends_input and not (self._typed or self._has_input_ended):
            # It may have put off all its work until now.
            self._has_input_ended = True
            self._most_work += allowance * min(self._world.steps, MOST_LINES_PUT_OFF)
            return ""
        if line := super()._read_console():
            self._most_work = self._work + allowance
            self._obey(f"{TYPED} {line}")
        return line


def _run(
    rig: Rig, trial: Trial, world: CaseWorld, send: Callable[[Report], object], *, draws: bool
) -> str:
    case, program, kind = trial.case, trial.program, Session
    if isinstance(world, GameWorld):
        kind = _GameSession
        path = program.home + world.file_name
        if world.replaces_own_file or path not in program.files:
            program = program.with_files({path: case.layout.encode()})
    else:  # The props speak through our API.py, so it must be the one that is imported.
        program = program.with_files({program.home + API: rig.api})
    task = {"props": world.props(), "call": case.call, "draws": draws, "is_game": kind != Session}
    return kind(rig, trial._replace(program=program), world, send).run(task)


def _read_value(text: str) -> object:
    """The program shares an interpreter with whatever wrote the text, so it could be anything."""
    try:
        return ast.literal_eval(text)
    except (MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
        return None
