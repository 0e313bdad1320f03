from engine.ricochet.learning.ideas import Idea
from tests.web.stand_in import Tab


def test_learn_leads_with_the_course():
    tab = Tab("#/ricochet/learn")
    assert (tab.history[-1], tab.screen.subtitle) == (
        "#/ricochet/learn/alone-1",
        "Going alone, 1 of 11",
    )


def test_every_opening_can_be_played_by_doing_what_it_says_with_the_arrows_alone():
    for idea in Idea:
        tab = Tab(f"#/ricochet/learn/{idea}-1")
        while not tab.game.solved:
            way = tab.status.rpartition("move robot ")[2].split()[1].strip(",.")
            tab.keys(f"arrow{way}")
        assert tab.status.endswith("★★★")


def test_leaving_an_openings_route_is_allowed_and_undo_resumes_it():
    tab = Tab("#/ricochet/learn/blocker-1")
    tab.type("2U")
    assert tab.status.endswith("That has left the route. Undo to play along.")
    tab.keys("z")
    assert "move robot 1 right, to where it will be a blocker" in tab.status


def test_the_contents_show_each_chapters_stars_and_its_puzzles():
    tab = Tab("#/ricochet/learn/alone-11")
    for _ in range(3):
        tab.win()
        tab.use("next")
    tab.use("show_contents")
    first, second, *_ = tab.dialog.chapters
    assert (first.detail, second.detail, second.current) == ("3 of 33 stars", "6 of 33 stars", True)
    tab.use("show_chapter", first.value)
    assert (tab.dialog.chapter, tab.dialog.steps[-1].share) == ("Chapter 1: Going alone", 1)


def test_the_lessons_still_lead_to_the_ladder_and_keep_their_stars():
    tab = Tab("#/ricochet/learn/slide")
    for _ in range(4):
        tab.win()
        tab.use("next")
    assert tab.history[-1] == "#/ricochet/learn/2"
    tab.use("show_contents")
    assert [rung.share for rung in tab.dialog.rungs[3:5]] == [1, 0]


def test_the_last_puzzle_of_a_chapter_sums_it_up_and_leads_to_the_next():
    tab = Tab("#/ricochet/learn/alone-10")
    tab.win()
    assert not tab.screen.win.moments
    tab.keys("enter")
    tab.win()
    (moment,) = tab.screen.win.moments
    assert (moment.text, moment.detail) == ("End of chapter 1", "Going alone · 6 of 33 stars")
    assert "End of chapter 1: Going alone, with 6 of 33 stars. Next up: A standing" in tab.status
    tab.keys("enter")
    assert tab.history[-1] == "#/ricochet/learn/standing-blocker-1"


def test_a_chapter_is_complete_when_its_last_gap_is_filled():
    tab = Tab()
    for number in (*range(1, 5), *range(6, 12), 5):
        tab.follow(f"#/ricochet/learn/alone-{number}")
        tab.win()
    assert [moment.text for moment in tab.screen.win.moments] == ["Chapter 1 complete"]
    tab.use("next")
    assert tab.history[-1] == "#/ricochet/learn/standing-blocker-1"
    tab.follow("#/ricochet/learn/alone-5")
    assert not tab.screen.win.moments


def test_the_course_ends_in_endless():
    tab = Tab("#/ricochet/learn/barrier-11")
    tab.use("next")
    assert (tab.view.title, "course’s last" in tab.status) == ("Endless", True)
