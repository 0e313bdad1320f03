"""The lab's limits, scoring options, timing and seed."""

from dataclasses import dataclass

from engine.errors import InputError
from engine.lab.runs.model import SEEDS, STEP_LIMITS, TIME_LIMITS, RunRules
from engine.lab.timing.contests import Contest, Timing
from engine.maze.mouse.simulator import DEFAULT_SECONDS, DEFAULT_STEPS, Options
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.actions import DataAction
from web.app.core.context import Context
from web.app.core.settings import Choice, Settings, Switch
from web.app.core.view import Item, options
from web.app.parts.lab.robot_store import RobotStore
from web.words.lab import robots as robot_words
from web.words.lab import runs as words

BY_SCORE = "score"


@dataclass(frozen=True)
class RankingView:
    contests: list[Item]
    robots: list[Item]


class SetRules(DataAction):
    count_cells: bool
    stop_at_goal: bool
    reset_on_arrival: bool
    max_steps: int
    seconds: int
    runs: int | None
    reset_at: int | None
    seed: int | None
    contest: str  # or `BY_SCORE`; empty where the form has no such choice
    robot: str

    def apply(self, context: Context) -> None:
        settings = context.settings
        numbers = (
            (Choice.MAX_STEPS, self.max_steps, STEP_LIMITS),
            (Choice.SECONDS, self.seconds, TIME_LIMITS),
            (Choice.RUNS, self.runs, STEP_LIMITS),
            (Choice.RESET_AT, self.reset_at, STEP_LIMITS),
            (Choice.SEED, self.seed, SEEDS),
        )
        for _, number, allowed in numbers:
            if number is not None and number not in allowed:
                raise InputError(words.out_of_range(number, allowed))
        for choice, number, _ in numbers:
            settings.choose(choice, number)
        settings.turn(Switch.COUNT_CELLS, on=self.count_cells)
        settings.turn(Switch.STOP_AT_GOAL, on=self.stop_at_goal)
        settings.turn(Switch.RESET_ON_ARRIVAL, on=self.reset_on_arrival)
        if self.contest:
            context.saves.put(Section.SETTINGS, Place.RANKING, self.contest)
        if self.robot:
            RobotStore(context).choose(self.robot)


def chosen_rules(context: Context) -> RunRules:
    settings, ranking = context.settings, context.saves.get(Section.SETTINGS, Place.RANKING)
    is_timed = ranking in tuple(Contest)
    timing = Timing(RobotStore(context).chosen, Contest(ranking)) if is_timed else None
    chosen = Options(
        count_cells=settings.is_on(Switch.COUNT_CELLS),
        stop_at_goal=settings.is_on(Switch.STOP_AT_GOAL),
        max_steps=settings.number(Choice.MAX_STEPS, STEP_LIMITS, DEFAULT_STEPS),
        reset_at=settings.number(Choice.RESET_AT, STEP_LIMITS, 0) or None,
        runs=settings.number(Choice.RUNS, STEP_LIMITS, 0) or None,
        reset_on_arrival=settings.is_on(Switch.RESET_ON_ARRIVAL),
    )
    return RunRules(chosen, settings.number(Choice.SECONDS, TIME_LIMITS, DEFAULT_SECONDS), timing)


def ranking_view(context: Context, rules: RunRules) -> RankingView:
    robots = RobotStore(context)
    robot, contest = rules.timing or (robots.chosen, BY_SCORE)
    contests = options({BY_SCORE: robot_words.BY_SCORE, **robot_words.CONTESTS}, contest)
    return RankingView(contests, robots.choices(robot))


def chosen_seed(settings: Settings) -> int | None:
    return seed if (seed := settings.number(Choice.SEED, SEEDS, -1)) in SEEDS else None


def seed_or(settings: Settings, usual: int) -> int:
    return settings.number(Choice.SEED, SEEDS, usual)
