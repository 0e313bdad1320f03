"""What a teacher sets: mazes with a target, or steps of the course. It goes as a file or a link."""

import json
import math
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple, Self

from engine.errors import InputError, quoted
from engine.formats import codes
from engine.formats.identity import fingerprint
from engine.formats.shapes import shaped
from engine.formats.text import as_title, decode
from engine.formats.versions import (
    DoesNotFitError,
    Format,
    JsonFormat,
    NewerVersionError,
    Record,
    Version,
)
from engine.lab import lab_files
from engine.lab.course.contents import STEPS
from engine.lab.grading.grades import MOST_POINTS, USUAL_POINTS
from engine.lab.programs import bundle_record
from engine.lab.programs.bundle import NO_CODE, Bundle
from engine.lab.runs import rules_record
from engine.lab.runs.courses import Course
from engine.lab.runs.model import SEEDS, USUAL_SEED, RunRules
from engine.lab.runs.options import USUAL_RULES
from engine.lab.runs.results import PassMark
from engine.maze.formats import link
from engine.messages import msg

LETTER = "a"
MOST_MAZES = 100
LONGEST_BRIEF = 1000
MAX_BYTES = 10_000_000
LONGEST_LINK = 8000  # Some mail and course systems cut a longer link short.


class Assignment(NamedTuple):
    title: str
    brief: str
    courses: tuple[Course, ...]
    starter: Bundle
    rules: RunRules
    seed: int
    target: float
    points: float = USUAL_POINTS  # the points for passing every maze or step
    corrects: str = ""  # If it has been corrected, this is the key of its first version.
    revision: int = 0  # how many times it has been corrected
    # These name steps of the course. An assignment that has any has no mazes, starter or target.
    steps: tuple[str, ...] = ()

    @classmethod
    def of_steps(
        cls,
        title: str,
        steps: Sequence[str],
        brief: str = "",
        seed: int = USUAL_SEED,
        points: float | None = None,
    ) -> Self:
        points = usual_points(steps) if points is None else points
        return cls(title, brief, (), NO_CODE, USUAL_RULES, seed, 0, points, steps=tuple(steps))

    @property
    def pass_mark(self) -> PassMark:
        return PassMark(self.target, is_timed=self.rules.timing is not None)

    @property
    def key(self) -> str:
        """A fingerprint of the assignment, which is the same for its file and its link."""
        return fingerprint(json.dumps(FORMAT.write(self)))

    @property
    def id(self) -> str:
        """This is the same for every version of one assignment."""
        return self.corrects or self.key

    def corrected_to(self, new: "Assignment") -> "Assignment":
        if new._replace(corrects=self.corrects, revision=self.revision) == self:
            return self
        return new._replace(corrects=self.id, revision=self.revision + 1)


def usual_points(steps: Sequence[str]) -> float:
    """A step that is set by itself keeps its own points, if its checks are weighted."""
    step = STEPS.get(steps[0]) if len(steps) == 1 else None
    if step and any(check.points != 1 for check in step.checks):
        return step.out_of
    return USUAL_POINTS


def checked(assignment: Assignment) -> Assignment:
    if not assignment.title:
        raise InputError(msg("an assignment needs a title"))
    if assignment.steps:
        check_steps(assignment.steps)
    else:
        _check_mazes(assignment)
    if not 0 < assignment.points <= MOST_POINTS:
        raise InputError(
            msg("an assignment's points must be above 0, up to {most:,}", most=MOST_POINTS)
        )
    if assignment.seed not in SEEDS:
        raise InputError(msg("the assignment is damaged"))
    return assignment


def check_steps(steps: Sequence[str]) -> None:
    """A later release may have more steps, so whatever names one is not taken for damaged."""
    if not steps:
        raise InputError(msg("an assignment needs at least one step"))
    for name in steps:
        if name not in STEPS:
            raise NewerVersionError(
                msg(
                    "the course has no step {name}; it is misspelt, or needs a newer No Brakes",
                    name=quoted(name),
                )
            )
    if len(set(steps)) < len(steps):
        raise InputError(msg("an assignment may have each step only once"))


def _check_mazes(assignment: Assignment) -> None:
    bundle_record.check_size(assignment.starter.files)
    if not 0 < len(assignment.courses) <= MOST_MAZES:
        raise InputError(msg("an assignment needs 1 to {most} mazes", most=MOST_MAZES))
    if not (math.isfinite(assignment.target) and assignment.target > 0):
        raise InputError(msg("an assignment's target must be above 0"))
    if assignment.starter.main not in assignment.starter.files:
        raise InputError(msg("the assignment is damaged"))


def write(assignment: Assignment) -> bytes:
    return lab_files.write(lab_files.ASSIGNMENT, FORMAT, assignment)


def write_code(assignment: Assignment) -> str:
    if len(code := codes.write(LETTER, LINK, assignment)) > LONGEST_LINK:
        raise DoesNotFitError(msg("it is too large for a link; save it as a file"))
    return code


