from dataclasses import dataclass

from engine.lab.runs.model import RunRules
from web.app.core.view import Item
from web.app.modes.contest.robot_form import SaveRobot
from web.app.parts.lab.run_options import RankingView


@dataclass(frozen=True)
class PlotView:
    caption: str
    full_speed: str
    length: str
    curve: str
    cursor: str


@dataclass(frozen=True)
class ReplayView:
    is_playing: bool
    tick: int
    ticks: int
    showings: list[Item]
    rates: list[Item]
    leaders: list[Item]
    lines: list[Item]
    plot: PlotView | None


@dataclass(frozen=True)
class ContestView:
    replay: ReplayView
    is_running: bool
    is_projected: bool
    entrants: list[Item]
    contests: list[Item]
    robots: list[Item]
    limits: str
    robot: SaveRobot  # as the form begins
    is_own_robot: bool
    rules: RunRules
    seed: int | None
    ranking: RankingView | None = None  # the options' own choice does not apply here
