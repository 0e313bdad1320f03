"""A maze whose file left something open is shown first, for the person to settle."""

import pytest

from engine.files.sources import read_source
from engine.picture import centre_of
from engine.saves.formats import Section
from nobrakes.files import resource
from tests.support import CLASSIC_MAZE, SAMPLES
from tests.web.stand_in import Tab

GAPS = (SAMPLES / "maze-rim-gaps.txt").read_text()
CHEQUERED = "0 0 0 1\n1 1 0 1\n1 0 0 1\n1 1 1 1"
IN_DOUBT = "######\n#S$$E#\n#    #\n######"


def previewing(text=GAPS, address="#/maze"):
    tab = Tab(address)
    tab.open(text)
    assert tab.screen.heading == "Is this your maze?"
    return tab


def tap(tab, row, column):
    grid = tab.game.puzzle.grid
    tab.tap(centre_of(grid, grid.square(row, column)))


def said(tab):
    return " ".join(item.text for item in tab.mode.guesses)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("[pm]*")), ids=lambda path: path.name)
def test_every_sample_opens_on_the_page_as_the_command_reads_it(path):
    tab = Tab()
    tab.use("open_files", [(path.name, path.read_bytes())])
    assert tab.game.puzzle == read_source(path.read_bytes(), resource).puzzle


def test_a_press_moves_the_start_or_the_goal_and_that_guess_is_gone():
    tab = previewing()
    assert "the start is row 0, column 1 (a gap in the rim)" in said(tab)
    tap(tab, 1, 7)
    assert (tab.stat("fewest"), "start" in said(tab), "goal" in said(tab)) == ("11", False, True)
    tab.use("choose_end", "goal")
    tap(tab, 3, 7)
    tab.use("accept_preview")
    tab.keys("arrowdown", "arrowdown")
    assert tab.mode.game.is_won


def test_a_solid_square_is_refused_and_the_other_ends_square_turns_the_maze_round():
    tab = previewing()
    before = tab.game.puzzle
    tap(tab, 0, 0)
    assert (tab.game.puzzle, tab.status[:21]) == (before, "That square is solid.")
    tap(tab, 8, 7)
    assert ({tab.game.puzzle.start}, tab.game.puzzle.goals) == (before.goals, {before.start})


def test_walls_and_floor_swap_and_swap_back_with_the_ends_as_they_were_placed():
    tab = previewing(CHEQUERED)
    tap(tab, 0, 1)
    before = tab.game.puzzle
    tab.use("swap_floor")
    assert tab.game.puzzle.solid == set(before.grid.squares) - before.solid
    tab.use("swap_floor")
    assert tab.game.puzzle == before


def test_what_the_command_would_refuse_is_shown_with_its_doubt():
    tab = previewing(IN_DOUBT)
    tab.keys("arrowdown")
    doubt, _ = tab.mode.guesses
    assert (doubt.text, doubt.tone) == ("Line 2: nothing says what '$' is.", "red")
    assert tab.status.startswith("Check what is in red first")


def test_to_steer_is_to_accept():
    tab = previewing()
    tab.keys("arrowdown")
    assert (tab.stat("move"), len(tab.history)) == ("1", 2)


@pytest.mark.parametrize("leave", [Tab.back, lambda tab: tab.use("cancel_preview")])
def test_leaving_returns_to_the_game_beneath_and_keeps_nothing(leave):
    tab = Tab("#/maze")
    tab.keys("arrowup")
    games = tab.saves.entries(Section.GAMES)
    tab.open(GAPS)
    tap(tab, 1, 7)
    tab.open(CHEQUERED)
    leave(tab)
    assert (tab.game.puzzle, tab.stat("move"), len(tab.history)) == (CLASSIC_MAZE, "1", 1)
    assert tab.saves.entries(Section.GAMES) == games


def test_a_reload_keeps_the_maze_as_corrected():
    tab = previewing()
    tap(tab, 1, 7)
    again = tab.reloaded()
    assert (again.game, again.screen.heading) == (tab.game, "Is this your maze?")


def test_after_a_reload_it_is_still_accepted_into_its_mode_and_can_still_be_cancelled():
    accepted, cancelled = (previewing(address="#/lab/contest").reloaded() for _ in "ab")
    accepted.use("accept_preview")
    cancelled.use("cancel_preview")
    assert (accepted.view.title, accepted.game.puzzle.fewest_steps) == ("Contest", 18)
    assert cancelled.view.title == "Contest"


@pytest.mark.parametrize("onward", ["nowhere", "ricochet"])
def test_a_link_whose_maze_has_no_mode_to_go_to_is_named(onward):
    tab = Tab(f"#/maze/preview/x/{onward}")
    assert "there is no page '#/maze/preview/x/" in tab.status


def test_a_comparison_gains_the_maze_only_once_it_is_accepted():
    tab = previewing(address="#/lab/compare")
    assert not tab.reloaded().saves.entries(Section.MAZES)
    tab.use("accept_preview")
    assert len(tab.saves.entries(Section.MAZES)) == 1


@pytest.mark.parametrize("mode", ["lab", "maze/build"])
def test_it_is_accepted_into_the_mode_that_was_in_view(mode):
    tab = previewing(address=f"#/{mode}")
    tab.use("accept_preview")
    assert (tab.history[-1].startswith(f"#/{mode}"), tab.game.puzzle.fewest_steps) == (True, 18)


def test_among_several_files_a_guess_is_reported_and_a_doubt_is_left_out():
    tab = Tab("#/maze")
    tab.use("open_files", [("gaps.txt", GAPS), ("coins.txt", IN_DOUBT)])
    assert tab.status.startswith("Opened 1 maze. coins.txt did not open: line 2")
    assert "Something was assumed in gaps.txt" in tab.status


def test_a_mouse_in_another_language_is_not_taken_for_a_maze():
    tab = Tab("#/lab")
    tab.use("open_files", [("Main.cpp", b"int main() { API::wallLeft(); int d[] = {0, 1}; }")])
    assert (tab.view.dialog, "--run ./mouse" in tab.dialog.commands) == ("recipe", True)
