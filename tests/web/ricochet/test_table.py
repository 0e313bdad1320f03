"""The table game as people round one screen play it."""

import json

import pytest

from engine.picture import Label, Point
from engine.ricochet import solve
from tests.support import SAMPLES
from tests.web import markup
from tests.web.stand_in import Storage, Tab
from web.ricochet.players import avatars
from web.ricochet.table.guard import SETTLE_SECONDS
from web.ricochet.table.screen import LAST_CHIP_SECONDS

TABLE, THREE, SHARP = "#/ricochet/table", "North, East, South", "2"
CALLED, SHOWING, DECIDED, OVER = (SAMPLES / "table-1-phases.txt").read_text().splitlines()


def start_table(names, computer="", tab=None):
    tab = tab or Tab(TABLE)
    tab.use("type_names", names)
    tab.use("choose_computer", computer)
    tab.use("start_table")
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
    """Those in the bottom row that can be pressed."""
    return [
        action
        for element, action, _ in markup.uses(tab)
        if any(each.attributes.get("class") in ("halves", "row") for each in element.lineage)
    ]


def test_the_clock_and_every_bid_stay_in_view_while_a_number_is_chosen():
    tab = bidding(7, 5)
    tab.wait(18)
    tab.use("choose_bidder", "0")
    assert (tab.view.dialog, tab.stat("left"), figures(tab)) == (None, "0:42", ["7", "5", "Bid"])
    assert [note.text for note in tab.scene.notes if isinstance(note, Label)] == ["42"]
    assert [seat.icon for seat in tab.mode.seats] == ["", "crown", "hand"]
    assert [choice.value for choice in tab.mode.bid_choices] == [1, 2, 3, 4, 5, 6]


def test_a_typed_bid_needs_a_name_and_must_be_in_time():
    tab = bidding()
    tab.type(["7"])
    assert tab.status == "Whose bid is that? Give the name first."
    tab.type(["east 7"])
    assert figures(tab) == ["Bid", "7", "Bid"]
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
    assert (tab.use("bid", "4"), figures(tab)) == (False, ["Bid"] * 3)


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
    assert [seat.icon for seat in tab.mode.seats] == ["x", "crown", ""]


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
        (lambda: (tab.use("end_game"), tab.use("confirm")), ["watch_best", "open_set_up"]),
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


def standings(tab):
    return [(each.place, each.name, each.score) for each in tab.mode.standings]


def rounds(tab):
    return [(each.taker, each.bid, each.is_perfect, each.fewest) for each in tab.mode.rounds]


def test_the_last_chip_is_seen_and_then_a_result_that_keys_and_a_reload_leave_alone():
    tab = start_table("North, East, South, West")
    tab.use("end_bidding")
    rows = [("Nobody", "–", False, str(len(solve(tab.game.puzzle).moves)))]
    for spare in (0, 2, 0, 1, 0):
        tab.use("next")
        fewest = win_round(tab, 1, spare)
        rows.append(("East", str(fewest + spare), not spare, str(fewest)))
    tab.let_workers_finish()
    tab.wait(SETTLE_SECONDS)
    tab.keys("enter")
    assert (tab.mode.callout.title, buttons(tab)) == ("East", [])
    assert tab.app.refresh()[1] == pytest.approx(LAST_CHIP_SECONDS - SETTLE_SECONDS)
    tab.wait(LAST_CHIP_SECONDS)
    tab.keys("arrowup", "2", "w", "shift+arrowleft", "enter")
    tab.tap(Point(0.5, 0.5))
    for each in (tab, tab.reloaded()):
        assert each.status.startswith("East won with 5 chips.")
        assert (each.mode.headline, each.mode.summary) == ("East won", "5 chips in 6 rounds")
        assert standings(each) == [(1, "East", 5), (2, "North", 0), (2, "South", 0), (2, "West", 0)]
        assert (rounds(each), len(each.mode.standings[0].chips.sprites)) == (rows, 5)


