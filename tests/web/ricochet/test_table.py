"""The table game as people round one screen play it."""

import json

import pytest

from engine.picture import Label, Point
from engine.ricochet import solve
from tests.support import SAMPLES
from tests.web import markup
from tests.web.stand_in import Storage, Tab
from web.ricochet.table.guard import SETTLE_SECONDS

TABLE, THREE, SHARP = "#/ricochet/table", "North, East, South", "2"
CALLED, SHOWING, DECIDED, OVER = (SAMPLES / "table-1-phases.txt").read_text().splitlines()


def start_table(names, computer="", **choices):
    tab = Tab(TABLE)
    tab.use("start_table", {"names": names, "computer": computer, "turn_rule": "on", **choices})
    return tab


def resumed(record):
    drafts = {"version": 1, "entries": {"ricochet/table": record}}
    return Tab(TABLE, Storage({"nobrakes/drafts": json.dumps(drafts)}))


def bid(tab, seat, moves):
    tab.use("choose_bidder", str(seat))
    assert tab.use("bid", str(moves))


def bidding(*bids):
    tab = start_table(THREE)
    for seat, moves in enumerate(bids):
        bid(tab, seat, moves)
    return tab


def called(*bids):
    tab = bidding(*bids)
    tab.use("end_bidding")
    return tab


def win_round(tab, seat, spare=0):
    route = solve(tab.game.puzzle).moves
    bid(tab, seat, len(route) + spare)
    tab.use("end_bidding")
    tab.use("begin_showing")
    tab.type(route)
    return len(route)


def figures(tab):
    return [seat.detail for seat in tab.mode.seats]


def buttons(tab):
    """Those under the seats that can be pressed."""
    return [
        action
        for element, action, _ in markup.uses(tab)
        if any(each.attributes.get("class") == "halves" for each in element.lineage)
    ]


def test_the_clock_and_every_bid_stay_in_view_while_a_number_is_chosen():
    tab = bidding(7, 5)
    tab.wait(18)
    tab.use("choose_bidder", "0")
    assert (tab.view.dialog, tab.stat("left"), figures(tab)) == (None, "0:42", ["7", "5", "bid"])
    assert [note.text for note in tab.scene.notes if isinstance(note, Label)] == ["42"]
    assert [seat.tone for seat in tab.mode.seats] == ["", "green", "silver"]
    assert [choice.value for choice in tab.mode.bid_choices] == [1, 2, 3, 4, 5, 6]


def test_a_typed_bid_needs_a_name_and_must_be_in_time():
    tab = bidding()
    tab.type(["7"])
    assert tab.status == "Whose bid is that? Give the name first."
    tab.type(["east 7"])
    assert figures(tab) == ["bid", "7", "bid"]
    tab.wait(60)
    tab.type(["South 5"])
    assert (tab.status, figures(tab)) == ("Bidding is closed.", ["–", "7", "–"])


def test_an_unsent_bid_is_dropped_when_bidding_ends():
    tab = bidding(9)
    tab.use("choose_bidder", "1")
    tab.wait(60)
    for action in ("begin_showing", "give_up", "next"):
        assert not tab.mode.bid_choices
        assert tab.use(action)
    assert (tab.use("bid", "4"), figures(tab)) == (False, ["bid"] * 3)


def test_a_number_meant_for_one_name_does_not_go_to_another():
    tab = bidding()
    tab.use("choose_bidder", "0")
    assert tab.mode.takes_number
    tab.use("choose_bidder", "1")
    assert not tab.mode.takes_number
    tab.wait(SETTLE_SECONDS)
    assert tab.mode.takes_number


def test_a_name_pressed_again_cancels_but_not_as_a_double_press():
    tab = bidding()
    for pause, is_choosing in ((0, True), (0.6, True), (SETTLE_SECONDS, False)):
        tab.wait(pause)
        tab.use("choose_bidder", "0")
        assert bool(tab.mode.bid_choices) == is_choosing


