"""What the page says is true, and is said in one layer."""

import ast
import re
from dataclasses import replace

import pytest

from engine.ricochet.formats import link
from tests.support import CLASSIC, ROOT
from tests.web.ricochet.test_table import start_table
from tests.web.stand_in import Tab


def test_the_app_itself_holds_no_words():
    """Its only strings with a space are keys in the saves, and messages for a programmer."""
    found = []
    for path in (ROOT / "web").rglob("*.py"):
        is_exempt = path.is_relative_to(ROOT / "web/browser") or path.name == "modes.py"
        if is_exempt or path.name.endswith("words.py"):
            continue
        nodes = list(ast.walk(ast.parse(path.read_text())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
        found += [t for t in texts if isinstance(t, str) and re.search(r"\w \w|^[A-Z][a-z]+$", t)]
    is_key = re.compile(r"(last|compare|assignment) [a-z ]+").fullmatch
    assert [text for text in found if not is_key(text)] == ["nothing here carries out "]


@pytest.mark.parametrize("may_copy", [True, False])
def test_a_result_is_called_copied_only_if_it_was(may_copy):
    tab = Tab("#/ricochet/daily")
    tab.may_copy = may_copy
    tab.win()
    tab.use("share_result")
    assert ("copied" in tab.status, bool(tab.clipboard)) == (may_copy, may_copy)
    assert bool(tab.dialog and tab.dialog.text.startswith("No Brakes daily")) != may_copy


def test_one_move_is_singular():
    tab = Tab()
    tab.type("3R")
    assert tab.screen.stats[0].detail == "move"


def test_a_lone_player_is_addressed_in_good_english():
    tab = start_table("")
    tab.use("choose_bidder", "0")
    tab.use("bid", "1")
    assert tab.status == "You bid 1 move, and may begin."
    tab.use("begin_showing")
    assert tab.status == "You bid 1 move, and must now show the route."


def test_no_link_is_blamed_where_none_was_used():
    tab = Tab("#/ricochet/daily")
    tab.follow("#/ricochet/daily/2030-01-01")
    assert tab.status == "The puzzle for 2030-01-01 is not out yet."
    tab.saves.put("settings", "last ricochet", "#/ricochet/x")
    assert not Tab("", tab.storage).view.status.is_complaint


def test_the_end_of_the_ladder_is_announced():
    tab = Tab("#/ricochet/learn/42")
    tab.use("next")
    assert (tab.view.title, "last puzzle" in tab.status) == ("Endless", True)


def test_a_daily_from_another_year_names_its_year():
    assert Tab("#/ricochet/daily/2025-12-26").screen.subtitle == "Fri 26 Dec 2025 (past)"


@pytest.mark.parametrize("mode", ["ricochet", "ricochet/build"])
def test_the_turn_rule_leads_the_subtitle_since_a_phone_shows_it_nowhere_else(mode):
    code = link.PUZZLE_CODEC.write(replace(CLASSIC, turn_rule=True, title="Mine"))
    assert Tab(f"#/{mode}/{code}").screen.subtitle == "Turn rule on · Mine"
