"""Titles that come back from a link or the saves, where they are plain English."""

from pathlib import Path

import pytest

from engine.locales import Locale
from engine.messages import said
from engine.ricochet.formats import read_puzzle
from engine.ricochet.puzzles.library import LESSON_TITLES
from web.ricochet.titles import shown_title


class Bracketed(Locale):
    def template(self, english, _context=""):
        return f"[{english}]"

    def dated(self, moment, _pattern):
        return f"<{moment.date()}>"


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Ladder, puzzle 12", "[Ladder, puzzle 12]"),
        ("Leapfrog, 2 of 7", "[[Leapfrog], 2 of 7]"),
        ("Lesson 2 of 3: bounce", "[Lesson 2 of 3: bounce]"),
        ("Friday 25 December 2026", "<2026-12-25>"),
        ("Mini, Friday 25 December 2026", "[[Mini], <2026-12-25>]"),
        ("Hard, 2026-12-25", "[[Hard], 2026-12-25]"),
        ("Monday 25 December 2026", "Monday 25 December 2026"),
        ("0 of 99999999999999999999", "0 of 99999999999999999999"),
        ("My own, 2 of 7", "My own, 2 of 7"),
        ("", ""),
    ],
)
def test_only_our_own_titles_are_translated(title, shown):
    assert said(shown_title(title), Bracketed()) == shown


@pytest.mark.parametrize("name", LESSON_TITLES)
def test_a_lesson_has_the_title_of_its_file(name):
    lesson = Path(__file__).parents[3] / "boards" / "lessons" / f"{name}.txt"
    assert read_puzzle(lesson.read_text()).title == LESSON_TITLES[name]
