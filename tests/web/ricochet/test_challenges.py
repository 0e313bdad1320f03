"""A challenge is judged by the first win or giving up, and both friends are told the same."""

import re

import pytest

from tests.support import CLASSIC, CLASSIC_ROUTE
from tests.web.ricochet.friends import challenged, either_way, sent, started
from tests.web.stand_in import Tab

NINE, TEN = "3R 2U 1D 2L 4D 4L 2U 2L 2D", "3R 2U 1D 1U 2L 4D 4L 2U 2L 2D"


def verdict(tab):
    found = re.search("you win|they win|a draw", tab.status)
    return found and found[0]


def play(tab, route):
    tab.use("restart")
    tab.type(route)
    tab.let_workers_finish()
    assert tab.game.solved


def give_up(tab):
    for action in ("give_up", "confirm", "leave_replay"):
        tab.use(action)


def pair(home):
    north, south = Tab(home=home), Tab(home=home, seed=2)
    play(north, NINE)
    south.open(sent(north, "challenge", "North"))
    return north, south


@either_way
@pytest.mark.parametrize(
    ("first", "message", "verdicts"),
    [
        (CLASSIC_ROUTE, "I did it in 8.", ("they win", "you win")),
        (NINE, "I did it in 9.", ("a draw", "a draw")),
        (TEN, "I did it in 10.", ("you win", "they win")),
        (None, "I gave this one up.", ("you win", "they win")),
    ],
)
def test_retries_by_both_friends_change_neither_verdict(home, first, message, verdicts):
    north, south = pair(home)
    if first:
        play(south, first)
    else:
        give_up(south)
    assert verdict(south) == verdicts[1]
    for tab in (north, south):
        play(tab, CLASSIC_ROUTE)
    north.open(reply := sent(south, "next", "South"))
    assert (reply.startswith(message), verdict(north), verdict(south)) == (True, *verdicts)
    assert sent(north, "next").startswith("I did it in 9.")


@pytest.mark.parametrize("gives_up", [False, True])
@pytest.mark.parametrize("way", ["a reload", "a second tab", "an import"])
def test_the_first_result_lasts(way, gives_up):
    message, tab = challenged()
    other = tab.reloaded()
    if gives_up:
        give_up(tab)
    else:
        play(tab, TEN)
    if way == "a reload":
        other = tab.reloaded()
    elif way == "an import":
        other = Tab(seed=3)
        other.open(message)
        other.open(tab.exported())
        other.open(message)
    play(other, CLASSIC_ROUTE)
    assert (verdict(other), other.inset.can_give_up) == ("they win", False)
    assert sent(other, "next").startswith("I gave this one up." if gives_up else "I did it in 10.")


def test_a_tab_that_is_out_of_date_cannot_give_up_a_win():
    _, tab = challenged()
    stale = tab.reloaded()
    play(tab, CLASSIC_ROUTE)
    give_up(stale)
    assert verdict(stale) == "you win"


def test_a_first_win_on_another_screen_is_the_result_and_is_what_any_screen_sends():
    message, tab = challenged()
    tab.visit("#/ricochet")
    play(tab, TEN)
    play(tab, CLASSIC_ROUTE)
    tab.use("challenge")
    assert tab.dialog.text.startswith("I did it in 10. Can you?")
    assert tab.dialog.remark.startswith("Your first result on this puzzle stands.")
    tab.open(message)
    assert tab.status.count("Your first result stands: 10. North took 9: they win it.") == 1


def test_hints_decide_as_in_a_match():
    _, tab = challenged()
    tab.hint()
    play(tab, CLASSIC_ROUTE)
    assert "8, with 1 hint. North took 9: they win it." in tab.status


def test_giving_up_can_be_sent_back_at_once_and_has_no_route_to_show():
    _, south = challenged()
    give_up(south)
    assert south.inset.onward == "Send back"
    third = Tab(seed=3)
    third.open(sent(south, "next", "South"))
    assert third.status.startswith("South gave this one up.")
    give_up(third)
    assert (verdict(third), third.inset.has_rival) == ("a draw", False)


def test_giving_up_in_an_earlier_release_still_stands():
    """That release noted it only among the help."""
    message, tab = challenged()
    give_up(tab)
    tab.visit("#/maze")
    tab.saves.update("matches", dict.fromkeys(tab.saves.entries("matches")))
    tab.visit("#/ricochet")
    play(tab, CLASSIC_ROUTE)
    tab.open(message)
    assert "You gave this one up." in tab.status


def test_a_challenge_is_not_among_the_parties():
    _, tab = challenged()
    give_up(tab)
    tab.visit("#/ricochet/friend")
    assert (tab.mode.parties, tab.view.storage_warning) == ([], "")


def test_a_round_counts_no_help_that_came_after_the_win():
    tab = started()
    tab.use("next")
    tab.use("share")
    tab.open(tab.dialog.text)
    tab.win(wasted=1)
    tab.let_workers_finish()
    tab.back()
    tab.use("show_party")
    assert "· 0:00. Round 2" in tab.mode.rows[0].spoken


def test_moves_are_still_reported_after_giving_up():
    _, tab = challenged()
    give_up(tab)
    tab.type("3R")
    assert (tab.status.startswith("Robot 3 slid right"), verdict(tab)) == (True, "they win")


@either_way
def test_a_challenge_shows_the_senders_route_only_after_a_win(home):
    message, tab = challenged(home)
    assert message.startswith(f"I did it in 9. Can you?\n{home or 'c1-'}")
    assert (tab.game.puzzle, tab.game.moves, tab.mode.has_rival) == (CLASSIC, (), False)
    assert "North says: “I did it in 9.”" in tab.status
    assert (tab.use("watch_friend"), tab.mode.replay, tab.scene.notes) == (False, None, ())
    tab.type(CLASSIC_ROUTE)
    assert ("North took 9: you win it." in tab.status, tab.mode.beside) == (
        True,
        "North’s route",
    )
    tab.use("watch_friend")
    assert tab.status == "North’s route: 3R 2U 1D 2L 4D 4L 2U 2L 2D."
    assert sent(tab, "next").startswith("I did it in 8.\n")


def test_giving_up_asks_first_lasts_and_is_owned_up_to_in_the_answer():
    _, tab = challenged()
    tab.use("give_up")
    assert not tab.mode.has_rival
    tab.use("confirm")
    assert len(tab.mode.replay.moves) == 9
    tab = tab.reloaded()
    assert (tab.mode.has_rival, tab.inset.can_give_up) == (True, False)
    tab.win()
    assert sent(tab, "next").startswith("I gave this one up.")


def test_a_win_that_follows_a_review_is_sent_as_helped():
    tab = Tab()
    tab.win(wasted=1)
    tab.let_workers_finish()
    tab.use("retry")
    tab.win()
    assert sent(tab, "challenge").startswith("I did it in 8, with 1 hint.")


def test_a_challenge_that_is_a_daily_says_so_and_its_win_is_the_days_result():
    sender, tab = Tab("#/ricochet/daily"), Tab(seed=2)
    sender.win()
    tab.open(sent(sender, "challenge"))
    assert ("also a daily" in tab.status, tab.stat("fewest")) == (True, "?")
    tab.win()
    tab.visit("#/ricochet/daily")
    assert tab.screen.subtitle.endswith("Streak: 1 day")
