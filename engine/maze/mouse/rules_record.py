"""A run's limits and options as a part of a stored record. Released formats hold this as it is."""

from engine.errors import InputError
from engine.maze.mouse.runs import STEP_LIMITS, TIME_LIMITS, Rules
from engine.maze.mouse.simulator import Options
from engine.shapes import shaped
from engine.versions import Record

_OPTIONS = ("count_cells", "stop_at_goal", "max_steps", "reset_at", "runs", "reset_on_arrival")


def write(rules: Rules) -> Record:
    return {name: getattr(rules.options, name) for name in _OPTIONS} | {"seconds": rules.seconds}


def read(record: Record) -> Rules:
    values = [record[name] for name in _OPTIONS]
    options = Options(*shaped(tuple[bool, bool, int, int | None, int | None, bool], values))
    rules = Rules(options, shaped(int, record["seconds"]))
    if options.max_steps not in STEP_LIMITS or rules.seconds not in TIME_LIMITS:
        limits = f"{STEP_LIMITS[-1]:,} steps and {TIME_LIMITS[-1]} seconds"
        raise InputError(f"its limits must be from 1 up to {limits}")
    return rules