def test_the_last_rounds_best_route_can_be_stepped_through_from_the_result():
    tab = resumed(OVER)
    tab.use("watch_best")
    tab.let_workers_finish()
    tab.use("seek_replay", "3")
    assert (bool(tab.mode.replay), tab.status[:18]) == (True, "Best route, 3 of 7")
    tab.use("leave_replay")
    assert tab.mode.headline == "East won"


@pytest.mark.parametrize(
    ("winners", "headline", "spoken"),
    [
        (0, "Game over", "No chip was won."),
        (2, "North and East tied", "North and East tied with 1 chip."),
        (4, "4 players tied", "4 players tied with 1 chip."),
    ],
)
def test_a_game_may_be_ended_early_after_a_question(winners, headline, spoken):
    tab = start_table("North, East, South, West")
    for seat in range(winners):
        win_round(tab, seat)
        tab.use("next")
    assert (tab.use("end_game"), tab.mode.is_bidding) == (False, True)
    tab.use("confirm")
    assert (tab.mode.headline, len(tab.mode.rounds)) == (headline, winners)
    assert sum(each.has_won for each in tab.mode.standings) == winners
    assert tab.status.startswith(spoken)


def test_the_choices_at_set_up_are_played_and_offered_again():
    tab = Tab(TABLE)
    tab.use("choose_timer", "30")
    tab.use("show_house_rules")
    for switch in ("switch_barriers", "switch_silver", "switch_turn_rule"):
        tab.use(switch)
    tab.use("choose_tie_rule", "earlier-bid")
    tab = start_table("North, East", tab=tab).reloaded()
    win_round(tab, 0)
    tab.use("next")
    tab.type(["North 9", "East 9"])
    puzzle = tab.game.puzzle
    assert (bool(puzzle.board.barriers), len(puzzle.robots), puzzle.turn_rule) == (True, 5, False)
    assert (tab.stat("left"), tab.mode.seats[0].icon) == ("0:30", "crown")
    tab.use("open_set_up")
    tab.use("show_house_rules")
    rules = tab.dialog
    chosen = [item.text for item in (*tab.mode.timers, *rules.tie_rules) if item.current]
    assert (names(tab), chosen) == (["North", "East"], ["30 s", "Earlier bid first"])
    assert (rules.barriers, rules.silver, rules.turn_rule) == (True, True, False)


def names(tab):
    return [seat.text for seat in tab.mode.seats]


def test_a_name_that_is_too_long_is_refused_and_stays_in_its_box():
    tab, name = Tab(TABLE), "N" * 21
    tab.use("type_names", name)
    for action, given in (("add_players", {"names": name}), ("start_table", "")):
        tab.use(action, given)
        assert (names(tab), tab.mode.typed) == ([], name)
        assert tab.status == "A name can have 20 characters at most."
    tab.use("add_players", {"names": f"{name[1:]}, East"})
    assert names(tab) == [name[1:], "East"]


def test_a_narrow_seat_has_only_the_computers_strength():
    tab = Tab(TABLE)
    tab.use("add_players", {"names": "North, East"})
    tab.use("choose_computer", SHARP)
    tab.use("start_table")
    assert names(tab) == ["North", "East", "Sharp"]
    assert "Sharp computer" in tab.mode.seats[-1].label


def test_players_are_seated_one_by_one_and_a_name_still_in_the_box_is_not_lost():
    tab = Tab(TABLE)
    assert (names(tab), len(tab.mode.free_seats), tab.mode.start) == ([], 6, "Play alone")
    tab.use("add_players", {"names": "North"})
    tab.use("add_players", {"names": "East, South"})
    tab.use("choose_computer", SHARP)
    assert names(tab) == ["North", "East", "South", "Sharp computer"]
    for name in ("East", "East"):  # The second press must not take the computer's seat.
        tab.use("remove_player", name)
    assert names(tab) == ["North", "South", "Sharp computer"]
    tab.use("remove_player", "Sharp computer")
    tab.use("type_names", "West")
    tab.use("start_table")
    assert names(tab) == ["North", "South", "West"]


