"""A party against the clock, between browsers that share nothing but links."""

from datetime import datetime, timedelta, timezone
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest

from engine.ricochet import solve
from engine.ricochet.formats import party_link
from engine.ricochet.friends.parties import Player
from engine.ricochet.friends.plays import Play
from tests.support import WAYS_TO_SAVE
from tests.web.ricochet.friends import PARTY, either_way, invitation, sent, started, table
from tests.web.stand_in import HOME, NOON, Tab

START, ROUND, BREAK = NOON + 120, 60, 20
END = START + 2 * (ROUND + BREAK)


def hosting(home=HOME):
    return started(home, seconds=ROUND, rounds=2)


def guest(host, seed, **options):
    tab = Tab(home=host.home, seed=seed, **options)
    tab.open(invitation(host))
    return tab


def party_of(tab):
    return party_link.at(tab.history[-1].removeprefix(f"{PARTY}/")).party


def wait_until(tab, time):
    tab.wait(time - tab.time)


def route(puzzle, wasted=0):
    """A win that first moves some robot that many times to no purpose."""
    moves, position = [], puzzle.start
    for _ in range(wasted):
        left = solve(puzzle, position).at_least
        options = puzzle.options(position)
        move, position = next(each for each in options if solve(puzzle, each[1]).at_least >= left)
        moves.append(move)
    return (*moves, *solve(puzzle, position).moves)


def win(tab, index, second, wasted=0):
    wait_until(tab, START + index * (ROUND + BREAK) + second)
    tab.use("restart")
    tab.type(moves := route(party_of(tab).puzzles[index], wasted))
    assert tab.status.startswith(f"Solved in {len(moves)} moves")
    return len(moves)


def view(tab):
    return type(tab.mode).__name__


def finished(home=HOME):
    """Returns three players' tabs, and the link that each sends."""
    north = hosting(home)
    east, south = guest(north, 2), guest(north, 3)
    win(north, 0, 30)
    win(east, 0, 10)
    win(south, 0, 5, wasted=1)
    win(north, 1, 20)
    win(south, 1, 21)
    tabs = {"North": north, "East": east, "South": south}
    for tab in tabs.values():
        wait_until(tab, END)
    return tabs.values(), [sent(tab, "send_own", name) for name, tab in tabs.items()]


def test_each_stage_comes_at_its_second_and_says_when_to_look_again():
    tab = hosting()
    assert (tab.mode.time_left, tab.mode.headline) == ("2:00", "Starts at 12:02")
    seen = []
    for time in (START - 0.1, START, START + 59.9, START + 60, START + 80, END - 0.1, END):
        wait_until(tab, time)
        due = tab.app.refresh()[1]
        seen.append((view(tab), tab.screen.subtitle, due and round(due, 1)))
    assert seen == [
        ("LobbyView", "", 0.1),
        ("TimedRoundView", "Round 1 of 2", 1),
        ("TimedRoundView", "Round 1 of 2", 0.1),
        ("ReviewView", "Round 1 of 2", 1),
        ("TimedRoundView", "Round 2 of 2", 1),
        ("ReviewView", "Round 2 of 2", 0.1),
        ("StandingsView", "", 2),
    ]
    assert tab.history == [PARTY, tab.history[-1]]


def test_the_start_is_one_moment_in_every_time_zone():
    host = hosting()
    tab = guest(host, 2)
    tab.zone = timezone(timedelta(hours=13))
    tab.render()
    assert (tab.mode.time_left, tab.mode.headline) == ("2:00", "Starts at 01:02")


