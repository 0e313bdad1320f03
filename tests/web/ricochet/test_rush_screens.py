"""Rush on the page, through the stand-in."""

import pytest

from engine.picture import NO_SCENE, Tune
from engine.ricochet.rush.run import SECONDS
from tests.rushing import DECK, FROM_NORTH, wrong_move, wrong_route
from tests.support import SAMPLES
from tests.web.stand_in import DAY, HOME, NOON, Tab
from web.ricochet.rush.store import RushStore

RUSH, LATEST, INVITED = "#/ricochet/rush", "#/ricochet/rush/latest", str(FROM_NORTH.address)


def started(address=INVITED, **options):
    tab = Tab(address, **options)
    tab.use("start")
    return tab


def run_of(tab):
    return tab.app.context.kept(RushStore).latest.run


def solve(tab, count=1):
    for _ in range(count):
        run = run_of(tab)
        tab.type(run.deck.best_game(len(run.finished)).moves)
        tab.wait(1)


def finished(tab, score):
    solve(tab, score)
    tab.wait(SECONDS)
    tab.wait(1)
    return tab


def bests(tab):
    return [int(figure.text) for figure in tab.mode.figures]


def test_no_puzzle_shows_and_no_clock_runs_until_start():
    tab = Tab(INVITED)
    tab.wait(500)
    assert (tab.scene, tab.mode.headline) == (NO_SCENE, "North scored 2")
    tab.keys("enter")
    assert (tab.mode.countdown.figure, tab.screen.subtitle) == ("3:00", "2 to beat")
    assert tab.status.startswith(f"{DECK.begin(0).puzzle.task}, in 1 move.")


def test_a_solve_and_a_miss_are_seen_heard_and_spoken_with_the_next_puzzle_and_no_solver():
    tab = started()
    assert tab.scene.chime.tune is Tune.GO
    tab.type(DECK.best_game(0).moves)
    assert tab.status.startswith(f"Solved. Score 1. {DECK.begin(1).puzzle.task}, in 1 move.")
    assert (tab.scene.chime.tune, tab.scene.glides) == (Tune.SOLVED, False)
    flashing = tab.scene.cues
    tab.wait(1)
    assert (tab.scene.chime, len(tab.scene.cues) < len(flashing)) == (None, True)
    tab.type(wrong_route(DECK, 1))
    assert tab.status.startswith("Missed. Misses: 1 of 3.")
    assert tab.view.status.seen == "Last one missed. Now: 2 moves."
    assert (tab.scene.chime.tune, tab.stat("to go"), tab.workers) == (Tune.MISSED, "2", [])
    assert [miss.current for miss in tab.mode.misses] == [True, False, False]


def test_a_quick_extra_press_costs_nothing():
    tab = started()
    tab.use("skip")
    tab.wait(0.2)
    tab.keys("arrowup", "arrowleft", "arrowdown", "x")
    assert (run_of(tab).misses, tab.stat("to go"), tab.view.notice) == (1, "1", None)


def test_a_move_into_a_wall_is_no_move_and_a_move_cannot_be_taken_back():
    tab = started()
    solve(tab, 2)
    move = wrong_move(DECK.begin(2))
    tab.type([move, move])
    assert ("cannot move" in tab.status, tab.stat("to go")) == (True, "1")
    for key in "zs":
        tab.keys(key)
        assert (tab.status, tab.stat("to go")) == ("Moves are final in Rush.", "1")


def test_a_reload_back_and_a_second_tab_reset_nothing():
    tab = started()
    solve(tab, 2)
    tab.type([wrong_move(DECK.begin(2))])
    tab = tab.reloaded(later=28)
    assert (tab.mode.score, tab.mode.countdown.figure, tab.stat("to go")) == (2, "2:30", "1")
    tab.use("skip")
    tab.back()
    assert tab.mode.start_button == "Carry on"
    for each in (tab, Tab(RUSH, tab.storage, time=tab.time)):
        each.use("start")
        assert (each.mode.misses_in_words, each.mode.countdown.figure) == ("Misses: 1 of 3", "2:30")