def test_a_touch_on_the_board_out_of_turn_says_whose_turn_it_is():
    tab = bidding(5)
    tab.tap(Point(7.5, 7.5))
    assert tab.status == "Hands off the robots until a bidder is called."
    tab.wait(60)
    tab.tap(Point(7.5, 7.5))
    assert tab.status == "Nothing moved. North must press Begin first."


def test_keys_after_a_used_up_bid_are_not_the_next_bidders_moves():
    tab = called(1, 20)
    first, *_ = solve(tab.game.puzzle).moves
    tab.use("begin_showing")
    tab.type([first])
    assert tab.status == "North missed a bid of 1. East bid 20 moves, and may begin."
    tab.keys("enter", "2", "arrowup", "arrowdown")
    tab.type([first])
    assert (tab.game.moves, tab.status) == ((), "Nothing moved. East must press Begin first.")
    tab = tab.reloaded()
    tab.wait(SETTLE_SECONDS)
    assert tab.mode.begin == "Begin: East"
    tab.keys("enter")
    tab.type([first])
    assert tab.game.moves == (first,)


def test_give_up_twice_forfeits_one_bid():
    tab = called(5, 6, 7)
    tab.use("begin_showing")
    assert [tab.use("give_up"), tab.use("give_up")] == [True, False]
    assert [seat.tone for seat in tab.mode.seats] == ["red", "green", ""]


def test_every_button_waits_a_moment_when_it_takes_the_place_of_another():
    tab = start_table("You", SHARP)
    tab.let_workers_finish()
    for change, then in (
        (lambda: None, ["end_bidding"]),
        (lambda: tab.wait(100), ["end_bidding"]),  # the computer bids, so it is no longer Pass
        (lambda: bid(tab, 0, 1), ["end_bidding"]),
        (lambda: tab.wait(60), ["begin_showing"]),
        (lambda: tab.use("begin_showing"), ["give_up"]),
        (lambda: (tab.use("give_up"), watch_computer(tab)), ["watch_best", "next"]),
        (lambda: (tab.use("watch_best"), tab.use("leave_replay")), ["watch_best", "next"]),
        (lambda: tab.use("next"), ["end_bidding"]),
        (lambda: (tab.use("end_game"), tab.use("confirm")), ["watch_best", "open_dialog"]),
    ):
        change()
        assert buttons(tab) == []
        tab.wait(SETTLE_SECONDS)
        assert buttons(tab) == then


def test_a_press_meant_for_an_earlier_turn_is_refused():
    stale = called(5, 6)
    stale.use("begin_showing")
    other = stale.reloaded()
    other.use("give_up")
    other.use("begin_showing")
    assert not stale.use("give_up")
    assert stale.status == "That came too late. East bid 6 moves, and must now show the route."


def test_a_table_game_survives_a_reload_with_its_timer_running():
    tab = start_table("North, <b>South</b>")
    route = solve(tab.game.puzzle).moves
    bid(tab, 1, len(route))
    tab = tab.reloaded(later=45)
    assert tab.stat("left") == "0:15"
    tab.wait(15)
    tab.use("begin_showing")
    tab.type(route)
    tab.let_workers_finish()
    assert tab.status.endswith("<b>South</b> won the chip.")
    assert tab.stat("fewest") == str(len(route))


def watch_computer(tab):
    for _ in range(30):
        if not tab.mode.is_scored:
            tab.wait(1)


@pytest.mark.parametrize("bids", [[], ["99"]], ids=["pass", "99"])
def test_closing_at_once_does_not_shut_the_computer_out(bids):
    tab = start_table("", SHARP)
    tab.type(bids)
    tab.use("end_bidding")
    assert tab.status == "Bidding is closed. The computer is finishing its thinking."
    tab = tab.reloaded()
    tab.let_workers_finish()
    watch_computer(tab)
    assert tab.status.endswith("Sharp computer won the chip.")