def test_a_set_time_is_by_the_hosts_clock_even_after_summer_time_begins():
    tab = Tab(PARTY)
    tab.zone = ZoneInfo("Europe/Berlin")
    year = tab.today().year + (tab.today().month > 6)
    tab.use("choose_wait", "0")
    tab.use("choose_start_time", f"{year}-07-01T20:00")
    tab.use("new_party")
    start = datetime.fromisoformat(f"{year}-07-01T18:00+00:00").timestamp()
    assert party_of(tab).schedule.start == start


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Choose the day"), ("2001-01-01T10:00", "has passed"), ("2999-01-01T10:00", "a year")],
)
def test_a_start_that_cannot_be_is_refused(typed, cause):
    tab = Tab(PARTY)
    tab.use("choose_wait", "0")
    tab.use("choose_start_time", typed)
    assert (tab.use("new_party"), cause in tab.status, tab.mode.parties) == (False, True, [])


def test_a_round_that_begins_closes_any_dialog():
    tab = hosting()
    tab.use("invite")
    wait_until(tab, START)
    assert (tab.view.dialog, tab.status[:25]) == (None, "Round 1 of 2. Move robot ")


def test_no_puzzle_can_be_had_before_its_round_and_no_help_in_it():
    tab = hosting()
    address = tab.history[-1]
    tab.visit(f"{address}/2")
    assert (view(tab), tab.scene.sprites) == ("LobbyView", ())
    editor = Tab("#/ricochet/build")
    assert (editor.open(f"{HOME}{address}/1"), "kept hidden" in editor.status) == (False, True)
    wait_until(tab, START)
    tab.let_workers_finish()
    tab.visit(f"{address}/2")
    tab.type("h")
    assert (tab.screen.subtitle, tab.status) == (
        "Round 1 of 2",
        "There are no hints against the clock.",
    )
    assert (tab.stat("fewest"), tab.view.can_share, tab.app.key("h")) == (None, False, False)


def test_the_shortest_win_stands_at_the_time_that_it_was_first_made():
    tab = hosting()
    longer = win(tab, 0, 5, wasted=1)
    fewest = win(tab, 0, 20)
    win(tab, 0, 30)
    win(tab, 0, 40, wasted=1)
    assert longer > fewest
    assert tab.status.endswith(f"Your {fewest} at 0:20 still stands.")


def test_a_reload_or_a_second_tab_has_the_board_and_the_best_as_they_were():
    tab = hosting()
    fewest = win(tab, 0, 5)
    tab.use("undo")
    tab = tab.reloaded(later=10)
    assert (tab.stat("move"), tab.stat("your best")) == (str(fewest - 1), str(fewest))
    assert tab.mode.countdown.figure == "0:45"


@pytest.mark.parametrize("asleep", [ROUND, ROUND + BREAK])
def test_a_key_that_wakes_a_phone_after_its_round_moves_nothing(asleep):
    tab = hosting()
    wait_until(tab, START)
    *moves, last = route(party_of(tab).puzzles[0])
    tab.type(moves)
    tab.time += asleep
    tab.type([last])
    assert tab.stat("move") in (None, "0")
    wait_until(tab, END)
    assert tab.mode.headline == "You solved 0 of 2"


def test_a_latecomer_joins_the_round_that_is_on():
    late = guest(hosting(), 2, time=START + ROUND + BREAK + 15)
    assert (late.screen.subtitle, late.mode.countdown.figure) == ("Round 2 of 2", "0:45")
    win(late, 1, 20)
    wait_until(late, END)
    assert late.mode.headline == "You solved 1 of 2"


def test_the_break_has_the_best_route_beside_the_players_own():
    tab = hosting()
    own = win(tab, 0, 7, wasted=1)
    tab.let_workers_finish()
    wait_until(tab, START + ROUND)
    fewest = len(route(party_of(tab).puzzles[0]))
    assert (len(tab.mode.best.moves), len(tab.mode.own.moves)) == (fewest, own)
    assert f"You took {own}, at 0:07. It can be done in {fewest}. A best route: " in tab.status
    assert (bool(tab.scene.notes), tab.scene.celebration) == (True, None)
    tab.use("watch_own")
    assert tab.status.startswith("Your route: ")