def read(content: str | bytes) -> Assignment:
    """Reads an assignment from its file, or from text that holds its link."""
    if lab_files.is_a(lab_files.ASSIGNMENT, content):
        return lab_files.read(FORMAT, content, MAX_BYTES)
    if (found := codes.find(decode(content), LETTER)) is None:
        raise InputError(codes.DAMAGED)
    return LINK.version(found.version).read(codes.unsealed(found))


def _write_1(assignment: Assignment) -> Record:
    if assignment.steps:
        raise DoesNotFitError("steps need a later version")
    if assignment.corrects:
        raise DoesNotFitError("a correction needs a later version")
    if assignment.points != USUAL_POINTS:
        raise DoesNotFitError("points need a later version")
    return {
        "title": assignment.title,
        "brief": assignment.brief,
        "target": float(assignment.target),
        "rules": rules_record.write(assignment.rules),
        "seed": assignment.seed,
        "mazes": assignment.courses,
        "main": assignment.starter.main,
        "files": bundle_record.write_texts(assignment.starter),
    }


def _read_1(record: Record) -> Assignment:
    fields = [record[name] for name in ("title", "brief", "seed", "target")]
    title, brief, seed, target = shaped(tuple[str, str, int, float], fields)
    mazes = shaped(list[tuple[str, str]], record["mazes"])
    assignment = Assignment(
        as_title(title),
        brief[:LONGEST_BRIEF],
        tuple(Course(as_title(name), code) for name, code in mazes),
        bundle_record.read(record["main"], record["files"], record.get("binary")),
        rules_record.read(record["rules"]),
        seed,
        target,
    )
    checked(assignment)
    for _, code in mazes:
        link.read_code(code)
    return assignment


def _write_2(assignment: Assignment) -> Record:
    untimed = assignment._replace(rules=assignment.rules.untimed)
    return _write_1(untimed) | rules_record.write_timing(assignment.rules)


def _read_2(record: Record) -> Assignment:
    assignment = _read_1(record)
    return assignment._replace(rules=rules_record.with_timing(assignment.rules, record))


def _write_3(assignment: Assignment) -> Record:
    main, (texts, binary) = assignment.starter.main, bundle_record.write(assignment.starter)
    added = {"main": main, "files": texts, "binary": binary, "points": float(assignment.points)}
    return _write_2(assignment._replace(starter=NO_CODE, points=USUAL_POINTS)) | added


def _read_3(record: Record) -> Assignment:
    return checked(_read_2(record)._replace(points=shaped(float, record["points"])))


def _write_4(assignment: Assignment) -> Record:
    added = {"corrects": assignment.corrects, "revision": assignment.revision}
    return _write_3(assignment._replace(corrects="", revision=0)) | added


def _read_4(record: Record) -> Assignment:
    return _as_correction(_read_3(record), record)


def _write_5(assignment: Assignment) -> Record:
    if not assignment.steps:
        raise DoesNotFitError("this version is for steps alone")
    record: Record = {
        "title": assignment.title,
        "brief": assignment.brief,
        "steps": assignment.steps,
        "seed": assignment.seed,
        "points": float(assignment.points),
    }
    if assignment.corrects:
        record |= {"corrects": assignment.corrects, "revision": assignment.revision}
    return record


def _read_5(record: Record) -> Assignment:
    title, steps = shaped(tuple[str, list[str]], [record["title"], record["steps"]])
    fields = [record.get("brief", ""), record.get("seed", USUAL_SEED), record.get("points")]
    brief, seed, points = shaped(tuple[str, int, float | None], fields)
    check_steps(steps)
    made = checked(Assignment.of_steps(as_title(title), steps, brief[:LONGEST_BRIEF], seed, points))
    return _as_correction(made, record) if "corrects" in record else made


def _write_6(assignment: Assignment) -> Record:
    untimed = assignment._replace(rules=assignment.rules.untimed)
    record = _write_4(untimed) if assignment.corrects else _write_3(untimed)
    return record | rules_record.write_any_timing(assignment.rules)


def _read_6(record: Record) -> Assignment:
    return _read_4(record) if "corrects" in record else _read_3(record)


def _as_correction(assignment: Assignment, record: Record) -> Assignment:
    corrects, revision = shaped(tuple[str, int], [record["corrects"], record["revision"]])
    if not re.fullmatch("[0-9a-f]{16}", corrects) or revision < 1:
        raise InputError(msg("the assignment is damaged"))
    return assignment._replace(corrects=corrects, revision=revision)


def _pack_1(assignment: Assignment) -> bytes:
    return zlib.compress(FORMAT.as_text(assignment).encode(), 9)


def _unpack_1(data: bytes) -> Assignment:
    try:
        text = zlib.decompressobj().decompress(data, MAX_BYTES)
    except zlib.error:
        raise InputError(codes.DAMAGED) from None
    return FORMAT.from_text(text.decode(errors="replace"))


FORMAT = JsonFormat(
    msg("the assignment"),
    (
        Version(_read_1, _write_1),
        Version(_read_2, _write_2),
        Version(_read_3, _write_3),
        Version(_read_4, _write_4),
        Version(_read_5, _write_5),
        Version(_read_6, _write_6),
    ),
)
LINK = Format(msg("the link"), (Version(_unpack_1, _pack_1),))
