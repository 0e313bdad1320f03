"""A run's limits and options as a part of a stored record. Released formats hold this as it is."""

import math

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.versions import DoesNotFitError, JsonFormat, Record, Version
from engine.lab.runs.model import STEP_LIMITS, TIME_LIMITS, RunRules
from engine.lab.runs.options import RUN_OPTIONS, RunOption, Unit, rules_from, values_of
from engine.lab.timing import profiles
from engine.lab.timing.contests import Contest, Timing
from engine.messages import msg

_FIRST_CONTESTS = Contest.PRACTICE, Contest.FASTEST, Contest.APEC, Contest.IEEE


def write(rules: RunRules) -> Record:
    if rules.timing:
        raise DoesNotFitError("timed runs need a later version")
    return values_of(rules._replace(seconds=min(math.ceil(rules.seconds), TIME_LIMITS[-1])))


def read(record: Record) -> RunRules:
    stored = (option for option in RUN_OPTIONS if option.unit is not Unit.SEED)
    rules = rules_from({option.name: _value(option, record[option.name]) for option in stored})
    if rules.options.max_steps not in STEP_LIMITS or rules.seconds not in TIME_LIMITS:
        raise InputError(
            msg(
                "its limits must be from 1 up to {steps:,} steps and {seconds} seconds",
                steps=STEP_LIMITS[-1],
                seconds=TIME_LIMITS[-1],
            )
        )
    return rules


def write_timing(rules: RunRules) -> Record:
    """Returns the `timing` field for a version that knows only the first four contests."""
    if rules.timing and rules.timing.contest not in _FIRST_CONTESTS:
        raise DoesNotFitError("that contest needs a later version")
    return write_any_timing(rules)


def write_any_timing(rules: RunRules) -> Record:
    """Returns the `timing` field for a version that knows `apec-2021` too."""
    if rules.timing is None:
        return {"timing": None}
    profile, contest = rules.timing
    figures = {name: float(figure) for name, figure in profile.figures().items()}
    return {"timing": {"contest": contest, "robot": profile.name, "figures": figures}}


def with_timing(rules: RunRules, record: Record) -> RunRules:
    if (timing := record["timing"]) is None:
        return rules
    profile = profiles.checked(shaped(str, timing["robot"]), timing["figures"])
    return rules._replace(timing=Timing(profile, shaped(Contest, timing["contest"])))


def write_whole(rules: RunRules) -> Record:
    """Returns the fields `rules` and `timing`, for any contest."""
    return {"rules": write(rules.untimed)} | write_any_timing(rules)


def read_whole(record: Record) -> RunRules:
    return with_timing(read(record["rules"]), record)


def _value(option: RunOption, stored: object) -> int | None:
    if stored is None and option.default is None:
        return None
    return shaped(bool if option.unit is Unit.SWITCH else int, stored)


def _write_with_seed_1(limits: tuple[RunRules, int]) -> Record:
    rules, seed = limits
    return {"rules": write(rules.untimed)} | write_timing(rules) | {"seed": seed}


def _write_with_seed_2(limits: tuple[RunRules, int]) -> Record:
    rules, seed = limits
    return write_whole(rules) | {"seed": seed}


def _read_with_seed(record: Record) -> tuple[RunRules, int]:
    return read_whole(record), shaped(int, record["seed"])


# An assignment that is being set keeps its rules and its seed in this form.
WITH_SEED = JsonFormat(
    msg("the limits"),
    (Version(_read_with_seed, _write_with_seed_1), Version(_read_with_seed, _write_with_seed_2)),
)