def test_a_press_for_a_puzzle_that_another_tab_has_ended_is_dropped():
    tab = started()
    other = Tab(LATEST, tab.storage)
    solve(tab)
    other.time += 5
    other.use("skip")
    assert (other.mode.score, run_of(other).misses) == (1, 0)


def test_a_phone_that_slept_through_the_end_takes_no_move_and_starts_no_run():
    tab = started()
    tab.time += SECONDS + 60
    tab.type(DECK.best_game(0).moves)
    tab.use("play_again")
    assert (tab.mode.score, tab.mode.headline) == (0, "Time’s up")
    tab.wait(1)
    tab.use("play_again")
    assert tab.mode.countdown.figure == "3:00"


def test_bests_are_kept_for_ever_and_for_the_day():
    tab = started(RUSH)
    solve(tab, 3)
    tab.wait(SECONDS)
    assert (tab.mode.headline, tab.scene.chime.tune) == ("New best!", Tune.TRIUMPH)
    tab.wait(1)
    tab.use("play_again")
    assert (finished(tab, 2).mode.headline, bests(tab)) == ("Time’s up", [3, 3])
    tab.wait(DAY)
    tab.use("play_again")
    assert (finished(tab, 1).mode.headline, bests(tab)) == ("Best today!", [3, 1])


def test_home_has_the_best_of_a_run_that_was_walked_away_from():
    tab = started(RUSH)
    solve(tab, 2)
    home = Tab("#/home", tab.storage, time=tab.time + DAY)
    assert [card.detail for card in home.mode.to_try if card.text == "Rush"] == ["Best 2"]


def test_a_run_that_was_seen_before_sets_no_best_and_sends_its_first_score():
    tab = finished(started(), 1)
    assert tab.mode.remark == "North scored 2. They win this one."
    tab.visit(INVITED)
    assert tab.mode.headline == "North wins, 2 to 1"
    tab.use("repeat")
    finished(tab, 4)
    assert (tab.mode.score, bests(tab), tab.mode.has_trophy) == (4, [1, 1], False)
    tab.use("send_run")
    assert tab.dialog.text.startswith("I solved 1 in Rush, to your 2.")


def test_every_miss_can_be_watched_and_tried_again_without_changing_the_score():
    tab = started()
    tab.type(wrong_route(DECK, 0))
    tab.wait(1)
    solve(tab)
    tab.use("skip")
    finished(tab, 0)
    assert [tile.text for tile in tab.mode.unsolved] == ["Missed", "Skipped", "Out of time"]
    tab.use("review", "0")
    for index in (0, 2, 3):
        route = DECK.best_game(index).moves
        assert tab.reloaded().screen.subtitle == f"Puzzle {index + 1} of 4"
        tab.use("watch_best")
        tab.stay_awake(len(route))
        assert tab.status.startswith(f"Best route, {len(route)} of {len(route)}.")
        tab.use("leave_replay")
        tab.type(route)
        assert tab.status.startswith("Solved in")
        tab.use("next")
    assert (tab.mode.score, tab.history) == (1, [INVITED, LATEST])


def test_no_address_or_open_review_shows_a_route_of_a_run_that_is_going():
    tab = finished(started(), 0)
    reviewer = Tab(f"{LATEST}/1", tab.storage, time=tab.time)
    tab.use("play_again")
    reviewer.use("watch_best")
    for each in (reviewer, Tab(f"{LATEST}/1", tab.storage, time=tab.time)):
        assert (type(each.mode).__name__, each.history[-1]) == ("RushView", LATEST)


@pytest.mark.parametrize("home", [HOME, ""])
def test_a_message_gives_a_friend_the_same_run_and_the_score_to_beat(home):
    tab = finished(started(RUSH, home=home), 2)
    tab.use("send_run")
    tab.use("sign_as", "East")
    for text in (tab.dialog.text, tab.dialog.text.split()[-1]):
        friend = Tab("#/home", home=home, seed=7)
        friend.open(text)
        assert friend.mode.headline == "East scored 2"
    friend.use("start")
    assert finished(friend, 3).mode.remark == "East scored 2. You win!"
    assert run_of(friend).finished[:2] == run_of(tab).finished


