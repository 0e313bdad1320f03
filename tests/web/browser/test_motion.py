"""How moves look and sound. Motion is plain Python, so no browser is needed."""

from itertools import pairwise

import pytest

from engine.game import Game
from engine.picture import Chime, Tune
from engine.ricochet import drawing
from tests.support import CLASSIC, CLASSIC_ROUTE, MAZE_ROUTE, moves
from tests.web.stand_in import Tab
from web.browser import sounds
from web.browser.motion import LONGEST_LAG, Motion, Pose

FRAME = 1 / 60


def after(route):
    return drawing.scene(Game.begin(CLASSIC).play(*moves(route)))


def play_out(motion):
    """Returns the poses in each frame, and each sound with the number of its frame."""
    frames, heard = [motion.poses()], [(0, sound) for sound in motion.take_sounds()]
    while motion.busy:
        motion.advance(FRAME)
        heard += [(len(frames), sound) for sound in motion.take_sounds()]
        frames.append(motion.poses())
    return frames, heard


def felt(before, scene, **how):
    motion = Motion(before)
    motion.follow(scene, **{"animate": True} | how)
    return play_out(motion)


def sounds_of(before, scene, **how):
    return [sound for _, sound in felt(before, scene, **how)[1]]


def test_a_robot_gathers_speed_then_knocks_and_settles():
    scene = after("2L")
    frames, [(knock, sound)] = felt(after(""), scene)
    places = [frame["1"].at.x for frame in frames[:knock]]
    speeds = [before - now for before, now in pairwise(places)]
    assert speeds == sorted(speeds)
    assert speeds[-1] > 3 * speeds[0] > 0
    assert sound is sounds.WALL_KNOCK
    assert min(frame["1"].stretch.x for frame in frames[knock:]) < 0.85
    assert frames[-1] == {sprite.key: Pose(sprite.at) for sprite in scene.sprites}


def test_a_robot_that_is_hit_is_nudged_the_way_of_the_blow():
    before, scene = after("3R"), after("3R 2U")
    frames, [(knock, sound)] = felt(before, scene)
    rest = before.sprites[2].at
    assert sound is sounds.ROBOT_KNOCK
    assert {frame["2"].at for frame in frames[:knock]} == {rest}
    assert min(frame["2"].at.y for frame in frames) < rest.y - 0.08


@pytest.mark.parametrize(
    ("address", "key", "piece"),
    [("#/ricochet", "arrowright", "1"), ("#/maze", "arrowleft", "robot")],
)
def test_a_refused_move_bumps_each_time_that_it_is_tried(address, key, piece):
    tab, way = Tab(address), 1 if key == "arrowright" else -1
    for _ in range(2):
        before = tab.scene
        tab.keys(key)
        frames, heard = felt(before, tab.scene)
        assert heard == [(0, sounds.BUMP)]
        assert max(way * (frame[piece].at.x - frames[0][piece].at.x) for frame in frames) > 0.08
    before = tab.scene
    tab.wait(1)
    assert sounds_of(before, tab.scene) == []


@pytest.mark.parametrize("animate", [True, False])
def test_a_win_is_heard_with_or_without_motion(animate):
    frames, heard = felt(after(CLASSIC_ROUTE[:-3]), after(CLASSIC_ROUTE), animate=animate)
    assert [sound for _, sound in heard] == [sounds.WALL_KNOCK, sounds.WIN]
    assert (len(frames) > 1) == animate


def test_a_race_has_confetti_although_its_pieces_never_glide():
    before, won = (after(route)._replace(glides=False) for route in ("3R", CLASSIC_ROUTE))
    motion = Motion(before)
    motion.follow(won, animate=True)
    assert (motion.sliding, motion.busy) == (False, True)


def test_a_walk_in_the_maze_is_one_step_to_the_ear():
    tab = Tab("#/maze")
    before = tab.scene
    tab.type([MAZE_ROUTE[:4]])
    assert sounds_of(before, tab.scene) == [sounds.STEP]


def test_undoing_and_opening_a_won_game_are_silent():
    assert sounds_of(after("3R 2U"), after("3R")) == []
    assert sounds_of(after(""), after(CLASSIC_ROUTE)) == []


@pytest.mark.parametrize("animate", [True, False])
def test_a_move_that_is_not_to_be_heard_is_not(animate):
    assert sounds_of(after(""), after("3R"), animate=animate, is_heard=False) == []


def test_a_run_in_the_lab_is_silent():
    tab = Tab("#/lab")
    tab.run()
    tab.use("seek", "0")
    start = tab.scene
    for _ in range(10):
        before = tab.scene
        tab.use("step_on")
        assert sounds_of(before, tab.scene) == []
    assert tab.scene.sprites != start.sprites


def test_moves_made_faster_than_they_glide_are_caught_up_with():
    motion, route = Motion(after("")), CLASSIC_ROUTE.split()
    for count in range(1, len(route) + 1):
        motion.follow(after(" ".join(route[:count])), animate=True)
    assert motion.confetti(16) == ()
    motion.advance(LONGEST_LAG + FRAME)
    assert not motion.sliding
    assert motion.confetti(16)


def test_a_chime_is_heard_once_and_not_when_the_sound_is_off():
    first, second = (after("")._replace(chime=Chime(Tune.MISSED, moment)) for moment in (1, 2))
    assert sounds_of(after(""), first) == sounds_of(first, second, animate=False) == [sounds.MISSED]
    assert sounds_of(first, first) == sounds_of(first, second, is_heard=False) == []
