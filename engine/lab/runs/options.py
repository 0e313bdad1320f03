"""What can be chosen about a run.

The page's form and settings, the command's flags and the stored record all follow from
`RUN_OPTIONS`. To add an option, give the simulator's `Options` a field for it, and add a row here.
"""

from collections.abc import Mapping
from dataclasses import asdict, fields
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from engine.lab.runs.model import SEEDS, STEP_LIMITS, TIME_LIMITS, RunRules
from engine.lab.timing.contests import Timing
from engine.maze.mouse.simulator import DEFAULT_SECONDS, DEFAULT_STEPS, Options
from engine.messages import msg, msg_in

OptionValues: TypeAlias = Mapping[str, Any]  # by the options' names


class Unit(Enum):
    SWITCH = auto()
    COUNT = auto()
    SECONDS = auto()
    SEED = auto()


_ALLOWED = MappingProxyType({Unit.COUNT: STEP_LIMITS, Unit.SECONDS: TIME_LIMITS, Unit.SEED: SEEDS})


class RunOption(NamedTuple):
    name: str  # The settings and stored records use this name, so it may never change.
    unit: Unit
    default: bool | int | None
    label: str  # its label in the page's form
    flag: str
    help: str  # the flag's help text
    when_blank: str = ""  # what the form shows for a number that may be left out

    @property
    def allowed(self) -> range:
        """The numbers that the page takes. The command allows longer runs."""
        return _ALLOWED[self.unit]


RUN_OPTIONS = (
    RunOption(
        "stop_at_goal",
        Unit.SWITCH,
        default=False,
        label=msg("Stop at the goal"),
        flag="--stop-at-goal",
        help="end each run on arrival",
    ),
    RunOption(
        "reset_on_arrival",
        Unit.SWITCH,
        default=False,
        label=msg("Press reset on arrival"),
        flag="--reset-on-arrival",
        help="press reset whenever a run finishes",
    ),
    RunOption(
        "count_cells",
        Unit.SWITCH,
        default=False,
        label=msg("Count distance in cells, as mms 1.1 did"),
        flag="--count-cells",
        help="score by cells, as mms 1.1 did",
    ),
    RunOption(
        "max_steps",
        Unit.COUNT,
        default=DEFAULT_STEPS,
        label=msg("Step limit"),
        flag="--max-steps",
        help="moves and turns allowed",
    ),
    RunOption(
        "seconds",
        Unit.SECONDS,
        default=DEFAULT_SECONDS,
        label=msg("Seconds"),
        flag="--time-limit",
        help="for each",
    ),
    RunOption(
        "runs",
        Unit.COUNT,
        default=None,
        label=msg("Finished runs"),
        flag="--runs",
        help="end after N finished runs",
        when_blank=msg_in("a number left blank", "Any"),
    ),
    RunOption(
        "reset_at",
        Unit.COUNT,
        default=None,
        label=msg("Reset at step"),
        flag="--reset-at",
        help="press reset after N steps",
        when_blank=msg("Never"),
    ),
    RunOption(
        "seed",
        Unit.SEED,
        default=None,
        label=msg("Seed"),
        flag="--seed",
        help="fix a Python program's randomness",
        when_blank=msg_in("a number left blank", "Any"),
    ),
)
DEFAULTS: OptionValues = MappingProxyType({option.name: option.default for option in RUN_OPTIONS})


def rules_from(values: OptionValues, timing: Timing | None = None) -> RunRules:
    options = Options(**{field.name: values[field.name] for field in fields(Options)})
    return RunRules(options, values["seconds"], timing)


def values_of(rules: RunRules) -> dict[str, Any]:
    """Every option but the seed, which a run holds beside its rules."""
    return asdict(rules.options) | {"seconds": rules.seconds}


USUAL_RULES = rules_from(DEFAULTS)
