"""Messages: English as a value, and worded afresh for any other language."""

import copy
import json
from datetime import date
from typing import NamedTuple

import pytest

from engine import wire
from engine.errors import InputError, located
from engine.locales import Locale
from engine.messages import (
    clauses,
    dated,
    joined,
    listed,
    msg,
    msg_in,
    numeral,
    phrases,
    plural,
    said,
    sentence,
    sentences,
)
from tests.languages.locales import locale_of


class Marked(Locale):
    """It shows what it was asked to word."""

    def template(self, english, context=""):
        return english if context else f"<{english}>"

    def plural_template(self, one, many, count):
        return f"<{super().plural_template(one, many, count)}>"

    def number(self, value, spec):
        return f"#{value:{spec}}"

    def listed(self, items, joiner):
        return f" &{joiner} ".join(items)

    def dated(self, moment, pattern):
        return f"{moment.year}{pattern}"


CASES = [
    (msg("A {dict} stays"), "A {dict} stays", "<A {dict} stays>"),
    (msg("{name} won", name="{x} Undo"), "{x} Undo won", "<{x} Undo won>"),
    (msg("to {way}", way=msg("left")), "to left", "<to <left>>"),
    (msg("{time:.2f} s", time=1.5), "1.50 s", "<#1.50 s>"),
    (msg_in("verb", "Run"), "Run", "Run"),
    (plural("{count} move", "{count} moves", 1), "1 move", "<#1 move>"),
    (plural("{count} move", "{count} moves", 0), "0 moves", "<#0 moves>"),
    (numeral(1234, ","), "1,234", "#1,234"),
    (dated(date(2026, 3, 5), "%a %d %b"), "Thu 5 Mar", "2026%a %d %b"),
    (listed([msg("a"), 2, "c"], "or"), "a, 2 or c", "<a> &or 2 &or c"),
    (joined(" · ", [msg("a"), "", "b"]), "a · b", "<a> · b"),
    (sentences(msg("One."), "", msg("Two.")), "One. Two.", "<One.> <Two.>"),
    (sentence("it is empty"), "It is empty.", "It is empty."),
    (sentence("a.txt: why?"), "a.txt: why?", "a.txt: why?"),
]


class Letter(NamedTuple):
    lines: list[tuple[str, int]]
    files: dict[str, str]


@pytest.mark.parametrize(("message", "english", "marked"), CASES)
def test_a_message_is_english_until_it_is_said(message, english, marked):
    assert (message, json.loads(json.dumps(message))) == (english, english)
    assert said(message, Marked()) == said(copy.deepcopy(message), Marked()) == marked


@pytest.mark.parametrize(("message", "english", "marked"), CASES)
def test_a_message_from_a_worker_can_still_be_translated(message, english, marked):
    letter = wire.decode(wire.encode(Letter([(message, 1)], {"\0": "text"})), Letter)
    assert letter == Letter([(english, 1)], {"\0": "text"})
    assert said(letter.lines[0][0], Marked()) == marked


def test_an_error_keeps_its_message_and_its_place():
    with pytest.raises(InputError) as raised, located("maze.txt"):
        raise InputError(msg("it is empty"))
    assert said(str(raised.value), Marked()) == "<maze.txt: <it is empty>>"


def test_phrases_and_clauses_are_parted_by_the_languages_own_marks():
    row = clauses([phrases(["a", "", "b"]), "c"])
    assert (row, said(row, locale_of("ja"))) == ("a, b; c", "a\u3001b\u3002c")
