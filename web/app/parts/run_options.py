"""The lab's limits and scoring options."""

from engine.errors import InputError
from engine.maze.mouse.runs import Rules
from engine.maze.mouse.simulator import DEFAULT_SECONDS, DEFAULT_STEPS, Options
from web.app.core.actions import DataAction
from web.app.core.settings import Choice, Settings, Switch
from web.words import lab as words

STEP_LIMITS = range(1, 200_001)
TIME_LIMITS = range(1, 601)


class SetRules(DataAction):
    count_cells: bool
    stop_at_goal: bool
    max_steps: int
    seconds: int
    reset_at: int | None

    def apply(self, settings: Settings) -> None:
        numbers = (
            (Choice.MAX_STEPS, self.max_steps, STEP_LIMITS),
            (Choice.SECONDS, self.seconds, TIME_LIMITS),
            (Choice.RESET_AT, self.reset_at, STEP_LIMITS),
        )
        for _, number, allowed in numbers:
            if number is not None and number not in allowed:
                raise InputError(words.out_of_range(number, allowed))
        for choice, number, _ in numbers:
            settings.choose(choice, number)
        settings.turn(Switch.COUNT_CELLS, on=self.count_cells)
        settings.turn(Switch.STOP_AT_GOAL, on=self.stop_at_goal)


def chosen_rules(settings: Settings) -> Rules:
    options = Options(
        count_cells=settings.is_on(Switch.COUNT_CELLS),
        stop_at_goal=settings.is_on(Switch.STOP_AT_GOAL),
        max_steps=settings.number(Choice.MAX_STEPS, STEP_LIMITS, DEFAULT_STEPS),
        reset_at=settings.number(Choice.RESET_AT, STEP_LIMITS, 0) or None,
    )
    return Rules(options, settings.number(Choice.SECONDS, TIME_LIMITS, DEFAULT_SECONDS))
