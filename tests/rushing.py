"""A known run of Rush, for the tests and the tour."""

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
