"""A field is worded in the player's language too, with the noun that German needs."""

from engine.grid import Grid
from engine.messages import said
from engine.ricochet.warm_up.words import where
from tests.languages.locales import locale_of
from web.ricochet.referee.words import tap_its_square
from web.ricochet.words import claim


def german(message):
    return said(message, locale_of("de"))


def test_a_robots_colour_is_translated():
    assert "Grün" in german(where(1, Grid.build(3, 3), 0))
    assert "Grün" in german(tap_its_square(1))


def test_a_bare_number_of_moves_gains_its_noun():
    assert claim(7, 1) == "I did it in 7, with 1 hint."
    assert "7 Züge " in german(claim(7, 1))
    assert "1 Zug " in german(claim(1, 2))
