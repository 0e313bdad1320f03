import json

import pytest

from engine.ricochet import solve
from engine.ricochet.learning import choosing, difficulty
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles import symmetry
from engine.ricochet.puzzles.dealing import GRADES, is_straight_shot
from engine.ricochet.worker import jobs
from engine.seeded_random import SeededRandom
from tests.web.stand_in import DAY, Storage, Tab

ENDLESS, PROGRESS = "#/ricochet/endless", "#/ricochet/endless/progress"


def rating(tab):
    return int(tab.screen.subtitle.rpartition(" ")[2])


def way(tab):
    return next(item.text for item in tab.inset.grades if item.current)


def assessed(tab):
    return difficulty.assess(tab.game.puzzle, range(20))


def test_by_default_it_deals_near_a_rating_that_clean_wins_raise():
    tab, ratings = Tab(ENDLESS), []
    for _ in range(5):
        assert (way(tab), abs(assessed(tab).difficulty - rating(tab)) < 200) == (
            "Near my rating",
            True,
        )
        tab.win()
        ratings.append(rating(tab))
        assert f"to {ratings[-1]}." in tab.status
        tab.use("next")
    assert ratings == sorted(set(ratings))


@pytest.mark.parametrize("how", ["long", "hinted", "hinted in the editor", "skipped"])
def test_anything_else_lowers_it_once_and_a_second_try_mends_nothing(how):
    tab = Tab(ENDLESS)
    address = tab.history[-1]
    if how == "skipped":
        tab.type(solve(tab.game.puzzle).moves[:1])
        tab.use("next")
        assert (tab.history[-1], rating(tab)) == (address, 900)
        tab.use("confirm")
        assert "counts as missed. Your rating fell from 900" in tab.status
    elif how == "hinted in the editor":
        tab.visit(address.replace("endless", "build"))
        tab.use("watch_best")
        tab.let_workers_finish()
    else:
        tab.hint(how == "hinted")
    tab.visit(address)
    tab.win(wasted=how == "long")
    fallen = rating(tab)
    tab = tab.reloaded()
    tab.use("restart")
    tab.win()
    assert rating(tab) == fallen < 900


def test_an_untouched_puzzle_is_skipped_for_nothing_and_one_from_a_link_is_not_rated():
    tab = Tab(ENDLESS)
    tab.use("next")
    other = Tab(tab.history[-1])
    assert other.status.endswith("not rated.")
    other.win()
    assert (rating(tab), rating(other)) == (900, 900)


def test_a_missed_puzzle_comes_back_disguised_and_unrated():
    tab = Tab(ENDLESS)
    missed = tab.game.puzzle
    tab.win(wasted=1)
    tab = tab.reloaded(later=DAY)
    before = rating(tab)
    tab.use("next")
    assert tab.game.puzzle == symmetry.disguised(missed, 1) != missed
    assert tab.reloaded().status.startswith("You missed this one earlier")
    tab.win()
    tab.visit(PROGRESS)
    assert (tab.stat("rating"), tab.stat("to revisit")) == (str(before), "0")


@pytest.mark.parametrize("idea", Idea)
def test_one_idea_can_be_practised_at_once_from_the_progress_page(idea):
    tab = Tab(PROGRESS)
    tab.use("choose_dealing", idea)
    for _ in range(2):
        assert (idea in assessed(tab).ideas, way(tab).startswith("Practise")) == (True, True)
        tab.use("next")


def test_the_progress_page_says_what_it_plots_and_names_the_strong_and_the_weak():
    tab = Tab(ENDLESS)
    for idea in (Idea.ALONE, Idea.BLOCKER):
        tab.use("choose_dealing", idea)
        for _ in range(4):
            tab.hint(idea is Idea.BLOCKER)
            tab.win()
            tab.use("next")
    last = rating(tab)
    tab.visit(PROGRESS)
    records = {row.value: row.detail for row in tab.mode.ideas}
    assert (records[Idea.ALONE], records[Idea.BLOCKER]) == ("Strong · 4 of 4", "Weak · 0 of 4")
    assert tab.status.startswith(f"From 900 to {last} in 8 first attempts.")


def test_attempts_on_two_devices_add_up_and_an_old_export_takes_none_away():
    first, second = Tab(ENDLESS), Tab(ENDLESS, seed=2)
    older = first.exported()
    for tab in (first, second):
        tab.win()
    for export in (second.exported(), older, second.exported()):
        first.open(export)
    first.visit(PROGRESS)
    assert "in 2 first attempts" in first.status