@pytest.mark.parametrize(
    ("action", "given", "complaint"),
    [
        ("add_players", {"names": " , "}, "Type a name first."),
        ("add_players", {"names": "G"}, "The table seats 1 to 6 players."),
        ("choose_computer", SHARP, "The table seats 1 to 6 players."),
    ],
)
def test_a_full_table_stays_as_it_is(action, given, complaint):
    tab = Tab(TABLE)
    tab.use("add_players", {"names": "A, B, C, D, E, F"})
    assert (tab.use(action, given), tab.status, names(tab)) == (False, complaint, [*"ABCDEF"])


def test_a_set_up_that_is_cancelled_leaves_the_game_and_is_forgotten():
    tab = bidding(7)
    tab.use("open_set_up")
    tab.use("remove_player", "North")
    assert not tab.use("add_players", {"names": "east"})
    tab.keys("escape")
    assert figures(tab) == ["7", "Bid", "Bid"]
    tab.use("open_set_up")
    assert names(tab) == ["North", "East", "South"]


def test_enter_goes_on_from_every_screen_but_bidding_once_its_button_has_settled():
    def press_enter():
        before = tab.mode
        tab.keys("enter")
        assert tab.mode == before
        tab.wait(SETTLE_SECONDS)
        tab.keys("enter")

    tab = resumed(OVER)
    press_enter()
    assert tab.mode.start == "Start"
    press_enter()
    press_enter()
    assert (tab.mode.is_bidding, len(names(tab))) == (True, 4)
    tab.use("end_bidding")
    press_enter()
    assert (tab.mode.is_bidding, tab.screen.subtitle[:7]) == (True, "Round 2")


def test_the_pad_is_there_only_while_a_person_has_the_robots():
    tab = called(1, 20)
    assert tab.screen.pad is None
    tab.use("begin_showing")
    first, *_ = solve(tab.game.puzzle).moves
    tab.use("select", str(first.robot))
    assert (len(tab.screen.pad.robots), tab.mode.showing.name) == (4, "North")
    tab.use("press_direction", first.direction.word)
    assert (tab.screen.pad, tab.mode.callout.title) == (None, "East")
    assert tab.mode.callout.detail == "Bid 20 moves. North missed a bid of 1."


@pytest.mark.parametrize(
    ("players", "monograms"),
    [
        ("north, East, <b>South", "N E B"),
        ("Northeast, Northwest, North, South", "Ne Nw N S"),
        ("Player 1, Player 2, Pat", "P1 P2 Pa"),
        ("山田, 山本, 🙂", "山田 山本 🙂"),
        ("A., A!, A?", "A A2 A3"),
    ],
)
def test_no_two_players_have_the_same_monogram(players, monograms):
    assert avatars.monograms(players.split(", ")) == monograms.split()


@pytest.mark.parametrize(("record", "presses"), [(CALLED, 1), (SHOWING, 0), (DECIDED, 0)])
def test_a_game_of_version_1_is_played_on_to_its_result(record, presses):
    tab = resumed(record)
    assert tab.status.endswith("may begin.") == presses
    for _ in range(presses):
        tab.use("begin_showing")
    tab.type(solve(tab.game.puzzle, tab.game.position).moves)
    tab.let_workers_finish()
    tab = tab.reloaded()
    assert (tab.mode.summary, rounds(tab)) == ("5 chips in 5 rounds", [("East", "8", False, "7")])
    assert (tab.mode.rounds[0].number, len(tab.mode.standings[0].chips.sprites)) == (5, 5)
    assert ("earlier version" in tab.mode.note, tab.view.storage_warning) == (True, "")
