"""Whatever destroys something asks first, or can be undone even after a reload."""

import pytest

from engine.maze import contest_maze, write_maze
from engine.ricochet import write_puzzle
from tests.support import CLASSIC, TINY_BOARD, moves
from tests.web.stand_in import Storage, Tab
from web.shell.actions import Action

MAZES = [(f"{n}.txt", write_maze(contest_maze(8, n), "num").encode()) for n in range(2)]


def table():
    tab = Tab("#/ricochet/table")
    tab.use("start_table")
    tab.use("open_set_up")
    return tab, "start_table"


def fog():
    tab = Tab("#/maze/fog")
    tab.type("uurr")
    return tab, "forget_fog"


def own_mazes():
    tab = Tab("#/maze")
    tab.use("open_files", MAZES)
    return tab, "forget_mazes"


def program():
    tab = Tab("#/lab")
    tab.edit("print(1)")
    return tab, "delete_program"


def comparison():
    tab = Tab("#/lab/compare")
    tab.use("open_files", MAZES)
    tab.use("toggle_entrant", "champion")
    tab.use("run")
    tab.let_workers_finish()
    return tab, "run"


def saved_game():
    tab = Tab()
    tab.type("3R")
    tab.use("show_games")
    return tab, "delete_game", tab.dialog.games[0].value


@pytest.mark.parametrize("prepared", [table, fog, own_mazes, program, comparison, saved_game])
def test_it_asks_first_and_cancel_changes_nothing(prepared):
    tab, *control = prepared()
    before, dialog = tab.saves.everything(), tab.view.dialog
    tab.use(*control)
    assert tab.view.question
    tab.use("dismiss")
    tab.use("confirm")  # too late
    assert (tab.saves.everything(), tab.view.question, tab.view.dialog) == (before, None, dialog)
    tab.use(*control)
    tab.use("confirm")
    assert (tab.saves.everything() != before, tab.view.question) == (True, None)


@pytest.mark.parametrize(
    ("editor", "text"),
    [
        ("ricochet", TINY_BOARD.replace("A", "M")),
        ("ricochet", f"#/ricochet/{write_puzzle(CLASSIC, 'link')}"),
        ("maze", "#####\n#S E#\n#####"),
    ],
)
def test_a_draft_that_an_opened_file_replaced_comes_back_after_a_reload(editor, text):
    tab = Tab(f"#/{editor}/build")
    tab.keys("arrowup", "r")
    draft = tab.game
    tab.open(text)
    opened = tab.game
    assert (opened != draft, tab.status) == (
        True,
        "Opened in the editor. Undo brings back your draft.",
    )
    tab = tab.reloaded()
    tab.use("undo")
    assert tab.game == draft
    tab = tab.reloaded()
    tab.use("redo")
    assert tab.game == opened


def test_a_comparison_survives_a_reload_and_carries_on():
    whole, _ = comparison()
    again = whole.reloaded()
    again.render()  # Each showing draws one more of the mazes.
    assert again.mode.results == whole.mode.results
    whole.use("run")
    whole.use("confirm")
    whole.workers[-1].do_one_job()
    tab = whole.reloaded()
    assert (tab.status, tab.mode.batch.can_carry_on) == ("Stopped after 1 of 2 runs.", True)
    tab.use("carry_on")
    tab.let_workers_finish()
    assert [row.name for row in tab.mode.results.rows if row.cells[0].text] == ["0.txt", "1.txt"]


def test_a_stale_tabs_move_follows_the_other_tabs_moves():
    storage = Storage()
    stale, other = Tab(storage=storage), Tab(storage=storage)
    other.type("3R 2U 2L 4D")
    stale.type("4L")
    assert other.reloaded().game.moves == tuple(moves("3R 2U 2L 4D 4L"))


def test_a_stale_tabs_edit_does_not_overwrite_the_other_tabs():
    stale, _ = program()
    other = stale.reloaded()
    other.edit("print(2)")
    assert not stale.act(Action("edit_source", "print(1)", "print(1)#"))
    assert (stale.screen.source.text, "Another tab" in stale.status) == ("print(2)", True)


def test_no_game_is_dropped_to_make_room():
    tab = Tab()
    for _ in range(120):
        tab.use("deal_board", {})
        tab.type([next(tab.game.puzzle.options(tab.game.position))[0]])
    tab.use("show_games")
    while tab.dialog.has_older:
        tab.use("show_older")
    assert len(tab.dialog.games) == 120
