"""A known run of Rush, for the tests and the tour."""

import time

from engine.ricochet.puzzles.library import Library
from engine.ricochet.rush.deck import Deck
from engine.ricochet.rush.invitations import Invitation
from nobrakes.files import resource

LIBRARY = Library(resource)
FROM_NORTH = Invitation(seed=2026, score=2, name="North")
DECK = Deck(FROM_NORTH.seed, LIBRARY)


def wrong_move(game):
    """A legal move that does not win."""
    options = game.puzzle.options(game.position)
    return next(move for move, after in options if not game.puzzle.is_solved(after))


def wrong_route(deck, index):
    """As many moves as a puzzle allows, none of which wins."""
    game = deck.begin(index)
    for _ in range(deck.fewest(index)):
        game = game.play(wrong_move(game))
    return game.moves


class StoppedClock:
    """Stops a real page's clock, so that a slow machine cannot run out of time."""

    def __init__(self, page):
        self._page, self._now = page, time.time()
        self.wind(0)

    def wind(self, seconds):
        self._now += seconds
        self._page.evaluate("now => { Date.now = () => now }", round(1000 * self._now))
