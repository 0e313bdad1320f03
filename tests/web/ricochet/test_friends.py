"""Challenges and matches between two browsers, by links and by the single file's codes."""

from unittest import mock

import pytest

from engine.ricochet import solve
from engine.ricochet.formats import friend_links, link, link_1
from engine.ricochet.friends.matches import Match, Play, Side
from engine.ricochet.puzzles.dealing import GRADES
from tests.support import CLASSIC, CLASSIC_ROUTE, SAMPLES
from tests.web.stand_in import HOME, Tab

FRIEND = "#/ricochet/friend"
either_way = pytest.mark.parametrize("home", [HOME, ""])


def sent(tab, button, name=""):
    tab.use(button)
    tab.use("sign_as", name)
    tab.use("copy")
    tab.use("dismiss")
    return tab.clipboard


def challenged(home=HOME):
    sender, receiver = Tab(home=home), Tab(home=home, seed=2)
    sender.type("3R 2U 1D 2L 4D 4L 2U 2L 2D")
    sender.let_workers_finish()
    receiver.open(message := sent(sender, "challenge", "North"))
    return message, receiver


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


def started(home=HOME, grade=0):
    tab = Tab(FRIEND, home=home)
    tab.use("choose_match_grade", str(grade))
    tab.use("new_match")
    return tab


def play_five(tab, wasted=(0,) * 5):
    """None gives up. Returns the puzzles."""
    puzzles = []
    for moves in wasted:
        tab.use("next")
        puzzles.append(tab.game.puzzle)
        tab.wait(65)
        if moves is None:
            tab.use("give_up")
            tab.use("confirm")
        else:
            tab.win(wasted=moves)
    tab.use("next")
    return puzzles


@either_way
def test_a_reply_opens_on_the_two_results_side_by_side_for_either_player_or_a_third(home):
    north, south, third = started(home), Tab(home=home, seed=2), Tab(seed=3)
    puzzles = play_five(north, (0, 0, 1, 0, 0))
    south.open(sent(north, "send_match", "North"))
    assert play_five(south, (0, 1, 0, None, 0)) == puzzles
    reply = sent(south, "send_match", "South")
    for tab in (north, third):
        tab.open(reply)
    assert [(t.mode.first, t.mode.second, t.mode.headline) for t in (north, south, third)] == [
        ("You", "South", "You won 2–1"),
        ("You", "North", "North won 2–1"),
        ("North", "South", "North won 2–1"),
    ]
    fewest = solve(puzzles[3]).at_least
    assert north.mode.rows[3].cells == (f"{fewest} moves", "1:05", "Gave up", "1:05")
    assert [row.tone for row in north.mode.rows] == ["", "first", "second", "first", ""]
    assert (north.mode.has_winner, north.status[:12]) == (True, "You won 2–1.")
    assert third.mode.rows == north.reloaded().mode.rows
    north.visit(FRIEND)
    assert [(m.text, m.detail) for m in north.mode.matches] == [
        ("Easy match, with South", "You won 2–1")
    ]


@pytest.mark.parametrize("grade", range(len(GRADES)))
def test_a_match_is_five_different_puzzles_of_its_grade_at_once(grade):
    tab, puzzles = started(grade=grade), set()
    for row in tab.mode.rows:
        tab.follow(row.value)
        puzzles.add(tab.game.puzzle)
        assert int(tab.stat("fewest")) in GRADES[grade].lengths
    assert len(puzzles) == 5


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
    tab.use("show_match")
    assert tab.mode.rows[0].cells[:2] == (f"{first} moves", "0:30 · 1 hint")


def test_a_friends_route_is_kept_back_until_ones_own_puzzle_is_over():
    north, south = started(), Tab(seed=2)
    play_five(north)
    south.open(sent(north, "send_match"))
    south.use("next")
    assert not south.mode.has_rival
    south.win(wasted=1)
    assert (south.mode.beside, "they win it" in south.status) == ("Your friend’s route", True)


def test_an_early_invitation_and_replies_in_any_order_lose_nothing():
    north, south, east = started(), Tab(seed=2), Tab(seed=3)
    invitation = sent(north, "send_match")
    south.open(invitation)
    early = sent(south, "send_match", "South")
    play_five(south)
    east.open(invitation)
    for reply in (sent(south, "send_match", "South"), early, sent(east, "send_match", "East")):
        north.open(reply)
    north.visit(FRIEND)
    north.follow(north.mode.matches[1].value)
    assert north.status.startswith("South has played 5 of 5 puzzles.")
    copy = Tab(seed=4)
    copy.open(north.exported())
    copy.visit(FRIEND)
    assert len(copy.mode.matches) == 2


