"""The options for a run, as settings and as a form. Both follow from the engine's `RUN_OPTIONS`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.errors import InputError
from engine.formats.text import whole_number
from engine.lab.runs.model import DRAWN_SEEDS, USUAL_SEED, RunRules
from engine.lab.runs.options import RUN_OPTIONS, RunOption, Unit, rules_from, values_of
from engine.lab.timing.contests import Contest, Timing
from web.lab import robot_words, words
from web.lab.stores.robots import RobotStore
from web.shell import settings
from web.shell.actions import Dialog
from web.shell.context import Context
from web.shell.screen import Item, options
from web.shell.words import A_NUMBER

BY_SCORE = "score"
RANKING: settings.Setting[Contest | str] = settings.one_of("ranking", Contest, BY_SCORE)


class SwitchOptionView(NamedTuple):
    option: RunOption
    is_on: bool


class NumberOptionView(NamedTuple):
    option: RunOption
    number: int | None


class OptionsView(NamedTuple):
    switches: list[SwitchOptionView]
    numbers: list[NumberOptionView]
    contests: list[Item]  # It is empty on a screen that has its own choice of contest.
    robots: list[Item]


class RunOptions:
    def __init__(self, context: Context) -> None:
        self._context, self._robots = context, context.kept(RobotStore)
        self._settings = {option: _setting(option) for option in RUN_OPTIONS}

    @property
    def rules(self) -> RunRules:
        ranking = self._context.settings[RANKING]
        timing = Timing(self._robots.chosen, ranking) if isinstance(ranking, Contest) else None
        return rules_from(self._values, timing)

    def seed(self, usual: int | None = None) -> int:
        """Returns the chosen seed, or else the usual one, or else a new one."""
        seed: int | None = self._values["seed"]
        seed = usual if seed is None else seed
        return self._context.random.below(DRAWN_SEEDS) if seed is None else seed

    def dialog(self, rules: RunRules, seed: int | None = None, *, ranks: bool = True) -> Dialog:
        values = self._values | values_of(rules)
        if seed is not None:
            values["seed"] = seed
        robot, contest = rules.timing or (self._robots.chosen, BY_SCORE)
        names: dict[str, str] = {
            BY_SCORE: robot_words.BY_SCORE,
        }
        names.update(robot_words.CONTESTS.items())
        robots = self._robots.choices(robot) if ranks else []
        view = OptionsView([], [], options(names, contest) if ranks else [], robots)
        for option in RUN_OPTIONS:
            if option.unit is Unit.SWITCH:
                view.switches.append(SwitchOptionView(option, values[option.name]))
            else:
                view.numbers.append(NumberOptionView(option, values[option.name]))
        return Dialog("options", view)

    def from_form(
        self, before: RunRules, contest: str, robot: str, fields: Mapping[str, str]
    ) -> tuple[RunRules, int]:
        """Returns the form's rules and seed, and leaves the player's own as they are."""
        values = {
            option.name: _typed(option, fields.get(option.name, "")) for option in RUN_OPTIONS
        }
        timing = None
        if contest and contest != BY_SCORE:
            usual = before.timing.profile if before.timing else self._robots.chosen
            timing = Timing(self._robots.all().get(robot, usual), Contest(contest))
        return rules_from(values, timing), USUAL_SEED if values["seed"] is None else values["seed"]

    def do_show_options(self) -> Dialog:
        return self.dialog(self.rules)

    def do_set_options(self, contest: str, robot: str, **fields: str) -> None:
        typed = {option: _typed(option, fields.get(option.name, "")) for option in RUN_OPTIONS}
        for option, value in typed.items():
            self._context.settings[self._settings[option]] = value
        if contest:
            self._context.settings[RANKING] = contest
        if robot:
            self._robots.choose(robot)

    @property
    def _values(self) -> dict[str, Any]:
        return self._context.settings.values(self._settings.values())


def _setting(option: RunOption) -> settings.Setting[Any]:
    if option.unit is Unit.SWITCH:
        return settings.switch(option.name, default=bool(option.default))
    return settings.number(option.name, option.allowed, option.default)


def _typed(option: RunOption, text: str) -> int | None:
    if option.unit is Unit.SWITCH:
        return bool(text)
    if option.default is None and not text.strip():
        return None
    if (number := whole_number(text.strip(), A_NUMBER)) not in option.allowed:
        raise InputError(words.out_of_range(number, option.allowed))
    return number
