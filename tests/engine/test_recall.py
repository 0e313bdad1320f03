"""Stored English becomes a message again, and any other text stays as it is."""

import pytest

from engine.messages import said
from engine.translation.recall import Recall, Template
from tests.engine.test_messages import Marked

TEMPLATES = [
    Template("", "{place}: {cause}", ""),
    Template("", "line {number}", ""),
    Template("", "it is empty", ""),
    Template("", "north", ""),
    Template("", "the {name}", ""),
    Template("", "It is lost. Look again.", ""),
    Template("", "It hit the wall to the {way}.", ""),
    Template("", "It threw {what}.", ""),
    Template("", "It took {seconds:.1f} s.", ""),
    Template("", "Call `{name}` first.", ""),
    Template("", "{count} move", "{count:,} moves"),
]


@pytest.mark.parametrize(
    ("stored", "marked"),
    [
        ("It hit the wall to the north.", "<It hit the wall to the <north>.>"),
        ("It took 2.5 s.", "<It took #2.5 s.>"),
        ("1 move · 1,200 moves", "<#1 move> · <#1,200 moves>"),
        ("a.txt: line 3: it is empty", "<a.txt: <<line 3>: <it is empty>>>"),
        ("Call turn first.", "<Call turn first.>"),
        ("a: It took 2.5 s", "<a: <It took #2.5 s.>>"),
        ("It is empty.", "<it is empty>."),
        ("It threw x. It took 1.0 s. Why?", "<It threw x.> <It took #1.0 s.> Why?"),
        ("NameError: name 'x' is not defined", "NameError: name 'x' is not defined"),
        (
            "It threw x. (a (1).py, line 2) It is lost. Look again.",
            "<<It threw x.> (a (1).py, line #2)> <It is lost. Look again.>",
        ),
        ("KeyError: It is lost. Look again.", "<KeyError: <It is lost. Look again.>>"),
        ("It threw x. y is wrong.", "<It threw x.> y is wrong."),
        ("the star", "<the star>"),
        ("the list is too short", "the list is too short"),
        ("It took 2.55 s.", "It took 2.55 s."),
        ("{place}", "{place}"),
        ("", ""),
    ],
)
def test_a_text_is_recalled(stored, marked):
    message = Recall(TEMPLATES).message(stored)
    assert (message, said(message, Marked())) == (stored, marked)


@pytest.mark.parametrize(
    "piece", [": ", "a: ", "It threw ", "It threw x. ", "x\n", "a (b, line 1) "]
)
@pytest.mark.parametrize("times", [40, 240, 5000])
def test_a_damaged_text_keeps_its_english(piece, times):
    assert Recall(TEMPLATES).message(piece * times).strip() == (piece * times).strip()