@pytest.mark.parametrize("how", ["by saying so", "by an import"])
def test_a_player_finds_their_own_side_on_another_device(how):
    phone, south, desktop = started(), Tab(seed=2), Tab(seed=3)
    play_five(phone)
    south.open(sent(phone, "send_match", "North"))
    play_five(south, (1, 0, 0, 0, 0))
    desktop.open(sent(south, "send_match", "You"))
    desktop.use("next")
    desktop.back()
    assert [claim.text for claim in desktop.mode.claims] == ["I am North", "I am Player 2"]
    if how == "by an import":
        desktop.open(phone.exported())
        desktop.use("dismiss")
    else:
        desktop.use("claim_side", str(desktop.mode.claims[0].value))
        desktop.use("confirm")
    desktop.visit(FRIEND)
    assert [match.detail for match in desktop.mode.matches] == ["You won 1–0"]


def test_a_challenge_that_is_a_daily_says_so_and_its_win_is_the_days_result():
    sender, tab = Tab("#/ricochet/daily"), Tab(seed=2)
    sender.win()
    tab.open(sent(sender, "challenge"))
    assert ("also a daily" in tab.status, tab.stat("fewest")) == (True, "?")
    tab.win()
    tab.visit("#/ricochet/daily")
    assert tab.screen.subtitle.endswith("Streak: 1 day")


def test_a_match_is_deleted_only_after_asking():
    tab = started()
    tab.use("delete_match")
    assert tab.saves.entries("matches")
    tab.use("confirm")
    assert (tab.history[-1], tab.mode.matches, tab.saves.entries("matches")) == (FRIEND, [], {})


@pytest.mark.parametrize("end", ["v1-aaaaaaaaaaaa", "c9-aaaaaaaaaaaa", "nonsense"])
def test_a_bad_link_is_refused_with_its_cause(end):
    tab = Tab(f"{FRIEND}/{end}")
    assert (tab.view.title, tab.status.startswith("That link did not open: ")) == ("Home", True)


@pytest.mark.parametrize("switches", [(), ("silver",), ("barriers",), ("silver", "barriers")])
def test_the_list_builds_no_puzzle_and_reads_each_code_once(switches):
    north, south = Tab(FRIEND), Tab(seed=2)
    for switch in switches:
        north.use("toggle", switch)
    north.use("choose_match_grade", "0")
    north.use("new_match")
    play_five(north, (0, 0, None, 0, 0))
    south.open(sent(north, "send_match"))
    play_five(south, (1, None, 0, 0, 0))
    north.open(sent(south, "send_match", "South"))
    north.visit("#/maze")
    north = north.reloaded()
    friend_links.read_match.cache_clear()
    with (
        mock.patch.object(link_1, "take_board", wraps=link_1.take_board) as builds,
        mock.patch.object(friend_links, "read_outline", wraps=friend_links.read_outline) as reads,
    ):
        north.visit(FRIEND)
        north.render()
    assert (builds.call_count, reads.call_count) == (0, 2)
    assert [(m.text, m.detail) for m in north.mode.matches] == [
        ("Easy match, with South", "You won 2–1")
    ]


@pytest.mark.parametrize("name", ["puzzle-link-1-custom.txt", "puzzle-link-2-custom.txt", None])
def test_an_outline_agrees_with_the_whole_match_on_any_board(name):
    puzzle = link.read_code((SAMPLES / name).read_text()).puzzle if name else CLASSIC
    play = Play(solve(puzzle).moves, 61, 2)
    sides = Side(5, "North", (play, None, Play((), 3, 0), play, None)), Side(6)
    code = friend_links.write_match(Match(3, (puzzle,) * 5, sides))
    assert friend_links.read_outline(code) == (3, sides)


def test_a_match_that_nobody_has_answered_opens_from_the_list():
    tab = started()
    play_five(tab)
    rows = tab.mode.rows
    tab.visit(FRIEND)
    (match,) = tab.mode.matches
    assert (match.text, match.detail) == ("Easy match", "Waiting for a reply")
    tab.follow(match.value)
    assert ([row.cells for row in tab.mode.rows], tab.mode.claims) == ([r.cells for r in rows], [])


def test_enter_plays_the_next_puzzle_and_at_last_sends_the_results():
    tab = started()
    assert (tab.mode.sends_early, tab.mode.has_winner) == (True, False)
    tab.keys("enter")
    assert tab.screen.subtitle == "Match: puzzle 1 of 5"
    tab.use("show_match")
    play_five(tab)
    assert (tab.mode.sends_early, tab.mode.has_winner) == (False, False)
    tab.keys("enter")
    assert tab.view.dialog == "send"
