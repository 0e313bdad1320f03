"""The saves of releases 1.x, and a tab of such a release that stays open beside this one."""

import json
from dataclasses import replace

import pytest

from engine.ricochet.formats import link
from engine.saves.formats import Section
from tests.support import CLASSIC, CLASSIC_ROUTE, SAMPLES, moves
from tests.web.stand_in import DAY, Storage, Tab

KEY = link.identity(CLASSIC).key


def released(**sections):
    return {f"nobrakes/{n}": json.dumps({"version": 1, "entries": e}) for n, e in sections.items()}


def old_tab_saves(storage, **sections):
    for key, text in released(**sections).items():
        storage.set_local(key, text)


def program(code):
    return json.dumps({"version": 1, "id": "a1", "main": "m.py", "files": {"m.py": code}})


def codes(tab):
    saved = tab.saves.entries(Section.PROGRAMS)
    return {name: json.loads(text)["files"]["m.py"] for name, text in saved.items()}


@pytest.mark.parametrize("sample", ["saves-storage-1.json", "saves-storage-2.json"])
def test_every_entry_arrives_in_its_order(sample):
    local = json.loads((SAMPLES / sample).read_text())
    tab = Tab("#/ricochet/learn", Storage(local))
    again = Tab("#/ricochet/learn", Storage(records=tab.storage.shared.records))
    for name, record in local.items():
        if (section := name.removeprefix("nobrakes/")) != "settings":
            expected = json.loads(record)["entries"]
            assert [*again.saves.entries(section).items()] == [*expected.items()]


def test_they_stay_for_a_month_after_their_last_change_and_then_make_room():
    storage = Storage(released(bests={KEY: "9"}, games={KEY: "1:3R"}))
    tab = Tab(storage=storage).reloaded(later=20 * DAY)
    storage.tabs.clear()
    old_tab_saves(storage, bests={KEY: "8"})
    tab = tab.reloaded()
    tab = tab.reloaded(later=20 * DAY)
    assert list(storage.local) == ["nobrakes/bests"]
    tab = tab.reloaded(later=20 * DAY)
    assert (storage.local, tab.stat("your best"), tab.stat("move")) == ({}, "8", "1")
    assert not [name for name in storage.records if name.startswith("released/")]


def test_they_stay_for_as_long_as_the_copy_fails():
    local = released(games={KEY: "1:3R"})
    storage = Storage(local)
    storage.room = 0
    tab = Tab(storage=storage).reloaded(later=99 * DAY).reloaded(later=99 * DAY)
    assert (storage.local, tab.stat("move")) == (local, "1")
    assert "not saving" in tab.view.storage_warning


def test_a_move_made_while_the_copy_was_failing_is_not_undone_by_the_next_try():
    storage = Storage(released(games={KEY: "1:3R", "other": "x" * 999}))
    storage.room = 500
    tab = Tab(storage=storage)
    tab.type("2U")
    storage.room = None
    assert tab.reloaded().game.moves == tuple(moves("3R 2U"))


def test_what_is_deleted_here_does_not_come_back():
    storage = Storage(released(programs={"a": program("1")}))
    tab = Tab(storage=storage)
    tab.saves.put(Section.PROGRAMS, "a", None)
    old_tab_saves(storage, programs={"a": program("1"), "b": program("2")})
    assert codes(tab.reloaded()) == {"b": "2"}


@pytest.mark.parametrize("is_open", [True, False])
def test_an_old_tabs_moves_arrive_and_leave_ours_alone(is_open):
    storage = Storage(released(games={KEY: "1:3R"}))
    tab = Tab("#/maze", storage)
    tab.type("uu")
    if not is_open:
        storage.tabs.clear()
    old_tab_saves(storage, games={KEY: "2:3R 2U"})
    tab = tab if is_open else tab.reloaded()
    assert tab.stat("move") == "2"
    tab.visit("#/ricochet")
    assert tab.game.moves == tuple(moves("3R 2U"))


def test_nothing_is_removed_because_the_old_record_has_been_emptied():
    storage = Storage(released(bests={KEY: "9"}))
    tab = Tab(storage=storage)
    old_tab_saves(storage, bests={})
    assert tab.reloaded().stat("your best") == "9"


def test_where_both_have_changed_a_thing_neither_change_is_lost():
    storage = Storage(released(programs={"a": program("1")}, games={}, bests={}))
    tab = Tab(storage=storage)
    tab.type(CLASSIC_ROUTE)
    tab.saves.put(Section.PROGRAMS, "a", program("new"))
    tab.missing_wings = frozenset({"lab"})  # The rules for merging are yet to arrive.
    for typed in ("o", "old"):
        old_tab_saves(storage, programs={"a": program(typed)}, games={KEY: "1:1D"})
        old_tab_saves(storage, bests={KEY: "12"})
        tab.let_wings_arrive()
    assert codes(tab) == {"a": "old", "a 2": "new"}
    assert (tab.stat("your best"), tab.stat("move")) == ("8", "1")
    assert [*json.loads(tab.exported())["aside"].values()] == [f"8:{CLASSIC_ROUTE}"]


def test_saved_games_offers_back_a_game_that_an_old_tab_displaced():
    storage = Storage(released(games={}))
    tab = Tab(storage=storage)
    tab.type(CLASSIC_ROUTE)
    old_tab_saves(storage, games={KEY: "1:1D"})
    tab.wait(0)
    assert "Saved games has the other version" in tab.view.storage_warning
    tab.use("show_games")
    assert not tab.view.storage_warning
    for offered in ("8 moves", "1 move", "8 moves"):
        (row,) = tab.view.dialog_view.displaced
        assert offered in row.detail
        tab.use("swap_version", row.value)
    tab = tab.reloaded()
    assert tab.game.moves == tuple(moves(CLASSIC_ROUTE))
    tab.use("show_games")
    tab.use("delete_version", tab.view.dialog_view.displaced[0].value)
    tab.use("confirm")
    assert (tab.view.dialog_view.displaced, len(tab.game.moves)) == ([], 8)


def test_a_displaced_draft_comes_back_too():
    ours, theirs = (link.PUZZLE_CODEC.write(replace(CLASSIC, title=t)) for t in ("Ours", "Theirs"))
    storage = Storage(released(drafts={}))
    tab = Tab(f"#/ricochet/build/{ours}", storage)
    old_tab_saves(storage, drafts={"ricochet/build": theirs})
    tab.use("show_games")
    (row,) = tab.view.dialog_view.displaced
    assert "Build" in row.text
    assert tab.game.puzzle.title == "Theirs"
    tab.use("swap_version", row.value)
    assert tab.game.puzzle.title == "Ours"


def test_a_program_that_an_old_tab_renames_is_listed_once():
    storage = Storage(released(programs={"z": program("1")}))
    tab = Tab("#/lab", storage)
    old_tab_saves(storage, programs={"a": program("2")})
    tab.wait(0)
    assert [item.text for item in tab.mode.program.choices[6:]] == ["a"]


def test_what_a_release_put_aside_is_still_exported_without_a_fresh_warning():
    tab = Tab(storage=Storage({"nobrakes/aside/bests-0": "{"}))
    assert ([*json.loads(tab.exported())["aside"].values()], tab.view.storage_warning) == (
        ["{"],
        "",
    )
