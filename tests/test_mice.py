import re
import subprocess
import sys

import pytest
from hypothesis import given, settings

from engine.lab.programs.built_in import BUILT_IN
from engine.lab.runs.ideal import ideal_run
from engine.lab.timing.contests import Contest, Timing
from engine.lab.timing.line import line_to_beat
from engine.lab.timing.profiles import KIT
from engine.maze import Options, Simulator, contest_maze
from engine.maze.generators import training_maze
from tests.mouse_runs import run_built_in
from tests.strategies import wall_mazes
from tests.support import ROOT

MAPPERS = ["depth-first", "flood-fill", "champion", "racer"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_mouse_solves_a_maze_without_loops(name):
    assert run_built_in(name, training_maze(7, 7, 2)).reached


def test_the_wall_follower_fails_a_contest_maze_and_stops():
    assert not run_built_in("wall-follower", contest_maze(16, 1)).reached


@pytest.mark.parametrize("name", MAPPERS)
@settings(max_examples=40)
@given(maze=wall_mazes())
def test_a_mapping_mouse_reaches_every_reachable_goal_from_any_start(name, maze):
    assert run_built_in(name, maze).reached == (maze.fewest_steps is not None)


@pytest.mark.parametrize("name", MAPPERS)
@pytest.mark.parametrize("step", [5, 40, 70])
def test_a_mouse_carries_on_after_a_reset(name, step):
    assert run_built_in(name, contest_maze(8, 8), Options(reset_at=step)).reached


def test_the_champion_beats_flood_fill_by_a_fifth_but_not_the_all_knowing_mouse():
    mazes = [contest_maze(16, seed) for seed in range(1001, 1005)]
    flood, champion = (
        sum(run_built_in(name, maze).stats["score"] for maze in mazes)
        for name in ("flood-fill", "champion")
    )
    assert sum(ideal_run(maze).score for maze in mazes) < champion < 0.8 * flood


@pytest.mark.parametrize("name", MAPPERS)
def test_a_mouse_that_is_reset_on_every_arrival_still_ends(name):
    assert run_built_in(name, contest_maze(8, 8), Options(reset_on_arrival=True)).resets


@pytest.mark.parametrize("seed", range(1001, 1005))
def test_the_racer_comes_close_to_the_line_to_beat_but_never_beats_it(seed):
    maze = contest_maze(16, seed)
    simulator = run_built_in("racer", maze)
    sheet = Timing(KIT, Contest.FASTEST).sheet(simulator.lattice, simulator.track)
    assert 1 - 1e-9 <= sheet.best.seconds / line_to_beat(maze, KIT).seconds < 1.02


def test_the_racer_senses_only_the_walls_of_its_own_cell(monkeypatch):
    questions, reply = set(), Simulator.reply
    monkeypatch.setattr(Simulator, "reply", lambda s, line: questions.add(line) or reply(s, line))
    run_built_in("racer", contest_maze(8, 8))
    sensed = {line for line in questions if line.startswith("wall")}
    assert sensed == {f"wall{side} 1" for side in ("Front", "Right", "Back", "Left")}


TEMPLATE_NAMES = """MouseCrashedError command mazeWidth mazeHeight checkWall wallFront wallBack
wallLeft wallRight wallFrontLeft wallFrontRight wallBackLeft wallBackRight moveForward
moveForwardHalf turnRight turnLeft turnRight90 turnLeft90 turnRight45 turnLeft45 setWall clearWall
setColor clearColor clearAllColor setText clearText clearAllText wasReset ackReset"""


def test_our_api_has_all_that_the_template_of_mms_has_and_the_mice_use_nothing_else():
    defined = re.findall(r"(?m)^(?:def|class) (\w+)", (ROOT / "mice/API.py").read_text())
    assert set(TEMPLATE_NAMES.split()) <= set(defined)
    sources = (path.read_text() for path in (ROOT / "mice").glob("[a-z]*.py"))
    used = {name for source in sources for name in re.findall(r"\bAPI\.(?!py)(\w+)", source)}
    assert used <= set(TEMPLATE_NAMES.split())


def test_the_templates_own_helpers_speak_the_protocol():
    source = """import API
assert API.command(args=["mazeWidth"], return_type=int) == 16
assert API.command(["wasReset"], bool) is False
assert API.command(["setText", 0, 1, "a"]) is None
print("hello")
assert API.checkWall("wallLeft", half_steps_away=3) is True
"""
    command, replies = [sys.executable, "-B", "-c", source], "16\nfalse\ntrue\n"
    result = subprocess.run(
        command, cwd=ROOT / "mice", input=replies, capture_output=True, text=True, check=True
    )
    assert result.stderr == "hello\n"
    assert result.stdout == "mazeWidth\nwasReset\nsetText 0 1 a\nwallLeft 3\n"
