"""What a student has done on one step, as text for the saves and back."""

from typing import NamedTuple

from engine.formats.shapes import shaped
from engine.formats.versions import JsonFormat, Record, Version
from engine.lab.runs.model import DRAWN_SEEDS
from engine.messages import msg


class StepProgress(NamedTuple):
    code: str | None = None  # None stands for the step's starter.
    is_passed: bool = False  # It stays true once any version of the code has passed.
    hints_shown: int = 0
    saw_answer: bool = False
    passed_unaided: bool = False  # whether it passed before the model answer was seen
    other_codes: tuple[str, ...] = ()  # An import brought these, and they differ from `code`.
    failing_seed: int | None = None  # The last check failed on it, so the next will use it too.

    @property
    def is_begun(self) -> bool:
        return self != StepProgress()

    @property
    def passed_with_answer(self) -> bool:
        return self.is_passed and self.saw_answer and not self.passed_unaided

    @property
    def is_answer_secret(self) -> bool:
        return not (self.is_passed or self.saw_answer)

    def passed(self) -> "StepProgress":
        is_unaided = self.passed_unaided or not self.saw_answer
        return self._replace(is_passed=True, passed_unaided=is_unaided)

    def merged(self, other: "StepProgress") -> "StepProgress":
        """This one's code stays in the editor, and every other version is kept beside it."""
        versions = (self.code, other.code, *self.other_codes, *other.other_codes)
        code = other.code if self.code is None else self.code
        others = dict.fromkeys(each for each in versions if each is not None and each != code)
        return StepProgress(
            code,
            self.is_passed or other.is_passed,
            max(self.hints_shown, other.hints_shown),
            self.saw_answer or other.saw_answer,
            self.passed_unaided or other.passed_unaided,
            tuple(others),
            other.failing_seed if self.code is None else self.failing_seed,
        )


def _write_1(progress: StepProgress) -> Record:
    return {
        "code": progress.code,
        "passed": progress.is_passed,
        "hints": progress.hints_shown,
        "saw_answer": progress.saw_answer,
        "unaided": progress.passed_unaided,
        "other_codes": progress.other_codes,
        "seed": progress.failing_seed,
    }


def _read_1(record: Record) -> StepProgress:
    return StepProgress(
        None if record["code"] is None else shaped(str, record["code"]),
        shaped(bool, record["passed"]),
        max(shaped(int, record["hints"]), 0),
        shaped(bool, record["saw_answer"]),
        shaped(bool, record["unaided"]),
        shaped(tuple[str, ...], record["other_codes"]),
        None if record["seed"] is None else shaped(int, record["seed"]) % DRAWN_SEEDS,
    )


FORMAT = JsonFormat(msg("the step’s progress"), (Version(_read_1, _write_1),))
