"""Commands, numbers and links as Japanese and German keyboards type them."""

from pathlib import Path

import pytest

from engine.errors import InputError
from engine.formats.typed import as_typed, plain, with_decimal_point
from engine.ricochet.formats import link
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.rounds import typed_names
from tests.engine.ricochet.test_table_game import TABLE
from tests.support import CLASSIC, CLASSIC_ROUTE, MAZE_ROUTE
from tests.web.lab.test_contest import ADDRESS, form
from tests.web.lab.test_teaching import filled_in
from tests.web.stand_in import Tab


def wide(text):
    return "".join("\u3000" if c == " " else chr(ord(c) + 0xFEE0) for c in text)


@pytest.mark.parametrize(
    ("typed", "number"),
    [("0,1", 0.1), ("0,125", 0.125), ("1500,125", 1500.125), (wide(" -2,5"), -2.5), ("2。5", 2.5)],
)
def test_a_decimal_comma_is_a_point(typed, number):
    assert float(with_decimal_point(typed)) == number


@pytest.mark.parametrize("typed", ["1,500", "1.500", wide("12,345"), "1.500,5", "1,500.5", "1,2,3"])
def test_a_number_with_two_readings_is_refused(typed):
    with pytest.raises(InputError, match=r"could mean|more than one comma"):
        with_decimal_point(typed)


def test_three_decimals_can_still_be_typed():
    assert with_decimal_point("1.125", most=20) == "1.125"
    assert float(with_decimal_point(as_typed(1.125))) == 1.125


def test_a_power_is_not_taken_for_a_digit():
    assert plain("10²") == "10²"


def test_full_width_commands_win_both_games():
    tab = Tab()
    tab.type([wide(" ".join(move)) for move in CLASSIC_ROUTE.lower().split()])
    assert tab.game.solved
    tab = Tab("#/maze")
    tab.type([wide(MAZE_ROUTE)])
    assert tab.game.solved


def test_names_keep_their_characters_and_bids_find_them():
    assert typed_names(f"ルーシー、{wide('Bo,Al')}") == ("ルーシー", wide("Bo"), wide("Al"))
    game = TableGame(TABLE, None)
    assert game.typed_bid(wide("east 12")) == game.typed_bid("East 12")


def test_a_size_and_a_seed_may_be_full_width_but_not_fractions():
    tabs = Tab("#/maze"), Tab("#/maze")
    for tab, spell in zip(tabs, (str, wide), strict=True):
        tab.use("show_mazes")
        assert not tab.use("generate_maze", {"side": "16", "seed": spell("2,5")})
        assert "whole number" in tab.status
        assert tab.use("generate_maze", {"side": spell("10"), "seed": spell("25")})
    assert tabs[0].game == tabs[1].game


def test_a_maze_one_cell_wide_is_refused():
    assert not Tab("#/maze/build").use("set_up_maze", {"width": "1", "height": "5"})


def test_no_field_leaves_a_number_for_the_browser_to_read():
    """Some browsers drop full-width digits from such a field, and make 2,5 into 25."""
    pages = Path(__file__).parents[2].glob("web/**/*.html")
    assert [page for page in pages if 'type="number"' in page.read_text("utf-8")] == []


@pytest.mark.parametrize("message", ["{wide}", "これ「{code}」です", "{wide_link}", "{link}を見て"])
def test_a_code_or_a_link_opens_from_japanese_text(message):
    code = link.PUZZLE_CODEC.write(CLASSIC)
    address = f"https://example.org/#/ricochet/{code}"
    tab = Tab("#/maze")
    tab.open(message.format(code=code, wide=wide(code), link=address, wide_link=wide(address)))
    assert tab.game.puzzle == CLASSIC


def test_a_robot_takes_decimal_commas_and_asks_about_thousands():
    tab = Tab(ADDRESS)
    assert tab.use("save_robot", form(tab, spin_start="0,25", top_speed=wide("2600,5")))
    assert (form(tab)["spin_start"], form(tab)["top_speed"]) == ("0.25", "2600.5")
    assert not tab.use("save_robot", form(tab, spin_full_turn="1,500"))
    assert "could mean 1500 or 1.5;" in tab.status
    assert not tab.use("save_robot", form(tab, acceleration="100.000"))


def test_an_assignment_asks_about_thousands():
    tab = filled_in(Tab())
    tab.use("type_target", "1,500")
    assert not tab.use("create")
    assert "could mean 1500 or 1.5;" in tab.status
