from playwright.sync_api import expect

from engine import Game
from engine.grid import BY_LETTER, Grid
from engine.maze import drawing as maze_drawing
from engine.picture import centre_of
from engine.ricochet import drawing, solve, text_game
from tests.browser.conftest import ANIMATED, PHONE
from tests.browser.test_ricochet_modes import at_address
from tests.coursework_files import UNSURE
from tests.support import (
    CLASSIC,
    CLASSIC_MAZE,
    CLASSIC_ROUTE,
    MAZE_ROUTE,
    TINY_BOARD,
    TINY_MAZE,
    moves,
    played,
)

WIN = played(CLASSIC, CLASSIC_ROUTE)
BOARD = drawing.frame(CLASSIC.board.grid), CLASSIC.board.grid
MAZE_WIN = Game.begin(CLASSIC_MAZE).play(*(BY_LETTER[letter] for letter in MAZE_ROUTE))
MAZE = maze_drawing.bare_frame(CLASSIC_MAZE.grid), CLASSIC_MAZE.grid


def restart(player):
    player.press("Restart")
    player.hears("0 moves")


def test_both_games_are_won_by_keyboard_mouse_and_command(arrive):
    player = arrive(workers=False, **ANIMATED)
    player.slide(WIN.moves)  # far faster than the slides are drawn
    player.hears("Solved in 8 moves")
    restart(player)
    for (robot, _), before, after in zip(WIN.moves, WIN.positions, WIN.positions[1:], strict=False):
        player.click(*BOARD, before.robots[robot])
        player.click(*BOARD, after.robots[robot])
    player.hears("Solved in 8 moves")
    restart(player)
    player.command(*CLASSIC_ROUTE.lower().split())
    player.hears("Solved in 8 moves")

    player.follow("Maze")
    player.keys(*(f"Arrow{step.word.title()}" for step in MAZE_WIN.moves[:20]), *MAZE_ROUTE[20:])
    player.hears("Solved in 46 moves")
    restart(player)
    for index, step in enumerate(MAZE_WIN.moves, 1):
        if MAZE_WIN.moves[index : index + 1] != (step,):  # the end of a straight
            player.click(*MAZE, MAZE_WIN.positions[index])
    player.hears("Solved in 46 moves")
    restart(player)
    player.command(MAZE_ROUTE)
    player.hears("Solved in 46 moves")


def test_both_games_are_won_by_touch_in_the_single_file_without_scrolling(arrive):
    player = arrive(where="file", device=PHONE, workers=False, **ANIMATED)
    for (robot, direction), before in zip(WIN.moves, WIN.positions, strict=False):
        player.swipe(*BOARD, before.robots[robot], direction)
        assert player.page.evaluate("scrollY") == 0
    player.hears("Solved in 8 moves")
    player.follow("Maze")
    for step in MAZE_WIN.moves:
        player.swipe(*MAZE, min(CLASSIC_MAZE.goals), step)
    player.hears("Solved in 46 moves")


def test_the_pad_wins_both_games_and_enter_goes_on_whatever_was_pressed_last(arrive):
    player = arrive(device=PHONE)
    heading = player.page.locator(".task h2")
    for robot, direction in WIN.moves:
        player.page.get_by_role("button", name=f"Robot {robot + 1} (").tap()
        player.button(direction.word.title()).tap()
    player.hears("Solved in 8 moves")
    player.page.keyboard.down("Enter")
    expect(heading).not_to_have_text(CLASSIC.task)
    task = heading.text_content()
    player.button("Menu").focus()
    player.slide(solve(at_address(player)).moves)
    player.hears("Solved in")
    player.page.keyboard.down("Enter")  # It has been held down since the last win.
    player.page.keyboard.up("Enter")
    expect(heading).to_have_text(task)
    player.keys("Enter")
    expect(heading).not_to_have_text(task)

    player.follow("Maze")
    up = player.button("Up").bounding_box()
    player.touch("touchStart", (up["x"] + 20, up["y"] + 20))
    player.hears("The way up is blocked")
    player.touch("touchEnd")
    assert int(player.stat("moves").text_content()) > 1
    player.press("Restart")
    player.page.wait_for_timeout(500)  # The next tap is then no second half of a double press.
    for step in MAZE_WIN.moves:
        player.button(step.word.title()).tap()
    player.hears("Solved in 46 moves")