def test_the_computer_thinks_on_through_other_modes_and_reloads():
    def seconds_until_it_bids(after_a_second):
        tab = start_table("", SHARP)
        tab.let_workers_finish()
        for second in range(1, 60):
            tab = after_a_second(tab)
            if tab.mode.has_bids:
                return second
        return None

    def stay(tab):
        tab.wait(1)
        return tab

    def leave(tab):
        tab.visit("#/maze")
        tab.wait(1)
        tab.back()
        return tab.reloaded()

    assert seconds_until_it_bids(leave) == seconds_until_it_bids(stay) > 5


def test_the_winning_move_brings_a_result_that_keys_and_a_reload_leave_alone():
    tab = start_table("North, East, South, West")
    tab.use("end_bidding")
    rows = [("Nobody", "–", str(len(solve(tab.game.puzzle).moves)))]
    for spare in (0, 2, 0, 1, 0):
        tab.use("next")
        fewest = win_round(tab, 1, spare)
        rows.append(("East", str(fewest + spare) if spare else f"★ {fewest}", str(fewest)))
    tab.let_workers_finish()
    tab.keys("arrowup", "2", "w", "shift+arrowleft", "enter")
    tab.tap(Point(0.5, 0.5))
    for each in (tab, tab.reloaded()):
        result = each.mode.result
        assert (each.screen.heading, figures(each)) == ("Game over", ["0", "5", "0", "0"])
        assert result.headline == each.view.status.headline == "East won with 5 chips."
        assert [row.cells for row in result.rounds] == rows


def test_the_last_rounds_best_route_can_be_stepped_through_from_the_result():
    tab = resumed(OVER)
    tab.use("watch_best")
    tab.let_workers_finish()
    tab.use("seek_replay", "3")
    assert (tab.mode.result, tab.status[:18]) == (None, "Best route, 3 of 7")
    tab.use("leave_replay")
    assert tab.mode.result.headline == "East won with 5 chips."


@pytest.mark.parametrize(
    ("winners", "headline"),
    [(0, "No chip was won."), (2, "A and B tied with 1 chip."), (4, "4 players tied with 1 chip.")],
)
def test_a_game_may_be_ended_early_after_a_question(winners, headline):
    tab = start_table("A, B, C, D")
    for seat in range(winners):
        win_round(tab, seat)
        tab.use("next")
    assert (tab.use("end_game"), tab.mode.result) == (False, None)
    tab.use("confirm")
    assert (tab.mode.result.headline, len(tab.mode.result.rounds)) == (headline, winners)


def test_the_choices_at_set_up_are_played_and_offered_again():
    choices = {"barriers": "on", "silver": "on", "turn_rule": "", "timer": "30", "ties": "1"}
    tab = start_table("North, East", **choices).reloaded()
    win_round(tab, 0)
    tab.use("next")
    tab.type(["North 9", "East 9"])
    puzzle, form = tab.game.puzzle, tab.mode.set_up
    assert (bool(puzzle.board.barriers), len(puzzle.robots), puzzle.turn_rule) == (True, 5, False)
    assert (tab.stat("left"), tab.mode.seats[0].tone) == ("0:30", "green")
    chosen = [item.text for item in (*form.timers, *form.tie_rules) if item.current]
    assert chosen == ["30 seconds", "Earlier bid first"]
    assert (form.barriers, form.silver, form.turn_rule) == (True, True, False)


@pytest.mark.parametrize(("record", "presses"), [(CALLED, 1), (SHOWING, 0), (DECIDED, 0)])
def test_a_game_of_version_1_is_played_on_to_its_result(record, presses):
    tab = resumed(record)
    assert bool(tab.mode.begin) == presses
    for _ in range(presses):
        tab.use("begin_showing")
    tab.type(solve(tab.game.puzzle, tab.game.position).moves)
    tab.let_workers_finish()
    headline, (last,), note = tab.reloaded().mode.result
    assert (headline, last.text, last.cells) == ("East won with 5 chips.", "5", ("East", "8", "7"))
    assert ("earlier version" in note, tab.view.storage_warning) == (True, "")