@pytest.mark.parametrize("is_solved", [False, True])
def test_the_break_numbers_every_move_of_the_best_route_whatever_the_player_did(is_solved):
    tab = hosting()
    if is_solved:
        win(tab, 0, 7)
    wait_until(tab, START + ROUND)
    tab.let_workers_finish()
    numbers = [int(part.text) for part in tab.scene.notes if hasattr(part, "text")]
    assert numbers == [*range(1, len(route(party_of(tab).puzzles[0])) + 1)]


def test_putting_the_clock_back_after_the_break_gains_nothing():
    cheat = hosting()
    honest = guest(cheat, 2)
    win(honest, 0, 50, wasted=2)
    wait_until(cheat, START + ROUND)
    cheat.let_workers_finish()
    win(cheat, 0, 1)
    for tab in (cheat, honest):
        wait_until(tab, END)
    honest.open(sent(cheat, "send_own", "North"))
    assert table(honest) == [(1, "You", 1), (2, "North", 0)]
    assert "saw a route" in honest.mode.rows[1].spoken


@either_way
def test_results_make_one_table_in_any_order_and_any_number_of_times(home):
    (north, east, _), links = finished(home)
    for order in permutations(links):
        onlooker = Tab(seed=9, time=END)
        for link in (*order, order[0]):
            onlooker.open(link)
        assert table(onlooker) == [(1, "North", 3), (2, "East", 2), (3, "South", 1)]
        assert len(onlooker.history) == 2
    north.open("\n".join(links))
    assert (north.mode.headline, north.status) == ("You win", "Added the results of 2 players.")
    east.open(sent(north, "send_table", "North"))
    assert table(east) == [(1, "North", 3), (2, "You", 2), (3, "South", 1)]


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_saved_chat_gives_what_it_can_and_says_what_it_left_out(way):
    (north, *_), (own, east, south) = finished()
    last_week = invitation(started(seed=7))
    puzzle = "https://example.org/#/ricochet/r1-swudpaz2u7upwqaagrba"
    lines = [puzzle, own, f"{east}!", south[:-9], f"> {south}", "Again?", last_week]
    chat = "".join(f"[20:1{n}] Someone: {line}\n" for n, line in enumerate(lines))
    north.use("open_files", [("chat.txt", WAYS_TO_SAVE[way](chat))])
    assert table(north) == [(1, "You", 3), (2, "East", 2), (3, "South", 1)]
    assert north.status == (
        "Added the results of 2 players. "
        "1 link did not open: the link is damaged or cut short; ask for it again. "
        "Left out 1 link to another party."
    )


def test_text_with_no_link_says_so():
    tab = hosting()
    assert (tab.open("See you at eight"), "a link to a party" in tab.status) == (False, True)


def test_afterwards_each_round_has_everyones_route():
    (north, *_), links = finished()
    north.open("\n".join(links))
    north.follow(north.mode.rounds[1].value)
    north.use("show_results")
    fewest = len(route(party_of(north).puzzles[1]))
    assert [(row.cells[0], row.text, row.detail) for row in north.dialog.results] == [
        ("1", "You", f"{fewest} moves · 0:20"),
        ("2", "South", f"{fewest} moves · 0:21"),
        ("3", "East", "Not solved"),
    ]
    _, south, east = (str(row.value) for row in north.dialog.results)
    assert (north.use("watch_player", east), north.use("watch_player", south)) == (False, True)
    assert north.status.startswith("South’s route: ")
    north.back()
    assert north.mode.headline == "You win"


def test_thirty_players_with_one_name_are_told_apart():
    tab = hosting()
    party = party_of(tab)
    wait_until(tab, END)
    routes = [route(puzzle) for puzzle in party.puzzles]
    players = (Player(n, tuple(Play(each, n, 0) for each in routes), "North") for n in range(30))
    tab.open(" ".join(party_link.write(party.between(player)) for player in players))
    assert table(tab)[::29] == [(1, "North", 58), (30, "North (30)", 0)]


