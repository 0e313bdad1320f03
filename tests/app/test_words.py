"""What the page says is true, and is said in one layer."""

import ast
import re

import pytest

from tests.app.stand_in import Tab
from tests.app.test_table import start_table
from tests.support import ROOT


def test_the_app_itself_holds_no_words():
    """Its only strings with a space are keys in the saves, and messages for a programmer."""
    found = []
    for path in (ROOT / "web" / "app").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
        found += [t for t in texts if isinstance(t, str) and re.search(r"\w \w|^[A-Z][a-z]+$", t)]
    assert [text for text in found if not text.startswith("last ")] == ["nothing here carries out "]


@pytest.mark.parametrize("may_copy", [True, False])
def test_a_result_is_called_copied_only_if_it_was(may_copy):
    tab = Tab("#/ricochet/daily")
    tab.may_copy = may_copy
    tab.win()
    tab.use("NEXT")
    assert ("copied" in tab.status, bool(tab.clipboard)) == (may_copy, may_copy)
    assert tab.view.dialog_text.startswith("No Brakes daily") != may_copy


def test_one_move_is_singular():
    tab = Tab()
    tab.type("3R")
    assert tab.screen.stats[0].detail == "move"


def test_a_lone_player_is_addressed_in_good_english():
    tab = start_table("")
    tab.use("ChooseBidder", "0")
    tab.use("Bid", "1")
    assert tab.status == "You bid 1 move, and may begin."
    tab.use("BEGIN_SHOWING")
    assert tab.status == "You bid 1 move, and must now show the route."


def test_no_link_is_blamed_where_none_was_used():
    tab = Tab("#/ricochet/daily")
    tab.follow("#/ricochet/daily/2030-01-01")
    assert tab.status == "The puzzle for 2030-01-01 is not out yet."
    tab.storage["nobrakes/settings"] = (
        '{"version": 1, "entries": {"last ricochet": "#/ricochet/x"}}'
    )
    assert not Tab("", tab.storage).view.status.is_complaint


def test_the_end_of_the_ladder_is_announced():
    tab = Tab("#/ricochet/learn/42")
    tab.use("NEXT")
    assert (tab.view.title, "last puzzle" in tab.status) == ("Endless", True)


def test_a_daily_from_another_year_names_its_year():
    assert Tab("#/ricochet/daily/2025-12-26").screen.subtitle.startswith("Fri 26 Dec 2025 (past) ·")
