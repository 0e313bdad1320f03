from typing import NamedTuple

from web.shell.screen import Item


class PlotView(NamedTuple):
    caption: str
    full_speed: str
    length: str
    curve: str
    cursor: str


class RaceView(NamedTuple):
    is_playing: bool
    tick: int
    ticks: int
    showings: list[Item]
    rates: list[Item]
    leaders: list[Item]
    lines: list[Item]
    plot: PlotView | None


class ContestView(NamedTuple):
    replay: RaceView
    is_running: bool
    is_projected: bool
    entrants: list[Item]
    contests: list[Item]
    robots: list[Item]
    limits: str
