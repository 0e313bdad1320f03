"""A run's limits and options as a part of a stored record. Released formats hold this as it is."""

import math

from engine.errors import InputError
from engine.maze.mouse.runs import STEP_LIMITS, TIME_LIMITS, Rules
from engine.maze.mouse.simulator import Options
from engine.maze.mouse.timing import profiles
from engine.maze.mouse.timing.contests import Contest, Timing
from engine.shapes import shaped
from engine.versions import DoesNotFitError, Record

_OPTIONS = ("count_cells", "stop_at_goal", "max_steps", "reset_at", "runs", "reset_on_arrival")


def write(rules: Rules) -> Record:
    if rules.timing:
        raise DoesNotFitError("timed runs need a later version")
    options = {name: getattr(rules.options, name) for name in _OPTIONS}
    return options | {"seconds": min(math.ceil(rules.seconds), TIME_LIMITS[-1])}


def read(record: Record) -> Rules:
    values = [record[name] for name in _OPTIONS]
    options = Options(*shaped(tuple[bool, bool, int, int | None, int | None, bool], values))
    rules = Rules(options, shaped(int, record["seconds"]))
    if options.max_steps not in STEP_LIMITS or rules.seconds not in TIME_LIMITS:
        limits = f"{STEP_LIMITS[-1]:,} steps and {TIME_LIMITS[-1]} seconds"
        raise InputError(f"its limits must be from 1 up to {limits}")
    return rules


def write_timing(rules: Rules) -> Record:
    """The field that a format's later version adds."""
    if rules.timing is None:
        return {"timing": None}
    profile, contest = rules.timing
    figures = {name: float(figure) for name, figure in profile.figures().items()}
    return {"timing": {"contest": contest, "robot": profile.name, "figures": figures}}


def with_timing(rules: Rules, record: Record) -> Rules:
    if (timing := record["timing"]) is None:
        return rules
    profile = profiles.checked(shaped(str, timing["robot"]), timing["figures"])
    return rules._replace(timing=Timing(profile, shaped(Contest, timing["contest"])))