def test_a_damaged_link_is_refused():
    tab = Tab(INVITED[:-2])
    assert (tab.view.title, "damaged or cut short" in tab.status) == ("Home", True)


def test_an_import_keeps_the_higher_best_and_the_latest_run_and_knows_what_was_seen():
    high, low = finished(started(), 10), finished(started(RUSH), 2)
    exports = high.exported(), low.exported()
    for tab, export in ((low, exports[0]), (high, exports[1])):
        score = tab.mode.score
        tab.open(export)
        tab.visit(LATEST)
        assert (tab.mode.score, bests(tab)) == (score, [10, 10])
    low.visit(INVITED)
    assert low.mode.can_repeat


def test_a_released_export_still_has_its_run_and_its_bests():
    tab = Tab()
    tab.open((SAMPLES / "saves-export-4.json").read_text())
    tab.visit(LATEST)
    assert tab.status == "New best! You solved 3 puzzles. North scored 2. You win! Your best is 3."
    assert [tile.label for tile in tab.mode.unsolved] == [
        "Puzzle 4: Missed, 2 moves",
        "Puzzle 5: Out of time, 2 moves",
    ]


def test_each_puzzle_is_spoken_with_where_its_robots_and_its_target_are():
    tab = started()
    solve(tab, 4)
    puzzle = DECK.begin(4).puzzle
    for square in (*puzzle.robots, puzzle.goal.square):
        assert f"is on {puzzle.board.grid.name(square)}." in tab.status


@pytest.mark.parametrize(("score", "verdict"), [(2, "A tie, at 2 each"), (3, "You win, 3 to 2")])
def test_a_link_to_a_run_that_was_played_leads_with_who_won(score, verdict):
    tab = finished(started(), score)
    tab.visit(INVITED)
    assert tab.status.startswith(verdict)
    assert [each.text for each in tab.mode.scores] == [str(score), "2"]


def test_the_results_are_offered_while_there_are_misses_to_come():
    tab = started()
    tab.use("skip")
    finished(tab, 0).use("review", "0")
    assert tab.mode.has_next_miss
    tab.use("show_results")
    assert tab.history == [INVITED, LATEST]


def test_a_run_across_midnight_shows_the_best_of_the_day_that_it_began():
    tab = finished(started(time=NOON + DAY / 2 - 60), 3)
    assert [(each.text, each.detail) for each in tab.mode.figures] == [
        ("3", "your best"),
        ("3", "best that day"),
    ]


def seconds_left(tab):
    return run_of(tab).ends_at - tab.time


@pytest.mark.parametrize("seconds", [5, 60, DAY])
def test_putting_the_clock_back_regains_no_time(seconds):
    tab = started()
    tab.wait(60)
    tab.change_clock(-seconds)
    assert seconds_left(tab) == SECONDS - 60
    tab.wait(SECONDS - 60)
    assert run_of(tab).is_out_of_time


def test_nor_does_putting_it_back_from_another_screen():
    tab = started()
    tab.visit("#/ricochet")
    tab.wait(60)
    tab.change_clock(-60)
    tab.visit(LATEST)
    assert seconds_left(tab) == SECONDS - 60


def test_nor_does_putting_it_back_while_the_page_is_closed():
    tab = started()
    tab.wait(60)
    assert seconds_left(tab.reloaded(later=-50)) == SECONDS - 60


def test_two_tabs_correct_for_the_clock_only_once():
    tab = started()
    other = tab.reloaded()
    tab.wait(60)
    other.wait(60)
    for each in (tab, other):
        each.time, each.seconds_fast = each.time - 30, -30
    tab.render()
    other.render()
    assert seconds_left(tab) == seconds_left(other) == SECONDS - 60


def test_the_same_puzzles_again_get_their_full_time():
    tab = started()
    tab.wait(SECONDS - 1)
    tab.wait(5)
    tab.visit(INVITED)
    tab.use("repeat")
    assert seconds_left(tab) == SECONDS
