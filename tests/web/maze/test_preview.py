"""A maze whose file left something open is shown first, for the person to settle."""

import re

import pytest

from engine import InputError
from engine.picture import Point
from engine.saves.formats import Section
from nobrakes.files import resource
from tests.coursework_files import UNSURE
from tests.sources import read_source
from tests.support import CLASSIC_MAZE, SAMPLES, UNMARKED_SAMPLES
from tests.web.stand_in import Tab
from tests.web.truths import mazes as truths

GAPS = (SAMPLES / "maze-rim-gaps.txt").read_text()
CHEQUERED = "0 0 0 1\n1 1 0 1\n1 0 0 1\n1 0 1 0"
TWO_GRIDS = UNSURE["reassigned"].text
IN_DOUBT = "######\n#S$$E#\n#    #\n######"


def previewing(text=GAPS, address="#/maze"):
    tab = Tab(address)
    tab.open(text)
    assert tab.view.title == "Preview"
    return tab


def tap(tab, row, column):
    tab.tap(Point(column + 0.5, row + 0.5))


def choose(tab, what, text):
    (option,) = (item for item in getattr(tab.mode, f"{what}s") if text in item.text)
    tab.use(f"choose_{what}", str(option.value))


def chosen(items):
    return [item.text for item in items if item.current]


def said(tab):
    return " ".join(item.text for item in tab.mode.guesses)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("[pm]*")), ids=lambda path: path.name)
def test_every_sample_opens_on_the_page_as_the_command_reads_it(path):
    tab = Tab()
    tab.use("open_files", [(path.name, path.read_bytes())])
    if path.name in UNMARKED_SAMPLES:
        assert (tab.game, tab.status) == (None, "Press the square that is the start.")
    else:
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


@pytest.mark.parametrize("name", UNSURE)
def test_the_page_asks_what_the_command_refuses_and_the_answers_give_its_figure(name):
    meant = UNSURE[name]
    tab = previewing(meant.text)
    assert tab.game is None
    for _ in range(5):
        truths.check(tab)
        if tab.game:
            break
        if chosen(tab.mode.grids) == ["Which grid?"]:
            tab.use("choose_grid", str(meant.grid))
        elif chosen(tab.mode.floors) == ["What is open?"]:
            named = {item.value: re.findall("'(.)'", item.text) for item in tab.mode.floors[1:]}
            wanted = {*meant.open} - {" "}
            fitting = (i for i, symbols in named.items() if {*symbols} == wanted)
            tab.use("choose_floor", str(next(fitting)))
        else:
            tap(tab, *(meant.start if chosen(tab.mode.ends) == ["Place start"] else meant.goal))
    tab.use("accept_preview")
    assert (tab.view.title, tab.game.puzzle.fewest_steps) == ("Maze", meant.fewest)


def test_no_answer_is_chosen_or_drawn_beforehand():
    tab = previewing(CHEQUERED)
    assert (chosen(tab.mode.floors), tab.scene.sprites) == (["What is open?"], ())
    tap(tab, 0, 0)
    assert tab.status == "Answer the question about the walls first."
    choose(tab, "floor", "'0'")
    tap(tab, 0, 0)
    assert (len(tab.scene.sprites), tab.status) == (1, "Press the square that is the goal.")
    tap(tab, 0, 0)
    assert (tab.game, tab.status[:23]) == (None, "The other end is there.")
    tap(tab, 2, 1)
    assert tab.stat("fewest") == "5"
    choose(tab, "floor", "'1'")
    assert (tab.game, chosen(tab.mode.ends)) == (None, ["Place start"])


def test_another_grid_can_be_chosen_after_a_look_at_the_first():
    tab = previewing(TWO_GRIDS)
    figures = []
    for grid in ("Grid 1, lines 2 to 6", "Grid 2, lines 10 to 14"):
        choose(tab, "grid", grid)
        figures.append(tab.stat("fewest"))
    assert figures == ["16", "8"]


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.parametrize("text", [IN_DOUBT, TWO_GRIDS, CHEQUERED])
def test_nothing_gets_past_an_open_question(text, is_reloaded):
    tab = previewing(text)
    tab = tab.reloaded() if is_reloaded else tab
    tab.keys("arrowdown", "enter")
    tab.type("d")
    for action in ("accept_preview", "edit_maze"):
        assert not tab.use(action)
    truths.check(tab)
    assert (tab.view.title, tab.game, tab.saves.entries(Section.GAMES)) == ("Preview", None, {})
    assert ("Open it again" in tab.status) == is_reloaded
    with pytest.raises(InputError):
        read_source(tab.history[-1], resource)


@pytest.mark.parametrize("mode", ["maze", "lab", "lab/contest"])
def test_a_maze_that_raised_no_question_can_still_be_previewed_or_edited(mode):
    tab = Tab(f"#/{mode}")
    tab.open("#####\n#S E#\n#####")
    tab.use("show_mazes")
    tab.use("preview_maze")
    tap(tab, 1, 2)
    tab.use("accept_preview")
    assert (tab.history[-1].startswith(f"#/{mode}/m1"), tab.game.puzzle.fewest_steps) == (True, 1)
    maze = tab.game.puzzle
    tab.use("edit_maze")
    assert (tab.view.title, tab.game.puzzle) == ("Build a maze", maze)


def test_walls_and_floor_can_be_swapped_without_the_file():
    tab = Tab("#/maze")
    tab.open("S..\n##.\nE..")
    before = tab.game
    tab.use("preview_maze")
    choose(tab, "floor", "swapped")
    assert (tab.game.puzzle.solid, tab.stat("fewest")) == ({1, 2, 5, 7, 8}, "2")
    choose(tab, "floor", "as they were")
    assert tab.game == before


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


def test_among_several_files_a_guess_is_reported_and_a_question_is_left_out():
    tab = Tab("#/lab/compare")
    tab.use("open_files", [("gaps.txt", GAPS), ("coins.txt", IN_DOUBT)])
    assert tab.status.startswith("Opened 1 maze. coins.txt did not open: line 2")
    assert "Something was assumed in gaps.txt" in tab.status


def test_a_mouse_in_another_language_is_not_taken_for_a_maze():
    tab = Tab("#/lab")
    tab.use("open_files", [("Main.cpp", b"int main() { API::wallLeft(); int d[] = {0, 1}; }")])
    assert tab.status.startswith("Opened Main.")
    tab.use("open_files", [("Main.js", b"API.wallLeft(); const d = [0, 1];")])
    assert (tab.view.dialog, "node Main.js" in tab.dialog.commands) == ("recipe", True)
