import json

import pytest

from engine.formats.archives import zipped
from engine.maze import contest_maze, write_maze
from engine.ricochet.formats import link
from tests.support import (
    CLASSIC,
    CLASSIC_ROUTE,
    MAZE_TEXT,
    TINY_BOARD,
    TINY_MAZE,
    WAYS_TO_SAVE,
    moves,
)
from tests.web.stand_in import HOME, Storage, Tab


def shared(tab, form="link", *, with_moves=False):
    tab.use("share")
    tab.use("share_as", form)
    if with_moves:
        tab.use("switch_moves")
    offer = tab.dialog
    tab.use("dismiss")
    return offer


def test_each_game_survives_a_reload_with_its_redo():
    tab = Tab()
    tab.type("3R 2U 2L")
    tab.use("undo")
    tab.visit("#/maze")
    tab.type("uu")
    tab = tab.reloaded()
    assert tab.stat("move") == "2"
    tab.visit("#/ricochet")
    assert (tab.game.moves, tab.game.undone) == (tuple(moves("3R 2U")), tuple(moves("2L")))


def test_back_returns_to_the_game_as_it_was_and_its_tab_to_the_last():
    tab = Tab()
    tab.type("3R")
    tab.use("next")
    drawn = tab.game.puzzle
    other = Tab("#/maze", tab.storage)
    other.follow(next(link.value for link in other.view.tabs if link.text == "Classic"))
    assert other.game.puzzle == drawn != CLASSIC
    tab.back()
    assert (tab.game.puzzle, len(tab.game.moves)) == (CLASSIC, 1)


def test_a_link_carries_the_moves_only_if_asked_and_sets_no_best():
    tab = Tab()
    tab.type(CLASSIC_ROUTE)
    assert Tab(shared(tab).text.removeprefix(HOME)).game.moves == ()
    friend = Tab(shared(tab, with_moves=True).text.removeprefix(HOME))
    assert friend.status.startswith("Solved in 8 moves")
    assert friend.stat("your best") == "–"


def test_the_single_file_shares_a_bare_code_that_opens_from_any_screen():
    tab = Tab(home="")
    tab.open(TINY_BOARD)
    code = shared(tab).text
    assert code.startswith("r1-")
    friend = Tab("#/maze")
    friend.open(f"Try this: {code}.")
    assert friend.game.puzzle == tab.game.puzzle


def test_share_says_what_does_not_fit():
    tab = Tab()
    tab.open(TINY_BOARD)
    assert shared(tab, "id").text == ""
    assert "four boxed tiles" in shared(tab, "id").remark


@pytest.mark.parametrize(
    "address", ["#/ricochet/r1-abcdefghijk", "#/maze/zzz", "#/nowhere", "#/lab/r9-aaaaaaaaaa"]
)
def test_a_damaged_link_is_named_and_loses_nothing(address):
    tab = Tab()
    tab.type("3R")
    tab.visit(address)
    assert tab.view.status.is_complaint
    assert (len(tab.game.moves), tab.history) == (1, ["#/ricochet"])


def test_a_zip_of_mazes_opens_the_good_and_names_the_bad():
    tab = Tab("#/maze")
    files = {f"{n}.txt": write_maze(contest_maze(8, n), "num").encode() for n in range(3)}
    tab.use(
        "open_files", [("set.zip", zipped(files | {"notes.txt": b"Good luck", ".hidden": b"x"}))]
    )
    assert tab.mode.left_out == "1 file did not open"
    assert [maze.text for maze in tab.reloaded().mode.cards] == ["0", "1", "2"]


def test_a_maze_saved_as_a_python_list_is_not_taken_for_a_program():
    tab = Tab("#/maze")
    rows = [row.split() for row in TINY_MAZE.splitlines()]
    tab.use("open_files", [("maze.py", f"# a maze for class\nmaze = {rows}".encode())])
    assert tab.game.puzzle.fewest_steps == 2


def test_two_tabs_keep_each_others_results():
    storage = Storage()
    first, second = Tab(storage=storage), Tab(storage=storage)
    second.open(TINY_BOARD)
    first.type(CLASSIC_ROUTE)
    second.type("2R")
    assert (first.reloaded().stat("your best"), second.reloaded().stat("your best")) == ("8", "1")


def test_full_storage_leaves_the_game_playable_and_says_so():
    tab = Tab()
    tab.storage.shared.room = 0
    tab.type(CLASSIC_ROUTE)
    assert tab.stat("your best") == "8"
    assert "not saving" in tab.view.storage_warning
    tab.use("export_saves")
    other = Tab()
    other.use("import_saves", list(tab.files.items()))
    assert other.stat("your best") == "8"


@pytest.mark.parametrize(
    "record", ["{", "[]", '{"version": 1, "entries": {"a": "many"}}', "[" * 100_000]
)
def test_damaged_saves_are_kept_aside(record):
    tab = Tab(storage=Storage({"nobrakes/bests": record}))
    assert "damaged" in tab.view.storage_warning
    tab.type(CLASSIC_ROUTE)
    assert record in json.loads(tab.exported())["aside"].values()
    assert tab.reloaded().stat("your best") == "8"