@pytest.mark.parametrize(("saved", "dealt"), [("0", "Near my rating"), ("2", "Hard: 7–9 moves")])
def test_a_grade_chosen_in_an_earlier_release_is_kept(saved, dealt):
    settings = json.dumps({"version": 1, "entries": {"grade": saved}})
    assert way(Tab(ENDLESS, Storage({"nobrakes/settings": settings}))) == dealt


@pytest.mark.parametrize("silver", [False, True])
@pytest.mark.parametrize("grade", range(len(GRADES)))
def test_next_is_immediate_at_every_grade(grade, silver):
    tab = Tab(ENDLESS)
    if silver:
        tab.use("toggle", "silver")
    tab.use("choose_dealing", str(grade))  # no worker has run
    assert int(tab.stat("fewest")) in GRADES[grade].lengths
    assert len(tab.game.puzzle.robots) == 4 + silver
    assert not is_straight_shot(tab.game.puzzle)


def test_it_deals_ahead_in_the_worker_and_back_returns_to_the_last_puzzle():
    tab = Tab(ENDLESS)
    first = tab.game.puzzle
    wish, seed = jobs.read_job(tab.workers[0].jobs[0])
    dealt = choosing.deal_for(wish, SeededRandom(seed))
    tab.let_workers_finish()
    tab.use("next")
    assert tab.game.puzzle == dealt.puzzle == tab.reloaded().game.puzzle
    tab.back()
    assert tab.game.puzzle == first


@pytest.mark.parametrize("is_ready", [False, True])
def test_it_deals_barriers_when_asked_from_the_stock_or_the_worker(is_ready):
    tab = Tab(ENDLESS)
    tab.use("toggle", "barriers")
    if is_ready:
        tab.let_workers_finish()
    tab.use("next")
    assert tab.game.puzzle.board.barriers
    assert tab.stat("fewest") == str(solve(tab.game.puzzle).at_least)


@pytest.mark.parametrize("chosen", ["rating", "2", Idea.LEAPFROG])
@pytest.mark.parametrize("earlier", ["rating", "0", Idea.ALONE])
def test_back_changes_neither_the_way_of_dealing_nor_what_next_saves(earlier, chosen):
    tab = Tab(ENDLESS)
    tab.use("choose_dealing", earlier)
    tab.use("choose_dealing", chosen)
    wanted = way(tab)
    tab.back()
    assert way(tab) == wanted
    tab.use("next")
    assert way(tab.reloaded()) == wanted


@pytest.mark.parametrize("begun_by", ["a move", "a hint"])
@pytest.mark.parametrize("way_round", ["back", "a reload", "progress", "a second tab", "an import"])
def test_no_new_puzzle_is_dealt_until_a_begun_one_is_won_or_missed(begun_by, way_round):
    tab = Tab(ENDLESS)
    tab.win()
    stale, before = tab.reloaded(), rating(tab)
    tab.use("next")
    begun = tab.game.puzzle
    if begun_by == "a move":
        tab.type(solve(begun).moves[:1])
    else:
        tab.hint()
    tab.back()
    if way_round == "a reload":
        tab = tab.reloaded()
    elif way_round == "a second tab":
        tab = stale
    elif way_round == "an import":
        export, tab = tab.exported(), Tab(ENDLESS, seed=2)
        tab.open(export)
        tab.visit(ENDLESS)
    if way_round == "progress":
        tab.visit(PROGRESS)
        tab.use("choose_dealing", Idea.ALONE)
    else:
        tab.use("next")
    assert (tab.game.puzzle, rating(tab)) == (begun, before)
    assert tab.status.startswith("You had begun this puzzle")
    tab.use("next")
    tab.use("confirm")
    assert (tab.game.puzzle != begun, rating(tab) < before) == (True, True)


def test_two_begun_puzzles_are_both_rated():
    tab = Tab(ENDLESS)
    tab.use("next")
    for step in (tab.back, lambda: None):
        tab.type(solve(tab.game.puzzle).moves[:1])
        step()
    for _ in range(2):
        tab.use("next")
        tab.use("confirm")
    tab.visit(PROGRESS)
    assert "in 2 first attempts" in tab.status
