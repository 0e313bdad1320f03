"""What must hold in the lab after any step."""

import math

from engine.lab.runs.race import MOST_ENTRIES
from web.lab.contest.replay import TICKS_A_SECOND
from web.lab.contest.view import ContestView
from web.lab.debug.view import DebugView

_latest = {}  # the tab that was checked last, with its time and its page's view then


def check(tab):
    # Two views are compared only if neither another tab nor the clock has come between.
    is_next = _latest.get("tab") is tab and _latest["time"] == tab.time
    before = _latest["view"] if is_next else None
    _latest.update(tab=tab, time=tab.time, view=tab.view)
    if isinstance(tab.mode, ContestView):
        no_entrant_is_dropped(tab.mode)
        if tab.mode.is_projected:
            no_result_comes_before_its_ghost(tab.mode.replay)
            if before and on_projector(before.screen) != on_projector(tab.screen):
                assert not ranked(tab.mode.replay), "the projector has not played this race"
    if before and isinstance(tab.mode, DebugView) and isinstance(before.screen.view, DebugView):
        breakpoints_survive_a_rename(before, tab.view)


def ranked(replay):
    return [row for row in replay.leaders if row.cells[0].isdigit()]


def on_projector(screen):
    """The maze, the rules and the mice that have run."""
    if not (isinstance(screen.view, ContestView) and screen.view.is_projected):
        return None
    raced = {row.value for row in screen.view.replay.leaders if row.cells[1] != "?"}
    return screen.heading, screen.subtitle, raced


def no_entrant_is_dropped(contest):
    entered = {item.value for item in contest.entrants if item.current}
    assert {row.value for row in contest.replay.leaders} == entered
    assert not contest.is_running or len(entered) <= MOST_ENTRIES


def no_result_comes_before_its_ghost(replay):
    for row in ranked(replay):
        fastest = float(row.cells[3])
        assert math.floor(fastest * TICKS_A_SECOND) <= replay.tick, f"{row.text} is still running"


def breakpoints_survive_a_rename(before, after):
    old, new = before.screen.view.program, after.screen.view.program
    if before.dialog not in ("rename", "program") or len(old.files) != len(new.files):
        return
    # A change to a built-in program makes a copy. Any other new count means another program.
    is_same_program = len(new.choices) - len(old.choices) == (0 if old.is_own else 1)
    was, now = before.screen.source, after.screen.source
    if is_same_program and was and now and was.text == now.text:
        assert now.breakpoints == was.breakpoints, "the breakpoints went with the old name"
