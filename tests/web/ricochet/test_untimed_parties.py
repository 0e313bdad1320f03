"""A party with no clock, between browsers, by links and by the single file's codes."""

from unittest import mock

import pytest

from engine.ricochet import solve
from engine.ricochet.formats import link_1, packed_game, party_link
from engine.ricochet.puzzles.dealing import GRADES
from tests.support import SAMPLES
from tests.web.ricochet.friends import (
    PARTY,
    either_way,
    invitation,
    play_five,
    sent,
    started,
    table,
)
from tests.web.stand_in import Tab

RELEASED_MATCH = (SAMPLES / "friend-match-1.txt").read_text().strip()


def listed(tab):
    tab.visit(PARTY)
    return [(row.text, row.detail) for row in tab.mode.parties]


@either_way
def test_two_players_and_an_onlooker_are_told_the_same(home):
    north, south, third = started(home), Tab(home=home, seed=2), Tab(seed=3)
    puzzles = play_five(north, (0, 0, 1, 0, 0))
    south.open(sent(north, "send_own", "North"))
    assert play_five(south, (0, 1, 0, None, 0)) == puzzles
    north.open(sent(south, "send_own", "South"))
    third.open(sent(south, "send_table", "South"))
    assert [(tab.mode.headline, table(tab)) for tab in (north, south, third)] == [
        ("You win", [(1, "You", 2), (2, "South", 1)]),
        ("North wins", [(1, "North", 2), (2, "You", 1)]),
        ("North wins", [(1, "North", 2), (2, "South", 1)]),
    ]
    tones = [cell.tone for cell in north.mode.rows[1].rounds]
    assert tones == ["best", "solved", "best", "unsolved", "best"]
    fewest = solve(puzzles[3]).at_least
    assert f"Round 4: {fewest} moves · 1:05." in north.mode.rows[0].spoken
    assert north.reloaded().status == "You win. You are in place 1 of 2, with 2 points."
    assert listed(north) == [("5 easy rounds", "You have played 5 of 5 · 1 other")]


@pytest.mark.parametrize("grade", range(len(GRADES)))
def test_ten_different_puzzles_of_a_grade_are_dealt_at_once(grade):
    tab, puzzles = started(grade=grade, rounds=10), set()
    address = tab.history[-1]
    for number in range(1, 11):
        tab.visit(f"{address}/{number}")
        puzzles.add(tab.game.puzzle)
        assert int(tab.stat("fewest")) in GRADES[grade].lengths
    assert len(puzzles) == 10


def test_the_first_win_stands_with_its_hints_and_its_time_across_a_reload():
    tab = started()
    tab.use("next")
    tab.hint()
    tab = tab.reloaded(later=30)
    tab.win(wasted=1)
    first = len(tab.game.moves)
    assert f"Your result is {first}, with 1 hint." in tab.status
    tab.use("restart")
    tab.win()
    assert f"Your first result stands: {first}, with 1 hint." in tab.status
    tab.use("show_party")
    assert (
        f"Round 1: {first} moves · 0:30 · 1 hint. Round 2: Not played." in tab.mode.rows[0].spoken
    )


def test_other_routes_are_kept_back_until_ones_own_round_is_over():
    north, east, south = started(), Tab(seed=3), Tab(seed=2)
    east.open(invitation(north))
    play_five(north)
    play_five(east, (2, 0, 0, 0, 0))
    south.open(f"{sent(east, 'send_own', 'East')}\n{sent(north, 'send_own', 'North')}")
    south.use("next")
    assert (south.mode.has_rival, south.use("show_results")) == (False, False)
    south.win(wasted=1)
    assert (south.mode.beside, "they win it" in south.status) == ("North’s route", True)
    south.use("show_results")
    assert [row.text for row in south.dialog.results] == ["North", "You", "East"]
    south.use("watch_player", str(south.dialog.results[2].value))
    assert south.status.startswith("East’s route: ")


def test_giving_up_with_no_other_route_to_watch_offers_the_best():
    tab = started()
    tab.use("next")
    assert not tab.inset.offers_best
    tab.use("give_up")
    tab.use("confirm")
    assert tab.inset.offers_best
    tab.use("watch_best")
    tab.let_workers_finish()
    assert len(tab.mode.replay.moves) == int(tab.stat("fewest"))