def test_the_single_file_asks_the_player_to_check_the_clock():
    tab = hosting()
    offline = Tab(tab.history[-1], None, "", tab.time)
    assert (tab.mode.is_clock_unchecked, offline.mode.is_clock_unchecked) == (False, True)


def test_a_clock_that_is_far_out_is_pointed_out_before_and_in_a_round():
    tab = hosting()
    assert tab.mode.clock_warning == ""
    tab.change_clock(-300)
    assert tab.mode.clock_warning.startswith("This device’s clock is about 5 minutes slow.")
    tab.change_clock(430)
    assert (view(tab), "clock is about 2 minutes fast" in tab.status) == ("TimedRoundView", True)
    tab.change_clock(-130)
    assert (view(tab), tab.mode.clock_warning) == ("LobbyView", "")


def test_a_fast_clock_that_ends_the_party_early_spoils_nothing_and_can_be_put_right():
    tab = hosting()
    tab.change_clock(3600)
    assert (tab.mode.headline, tab.mode.rounds) == ("This party is over", [])
    assert ("fast" in tab.status, tab.app.refresh()[1]) == (True, 2)
    tab.change_clock(-3600)
    assert view(tab) == "LobbyView"


def test_a_player_who_changes_browser_half_way_becomes_one_player_again():
    first = hosting()
    second, rival = guest(first, 2), guest(first, 3)
    win(first, 0, 10)
    win(second, 1, 10)
    for index in (0, 1):
        win(rival, index, 20)
    for tab in (first, second, rival):
        wait_until(tab, END)
    second.open(f"{sent(first, 'send_own', 'North')} {sent(rival, 'send_own', 'East')}")
    second.use("choose_self")
    (north,) = second.dialog.players
    second.use("claim", str(north.value))
    second.use("confirm")
    assert (table(second), second.mode.can_claim) == ([(1, "You", 2), (2, "East", 0)], False)
    for tab in (first, second):
        rival.open(sent(tab, "send_own", "North"))
    assert table(rival) == [(1, "North", 2), (2, "You", 0)]


def test_a_player_who_wanders_off_is_called_back_for_the_first_round():
    tab = hosting()
    wait_until(tab, START - 5)
    assert tab.view.call is None
    tab.visit("#/maze")
    assert tab.view.call.text == "Your party is starting."
    wait_until(tab, START + 5)
    tab.follow(tab.view.call.address)
    assert (view(tab), tab.view.call) == ("TimedRoundView", None)


def test_the_call_comes_by_itself_and_not_for_a_deleted_party():
    tab, deleted = hosting(), hosting()
    tab.visit("#/maze")
    assert (tab.view.call, tab.app.refresh()[1]) == (None, 105)
    deleted.use("delete_party")
    deleted.use("confirm")
    wait_until(deleted, START)
    assert deleted.view.call is None


def test_an_invitation_has_the_start_with_its_zone_and_says_where_a_code_goes():
    tab = hosting(home="")
    tab.zone = timezone(timedelta(hours=5, minutes=30))
    assert "at 17:32 (UTC+05:30). To join, open Party and press Paste.\nv2-" in invitation(tab)


def test_results_that_were_sent_from_two_browsers_give_way_to_the_joined_one_in_any_order():
    first = hosting()
    second, namesake = guest(first, 2), guest(first, 3)
    win(first, 0, 10)
    win(second, 1, 10)
    win(namesake, 1, 11)
    for tab in (first, second, namesake):
        wait_until(tab, END)
    links = [sent(tab, "send_own", "North") for tab in (first, second, namesake)]
    second.open(links[0])
    second.use("choose_self")
    second.use("claim", str(second.dialog.players[0].value))
    second.use("confirm")
    links.append(sent(second, "send_own", "North"))
    for order in permutations(links):
        onlooker = Tab(seed=9, time=END)
        for link in order:
            onlooker.open(link)
        assert [points for _, _, points in table(onlooker)] == [2, 0]
        onlooker.open(links[1])
        assert onlooker.status == "The table is up to date."
