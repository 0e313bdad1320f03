import json

import pytest

from tests.support import MAZE_TEXT, TINY_MAZE, moves
from tests.web.stand_in import Tab


def exported(tab):
    tab.use("export_saves")
    return list(tab.files.items())


def as_first_released(files):
    """Its games had no addresses."""
    record = json.loads(files[0][1])
    games = record["sections"]["games"]
    record["sections"]["games"] = {k: v for k, v in games.items() if not k.endswith(" address")}
    return [("old.json", json.dumps(record).encode())]


def in_a_dealt_game(seed=1):
    tab = Tab(seed=seed)
    tab.use("deal_board", {})
    tab.type([next(tab.game.puzzle.options(tab.game.position))[0]])
    return tab


def games_in_the_list(tab):
    tab.use("show_games")
    for key in [item.value for item in tab.dialog.games]:
        tab.use("show_games")
        tab.use("open_game", key)
        yield tab.game


@pytest.mark.parametrize("made", [lambda files: files, as_first_released])
def test_a_dealt_game_is_shown_in_a_fresh_profile_and_listed_in_a_used_one(made):
    there, fresh, used = in_a_dealt_game(), Tab(), in_a_dealt_game(seed=2)
    own = used.game
    for tab in (fresh, used):
        tab.use("import_saves", made(exported(there)))
        assert tab.dialog.taken.startswith("Imported 1 game")
    assert (fresh.game, fresh.reloaded().game, used.game) == (there.game, there.game, own)
    assert set(games_in_the_list(used)) == {there.game, own}


def test_an_import_leaves_the_player_in_their_mode():
    there, here = in_a_dealt_game(), Tab()
    game = there.game
    there.visit("#/ricochet/build")
    here.use("import_saves", exported(there))
    assert (here.view.title, here.game) == ("Classic", game)


def test_a_game_whose_puzzle_is_unknown_is_counted_and_comes_back_with_its_link():
    there, here = in_a_dealt_game(), Tab()
    address, game = there.history[-1], there.game
    there.use("deal_board", {})
    here.use("import_saves", as_first_released(exported(there)))
    assert here.dialog.left_out[0].text.startswith("1 game cannot be listed")
    here.visit(address)
    assert [*games_in_the_list(here)] == [game]


def test_the_list_reaches_a_maze_both_in_fog_and_in_daylight():
    tab = Tab("#/maze")
    tab.open(MAZE_TEXT)
    tab.type("u")
    tab.use("toggle", "fog")
    tab.type("uu")
    tab.open(TINY_MAZE)
    assert [(len(game.moves), tab.mode.in_fog) for game in games_in_the_list(tab)] == [
        (2, True),
        (1, False),
    ]


def test_what_clashes_is_named_and_replaces_your_own_only_if_you_agree():
    there, here = Tab(), Tab(seed=2)
    for tab, move, wall in ((there, "3R", "r"), (here, "2L", "d")):
        tab.type(move)
        tab.visit("#/ricochet/table")
        tab.use("add_players", {"names": move})
        tab.use("start_table")
        tab.visit("#/ricochet/build")
        tab.keys("arrowup", wall)
    draft = here.game
    here.use("import_saves", exported(there))
    assert (here.dialog.taken, here.game) == ("Nothing was imported.", draft)
    assert here.dialog.left_out[0].text.endswith(": 1 game, 1 draft and 1 table game.")
    here.use("replace_own")
    assert here.game == draft
    here.use("confirm")
    assert (here.dialog.left_out, here.game) == ([], there.game)
    here.visit("#/ricochet")
    assert here.game.moves == tuple(moves("3R"))


def test_where_nothing_is_saved_an_import_lasts_for_the_visit_and_says_so():
    there, here = in_a_dealt_game(), Tab()
    here.storage.shared.room = 0
    here.visit("#/ricochet/learn")
    here.use("import_saves", exported(there))
    assert (
        here.dialog.taken
        == "Opened 1 game and 3 settings. This browser is not saving everything, so keep the file."
    )
    assert [*games_in_the_list(here)] == [there.game]


def test_a_changed_program_comes_in_beside_yours_and_only_once():
    there = Tab("#/lab")
    there.edit("print(1)")
    here = Tab("#/lab", seed=2)
    here.use("import_saves", exported(there))
    there.edit("print(2)")
    for taken in ("Imported 1 program.", "You have all of it already."):
        here.use("import_saves", exported(there))
        assert here.dialog.taken == taken
    own = here.mode.program.choices[6:]
    assert [item.text for item in own] == ["my starter", "my starter 2"]
    assert own[0].value != own[1].value
