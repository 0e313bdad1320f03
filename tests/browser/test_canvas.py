"""Sounds, zooming and drawing, with real keys, fingers and a real mouse."""

from playwright.sync_api import expect

from engine.game import Game
from engine.grid import Direction
from engine.maze import drawing, editing
from engine.maze.formats import link
from engine.picture import Point
from tests.browser.conftest import ANIMATED, PHONE
from tests.browser.player import Player
from tests.support import moves
from web.browser import sounds

# The browser's own audio still runs. This only notes what is asked of it.
LISTEN = """window.heard = {contexts: 0, notes: [], buzzes: []};
window.AudioContext = class extends AudioContext {
  constructor() { super(); heard.contexts++; }
};
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (value) heard.notes.push(value);
  return set.call(this, value, time);
};
navigator.vibrate = (pattern) => heard.buzzes.push(pattern);"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
EMPTY = editing.blank(32, 32)
FRAME = drawing.bare_frame(EMPTY.grid)


def heard_since(player):
    player.page.evaluate(TWO_FRAMES)
    return player.page.evaluate("[heard.notes.splice(0), heard.buzzes.splice(0)]")


def as_heard(sound):
    return [[note.hertz for note in sound.notes], [list(sound.buzz)]]


def test_a_players_own_moves_are_heard_until_they_are_muted(arrive):
    player = arrive(script=LISTEN, workers=False)
    assert player.page.evaluate("heard.contexts") == 0
    for move, sound in (("3R", sounds.WALL_KNOCK), ("2U", sounds.ROBOT_KNOCK), ("2U", sounds.BUMP)):
        player.slide(moves(move))
        assert heard_since(player) == as_heard(sound)

    # This tab's browser has neither audio nor vibration, and must play on without an error.
    second, errors = Player(player.page.context.new_page(), player.home), []

    def note_complaint(said):
        # Playwright warns that it blocks service workers, whenever the page gets round to one.
        if said.type in ("warning", "error") and "blocked by Playwright" not in said.text:
            errors.append(said.text)

    second.visit()
    second.page.on("pageerror", lambda error: errors.append(str(error)))
    second.page.on("console", note_complaint)
    second.page.evaluate("delete window.AudioContext; navigator.vibrate = undefined")
    second.slide(moves("2L"))
    expect(player.stat("moves")).to_have_text("3")
    assert (heard_since(player), heard_since(second), errors) == ([[], []], [[], []], [])

    second.press("Mute")
    expect(player.page.locator("[value=mute]")).to_have_attribute("aria-pressed", "true")
    player.slide(moves("4D"))
    expect(player.stat("moves")).to_have_text("4")
    assert heard_since(player) == [[], []]


def walls_drawn(player):
    """Plays the draft, which puts it in the address."""
    player.press("Play it")
    expect(player.page.locator("header .title")).to_have_text("Maze")
    code = player.page.url.partition("#/maze/")[2].partition("?")[0]
    return link.read_code(code).puzzle.grid.walls()


def test_a_large_maze_is_zoomed_and_drawn_on_by_touch_and_by_mouse(arrive):
    player = arrive(f"#/maze/build/{link.write(Game.begin(EMPTY))}", device=PHONE, **ANIMATED)
    page, grid, held = player.page, EMPTY.grid, Point(8, 20)
    x, y = player.pixel(FRAME, held)
    side = player.pixel(FRAME, Point(9, 20))[0] - x

    def at(across, down, zoom):
        return x + (across - held.x) * side * zoom, y + (down - held.y) * side * zoom

    def look():
        page.evaluate(TWO_FRAMES)
        return page.evaluate("board.toDataURL()")

    # The first finger has begun a wall by the time that the second lands.
    player.touch("touchStart", (x - 50, y))
    player.touch("touchMove", (x - 20, y))
    player.touch("touchStart", (x - 20, y), (x + 20, y))
    player.touch("touchMove", (x - 60, y), (x + 60, y))
    player.touch("touchEnd")
    expect(player.button("Zoom out")).to_be_enabled()
    player.hears("Opened in the editor")

    before = look()
    player.touch("touchStart", at(8, 19, zoom=3))
    player.touch("touchMove", at(11, 19, zoom=3))
    assert look() != before
    player.hears("Opened in the editor")
    player.touch("touchEnd")
    player.hears("Put up 3 walls")

    player.press("Drag to look around")
    page.mouse.move(*at(10, 20, zoom=3))
    page.mouse.down()
    page.mouse.move(*at(8, 20, zoom=3))
    page.mouse.up()
    page.touchscreen.tap(*at(8, 21.5, zoom=3))
    player.hears("Row 21")

    player.keys("-", "-", "-")
    expect(player.button("Zoom out")).to_be_disabled()
    page.mouse.move(*player.pixel(FRAME, Point(2, 2)))
    page.mouse.down()
    page.mouse.move(*player.pixel(FRAME, Point(2, 4)))
    page.mouse.up()
    page.mouse.wheel(0, -100)
    expect(player.button("Zoom out")).to_be_enabled()

    assert walls_drawn(player) == [
        *((grid.square(row, 1), Direction.RIGHT) for row in (2, 3)),
        *((grid.square(18, column), Direction.DOWN) for column in (8, 9, 10)),
        (grid.square(21, 9), Direction.RIGHT),
    ]
    expect(player.button("Zoom out")).to_be_disabled()