def test_an_early_result_and_a_later_one_lose_nothing_in_either_order_or_in_an_export():
    north, south = started(), Tab(seed=2)
    south.open(invitation(north))
    south.use("next")
    south.win()
    south.use("show_party")
    early = sent(south, "send_own", "South")
    play_five(south, (0, 0, 0, 0))
    for result in (sent(south, "send_own", "Due south"), early):
        north.open(result)
    assert north.status.startswith("The table is up to date")
    copy = Tab(seed=4)
    copy.open(north.exported())
    copy.visit(PARTY)
    copy.follow(copy.mode.parties[0].value)
    assert (north.mode.headline, copy.mode.headline) == ("Due south solved 5 of 5",) * 2


@pytest.mark.parametrize("how", ["by saying so", "by an import"])
def test_a_player_finds_their_own_results_on_another_device(how):
    phone, south, desktop = started(), Tab(seed=2), Tab(seed=3)
    play_five(phone)
    south.open(sent(phone, "send_own", "North"))
    play_five(south, (1, 0, 0, 0, 0))
    desktop.open(sent(south, "send_table", "You"))
    address = desktop.history[-1]
    assert [name[:6] for _, name, _ in table(desktop)] == ["North", "Player"]
    if how == "by an import":
        desktop.open(phone.exported())
        desktop.use("dismiss")
        desktop.visit(address)
    else:
        desktop.use("choose_self")
        desktop.use("claim", str(desktop.dialog.players[0].value))
        desktop.use("confirm")
    assert (desktop.mode.headline, desktop.mode.can_claim) == ("You win", False)
    assert listed(desktop) == [("5 easy rounds", "You have played 5 of 5 · 1 other")]


def test_a_party_is_deleted_only_after_asking():
    tab = started()
    tab.use("delete_party")
    assert tab.saves.entries("matches")
    tab.use("confirm")
    assert (tab.history[-1], tab.mode.parties, tab.saves.entries("matches")) == (PARTY, [], {})


@pytest.mark.parametrize("route", [PARTY, "#/ricochet/friend"])
@pytest.mark.parametrize(
    "end",
    ["v1-aaaaaaaaaaaa", "v9-aaaaaaaaaaaa", "c9-aaaaaaaaaaaa", "nonsense", f"{RELEASED_MATCH}/6"],
)
def test_a_bad_link_is_refused_with_its_cause(route, end):
    tab = Tab(f"{route}/{end}")
    assert (tab.view.title, tab.status.startswith("That link did not open: ")) == ("Home", True)


def test_a_released_match_opens_with_its_score_and_can_be_answered():
    tab = Tab(f"#/ricochet/friend/{RELEASED_MATCH}")
    assert (tab.mode.headline, table(tab)) == ("North leads", [(1, "North", 3), (2, "South", 0)])
    play_five(tab)
    other = Tab(seed=2)
    other.open(sent(tab, "send_table", "East"))
    assert [name for _, name, _ in table(other)] == ["East", "North", "South"]


@pytest.mark.parametrize("switches", [(), ("silver",), ("barriers",), ("silver", "barriers")])
def test_the_list_builds_no_puzzle_and_reads_one_code_for_each_party(switches):
    north, south = Tab(PARTY), Tab(seed=2)
    for switch in switches:
        north.use("toggle", switch)
    for control in (("choose_party_grade", "0"), ("choose_round_length", "0"), ("new_party",)):
        north.use(*control)
    play_five(north, (0, 0, None, 0, 0))
    south.open(sent(north, "send_own"))
    play_five(south, (1, None, 0, 0, 0))
    north.open(sent(south, "send_own", "South"))
    north.visit("#/maze")
    north = north.reloaded()
    party_link.read.cache_clear()
    packed_game.unpacked.cache_clear()
    with (
        mock.patch.object(link_1, "take_board", wraps=link_1.take_board) as builds,
        mock.patch.object(party_link, "read_outline", wraps=party_link.read_outline) as reads,
    ):
        assert listed(north) == [("5 easy rounds", "You have played 5 of 5 · 1 other")]
        north.render()
    assert (builds.call_count, reads.call_count) == (0, 1)


def test_enter_plays_the_next_round_and_at_last_sends_the_result():
    tab = started()
    tab.keys("enter")
    assert tab.screen.subtitle == "Round 1 of 5"
    tab.use("show_party")
    play_five(tab)
    tab.keys("enter")
    assert (tab.view.dialog, tab.dialog.message) == ("send", "No Brakes party: I solved 5 of 5.")
