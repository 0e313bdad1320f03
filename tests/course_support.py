"""Running a step's checks and trials under CPython, with the stand-in for the sandbox."""

import time

from engine.lab.course.contents import STEPS
from engine.lab.course.model import StepCheck, Trial
from engine.lab.course.records import CheckRecord, TrialRecording
from engine.lab.programs.bundle import Bundle
from engine.lab.runs import protocol
from engine.lab.worker import running
from engine.wire import encode
from nobrakes.files import resource
from tests.stand_in_sandbox import StandInSandbox


def marked(name, code, seed=1):
    return made(CheckRecord(StepCheck(STEPS[name].program(code), name, seed))).marking


def marked_on_own(source, code):
    """`source` is the text of a teacher's own step."""
    program = Bundle("main.py", {"main.py": code.encode()})
    return made(CheckRecord(StepCheck(program, "own", 1, source))).marking


def tried(name, code, case=None):
    step = STEPS[name]
    return made(TrialRecording(Trial(step.program(code), case or step.example, 1)))


def with_mistake(step, mistake):
    code = step.answer
    for right, wrong in mistake.example:
        assert right in code
        code = code.replace(right, wrong)
    return code


def made(record):
    replies, job = [], protocol.Job(record.run, resource("mice/API.py"), False, False)
    running.handle(encode(job), replies.append, StandInSandbox(), time.monotonic)
    for reply in replies[1:]:
        record.hear(protocol.read_reply(reply))
    return record
