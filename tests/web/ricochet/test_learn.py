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


def test_the_course_ends_in_endless():
    tab = Tab("#/ricochet/learn/barrier-11")
    tab.use("next")
    assert (tab.view.title, "course’s last" in tab.status) == ("Endless", True)
