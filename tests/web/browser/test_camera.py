"""Zooming and panning, and the fingers that do it."""

import pytest

from engine.game import Game
from engine.maze import contest_maze, drawing
from engine.maze.formats import link
from engine.picture import Point
from tests.web.stand_in import Tab
from web.browser.camera import LARGEST_PIXELS, Camera, Viewport
from web.browser.gestures import Fingers, Pinch
from web.shell.actions import Action

PHONE_PIXELS, LAPTOP_PIXELS = 378, 712
MAZE = contest_maze(32, seed=1)
CODE = link.write(Game.begin(MAZE))
MIDDLE = Point(PHONE_PIXELS / 2, PHONE_PIXELS / 2)
TEN_A_SQUARE = Viewport(10, 0, 0)


def looking_at(scene, pixels=PHONE_PIXELS):
    camera = Camera(scene)
    camera.resize(pixels, pixels)
    return camera


def zoomed(scene):
    camera = looking_at(scene)
    camera.pinch(MIDDLE, MIDDLE, 4)
    assert camera.is_zoomed
    return camera


def test_a_pinch_keeps_the_same_square_under_the_fingers():
    camera, start, end = looking_at(Tab(f"#/maze/{CODE}").scene), Point(100, 250), Point(130, 200)
    held = camera.viewport.to_squares(start)
    camera.pinch(start, end, 3)
    assert camera.viewport.to_squares(end) == pytest.approx(held)


def test_the_view_has_limits_and_zooming_out_shows_the_whole_board_again():
    camera = looking_at(Tab(f"#/maze/{CODE}").scene)
    whole = camera.viewport
    camera.pinch(MIDDLE, Point(9000, 9000), 1000)
    assert camera.viewport.scale == pytest.approx(LARGEST_PIXELS)
    assert camera.in_view.holds(Point(0, 0))
    camera.pinch(MIDDLE, Point(0, 0), 0.001)
    assert camera.viewport == pytest.approx(whole)


@pytest.mark.parametrize("pixels", [230, PHONE_PIXELS, LAPTOP_PIXELS])
def test_only_a_board_larger_than_sixteen_squares_has_buttons(pixels):
    for address in ("#/ricochet", "#/maze", "#/lab", "#/maze/build", "#/ricochet/build/tiles"):
        camera = looking_at(Tab(address).scene, pixels)
        camera.step(2)
        assert not camera.needs_buttons
    for address in ("maze", "maze/build", "maze/preview", "lab"):
        assert looking_at(Tab(f"#/{address}/{CODE}").scene, pixels).needs_buttons


@pytest.mark.parametrize("animate", [True, False])
def test_the_view_follows_the_robot(animate):
    game = Game.begin(MAZE)
    camera = looking_at(drawing.scene(game))
    camera.step(5)
    for step in MAZE.shortest_route(MAZE.start):
        game = game.play(step)
        camera.follow(scene := drawing.scene(game), animate=animate)
        while camera.is_gliding:
            camera.advance(1 / 60)
        assert camera.in_view.grown(-0.5).holds(scene.sprites[0].at)
    assert camera.is_zoomed


def test_the_view_follows_the_cursor_and_the_chosen_robot():
    tab = Tab()
    camera = zoomed(tab.scene)
    for number in (2, 0, 3):
        tab.keys(str(number + 1))
        camera.follow(tab.scene, animate=False)
        assert camera.in_view.holds(tab.scene.sprites[number].at)
    for _ in range(20):
        tab.keys("shift+arrowleft", "shift+arrowup")
        camera.follow(tab.scene, animate=False)
    assert camera.in_view.holds(Point(0.5, 0.5))


@pytest.mark.parametrize("editor", ["#/maze/build", "#/ricochet/build"])
def test_an_edit_keeps_the_view(editor):
    tab = Tab(editor)
    camera, backdrop = zoomed(tab.scene), tab.scene.backdrop
    before = camera.viewport
    tab.act(Action("stroke", [Point(2, 3), Point(9, 3)]))
    camera.follow(tab.scene, animate=False)
    assert tab.scene.backdrop != backdrop
    assert camera.viewport == before


def test_a_new_board_of_the_same_size_is_shown_whole():
    tab = Tab()
    camera = zoomed(tab.scene)
    tab.use("deal_board", {})
    camera.follow(tab.scene, animate=True)
    assert not camera.is_zoomed


def test_a_pinch_is_never_a_drag_and_the_next_finger_is():
    fingers = Fingers()
    fingers.press(1, Point(100, 100), TEN_A_SQUARE, is_first=True, pans=False)
    assert fingers.move(1, Point(80, 100)) is None
    fingers.press(2, Point(120, 100), TEN_A_SQUARE, is_first=False, pans=False)
    assert fingers.move(2, Point(160, 100)) == Pinch(Point(100, 100), Point(120, 100), 2)
    assert fingers.lift(2) is None
    assert fingers.move(1, Point(0, 100)) == Pinch(Point(80, 100), Point(0, 100), 1)
    assert fingers.lift(1) is None
    fingers.press(3, Point(100, 100), TEN_A_SQUARE, is_first=True, pans=False)
    fingers.move(3, Point(150, 100))
    path = fingers.lift(3).path
    assert (path[0], path[-1]) == (Point(10, 10), Point(15, 10))


@pytest.mark.parametrize(("pixels", "is_tap"), [(3, True), (40, False)])
def test_one_finger_that_pans_can_still_tap(pixels, is_tap):
    fingers = Fingers()
    fingers.press(1, Point(100, 100), TEN_A_SQUARE, is_first=True, pans=True)
    assert (fingers.move(1, Point(100 + pixels, 100)) is None) == is_tap
    assert (fingers.lift(1) is not None) == is_tap
