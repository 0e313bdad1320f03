"""What the boards' pictures promise."""

from engine import pieces
from engine.game import Game
from engine.grid import Grid
from engine.maze import contest_maze
from engine.maze import drawing as maze_drawing
from engine.picture import Label, wall_width
from engine.ricochet import drawing
from engine.ricochet.board import MAX_ROBOTS
from tests.support import CLASSIC


def texts(picture):
    return [part.text for part in picture if isinstance(part, Label)]


def test_each_robot_has_a_number_and_an_outline_of_its_own():
    assert [texts(drawing.robot(n)) for n in range(MAX_ROBOTS)] == [[*n] for n in "12345"]
    assert len(set(pieces.HEADS)) == MAX_ROBOTS


def test_solo_play_shows_the_goal_once_and_no_other_target():
    scene = drawing.scene(Game.begin(CLASSIC))
    assert texts(scene.backdrop) == texts(drawing.goal_portrait(CLASSIC).backdrop) == ["M"]
    letters = sorted(target.letter for target in CLASSIC.board.targets)
    assert sorted(texts(drawing.with_idle_targets(scene, CLASSIC).backdrop)) == letters


def test_walls_take_less_of_a_square_on_a_small_board():
    assert wall_width(Grid.build(5, 5)) < 0.6 * wall_width(Grid.build(16, 16))


def test_thumbnails_have_few_shapes_and_no_text():
    maze = contest_maze(32, seed=1)
    for scene in (drawing.thumbnail(Game.begin(CLASSIC)), maze_drawing.thumbnail(maze)):
        assert len(scene.backdrop) < 20
        assert not texts(scene.backdrop)