def test_a_saved_game_with_illegal_moves_is_kept_aside():
    tab = Tab()
    tab.type("3R")
    (key,) = (key for key, record in tab.saves.entries("games").items() if record == "1:3R")
    tab.saves.put("games", key, "2:3R 3R")
    assert tab.reloaded().game.moves == ()
    assert "2:3R 3R" in json.loads(tab.exported())["aside"].values()


def test_newer_saves_are_never_overwritten():
    name = f"bests/{link.identity(CLASSIC).key}"
    storage = Storage(records={name: "2:anything"})
    tab = Tab(storage=storage)
    tab.type(CLASSIC_ROUTE)
    assert (storage.records[name], tab.stat("your best")) == ("2:anything", "8")
    assert "newer" in tab.view.storage_warning


@pytest.mark.parametrize("way", ["crlf", "bom", "utf-16", "no-break spaces", "title"])
def test_an_import_adds_to_what_is_here(way):
    there, here = Tab(), Tab()
    there.type(CLASSIC_ROUTE)
    there.use("export_saves")
    here.type("1D " + CLASSIC_ROUTE)
    here.open(MAZE_TEXT)
    here.type("uu")
    here.use(
        "open_files", [("saves", WAYS_TO_SAVE[way](there.files["nobrakes-saves.json"].decode()))]
    )
    assert here.stat("move") == "2"
    here.visit("#/ricochet")
    assert (here.stat("move"), here.stat("your best")) == ("9", "8")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 99', "newer"),
        ('"8"', "8", "bests are damaged"),
        ("}", "", "cut short"),
    ],
)
def test_a_bad_import_changes_nothing(old, new, cause):
    there, here = Tab(), Tab()
    there.type(CLASSIC_ROUTE)
    there.use("export_saves")
    before = here.saves.everything()
    here.open(there.files["nobrakes-saves.json"].decode().replace(old, new))
    assert cause in here.status
    assert here.saves.everything() == before


def test_a_friends_moves_leave_your_own_game_alone():
    friend, tab = Tab(), Tab()
    friend.type(CLASSIC_ROUTE)
    tab.type("2L 2U")
    tab.visit(shared(friend, with_moves=True).text.removeprefix(HOME))
    tab.use("undo")
    assert tab.reloaded().stat("move") == "7"
    tab.back()
    tab.back()
    assert tab.game.moves == tuple(moves("2L 2U"))


def test_a_second_tab_follows_the_draft_and_the_table():
    first = Tab("#/ricochet/build")
    second = Tab("#/ricochet/build", first.storage)
    first.use("choose_scorer", "")
    second.wait(0)
    assert second.screen.heading.startswith("Move any robot")
    for tab in (first, second):
        tab.visit("#/ricochet/table")
    first.use("add_players", {"names": "Left, far\nRight"})
    first.use("start_table")
    second.wait(0)
    assert [seat.text for seat in second.mode.seats] == ["Left, far", "Right"]


def test_a_script_beside_mazes_does_not_make_them_a_program():
    tab = Tab("#/maze")
    files = {"a.txt": TINY_MAZE.encode(), "check.py": b"import sys"}
    tab.use("open_files", [("mazes.zip", zipped(files))])
    assert tab.status.startswith("Opened 1 maze.")


def test_saves_that_are_tied_to_a_path_are_warned_of_once_there_is_work():
    storage = Storage()
    storage.is_tied_to_path = True
    tab = Tab(storage=storage)
    assert not tab.view.warns_of_expiry
    tab.type(CLASSIC_ROUTE)
    for view in (tab.view, tab.reloaded().view):
        assert view.warns_of_expiry
        assert (view.saves_are_tied_to_path, view.saves_expire) == (True, False)


@pytest.mark.parametrize("expires", [False, True])
def test_storage_is_protected_once_there_is_something_to_lose(expires):
    storage = Storage()
    storage.expires = expires
    tab = Tab(storage=storage)
    *opening, last = CLASSIC_ROUTE.split()
    tab.type(opening)
    assert (storage.times_asked_to_persist, tab.view.warns_of_expiry) == (0, False)
    tab.type(last)
    tab.visit("#/lab")
    tab.edit("print(1)")
    assert (storage.times_asked_to_persist, tab.view.warns_of_expiry) == (1, expires)
    tab.use("toggle", "warn_of_expiry")
    view = tab.reloaded().view
    assert (view.warns_of_expiry, view.saves_expire) == (False, expires)


@pytest.mark.parametrize(("address", "form"), [("#/ricochet", "puzzle"), ("#/lab", "binary")])
def test_a_file_saved_from_share_opens_as_the_same_puzzle(address, form):
    tab = Tab(address)
    tab.use("share")
    tab.use("share_as", form)
    tab.use("download")
    other = Tab("#/maze")
    other.use("open_files", list(tab.files.items()))
    assert other.game.puzzle == tab.game.puzzle