def test_undo_text_view_and_wrong_commands(arrive):
    player = arrive(workers=False)
    player.slide(moves("2L 2U 1L"))
    player.keys("z", "Control+z", "y")
    player.press("Text view")
    player.command("2 sideways")
    player.hears("is not a move")
    player.page.get_by_label("Command", exact=True).press_sequentially("1 r z")
    screen = player.page.get_by_role("region", name="Text screen")
    game = played(CLASSIC, "2L 2U")
    assert screen.text_content() == f"{text_game.screen(game)}\n{text_game.prompt(game)}"
    player.follow("Maze")
    expect(screen).to_contain_text("Row 15, column 1")


def test_boards_open_by_picker_drop_and_paste_and_a_broken_one_changes_nothing(arrive, tmp_path):
    player = arrive(permissions=["clipboard-read", "clipboard-write"], workers=False)
    page, heading = player.page, player.page.locator(".task h2")
    player.command("2l")
    file = tmp_path / "board.txt"
    file.write_text(TINY_BOARD.replace("3 0010", "300 0010"))
    player.press("Open a board…")
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("line 3: square 300 is off the board")
    expect(player.stat("move")).to_have_text("1")

    file.write_text(TINY_BOARD, encoding="utf-16")
    page.get_by_label("Choose a file").set_input_files(file)
    expect(heading).to_have_text("Move robot 2 to square A")
    player.press("Choose goal…")
    page.get_by_role("dialog").get_by_role("button", name="Robot 4 (yellow)").click()
    player.press("Play")
    expect(heading).to_have_text("Move robot 4 to square A")

    file.write_text(TINY_BOARD.replace("A", "B"))
    mouse = page.context.new_cdp_session(page)
    drag = {
        "x": 400,
        "y": 400,
        "data": {"items": [], "files": [str(file)], "dragOperationsMask": 1},
    }
    for kind in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", drag | {"type": kind})
    expect(heading).to_have_text("Move robot 2 to square B")

    page.evaluate("text => navigator.clipboard.writeText(text)", TINY_BOARD.replace("A", "C"))
    page.locator("#board").press("Control+v")
    expect(heading).to_have_text("Move robot 2 to square C")

    player.follow("Maze")
    player.open_text(TINY_MAZE, "Open a maze…")
    player.command("ur")
    player.hears("Solved in 2 moves")
    check_a_list_shows_the_answer_that_was_chosen_when_its_question_has_gone(player)


def test_a_students_maze_is_asked_about_answered_by_touch_and_played(arrive):
    player = arrive("#/maze", device=PHONE)
    source = "0 0 0 1\n1 1 0 1\n1 0 0 1\n1 1 1 1"
    grid = Grid.build(4, 4)
    player.open_text(source, "Open a maze…")
    player.sees("Nothing marks the start or the goal")
    expect(player.page.locator("#board")).to_be_focused()
    player.page.go_back()
    expect(player.stat("fewest")).to_have_text("46")

    player.open_text(source, "Open a maze…")
    floor = player.page.get_by_label("Which symbols are open")
    floor.select_option(label="Only '1' is open")
    for square, role in ((3, "start"), (11, "goal")):
        player.hears(f"Press the square that is the {role}")
        at = player.pixel(maze_drawing.bare_frame(grid), centre_of(grid, square))
        player.page.touchscreen.tap(*at)
    expect(player.stat("fewest")).to_have_text("2")
    expect(floor.locator("option:checked")).to_have_text("Only '1' is open")
    player.press("Play")
    player.keys("ArrowDown", "ArrowDown")
    player.hears("Solved in 2 moves")


def check_a_list_shows_the_answer_that_was_chosen_when_its_question_has_gone(player):
    grids = player.page.get_by_label("Which grid is the maze")
    for number in (1, 2):
        player.open_text(UNSURE["reassigned"].text, "Open a maze…")
        expect(grids.locator("option:checked")).to_contain_text("Which grid?")
        grids.select_option(str(number))
        expect(grids).to_have_value(str(number))
