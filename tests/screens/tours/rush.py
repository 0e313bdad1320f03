from engine.ricochet.rush.run import SECONDS
from tests.rushing import DECK, FROM_NORTH, StoppedClock, wrong_route
from tests.screens.stops import Stop

START = str(FROM_NORTH.address)
OWN_WORDS = "North"
SOLVED = 7


def tour(player):
    clock = StoppedClock(player.page)
    yield Stop("invited", "Start")
    player.press("Start")
    for index in range(SOLVED):
        player.slide(DECK.best_game(index).moves)
        clock.wind(25)
    player.slide(wrong_route(DECK, SOLVED))
    yield Stop("a miss in the last seconds", "Skip")
    clock.wind(SECONDS)
    player.hears("New best")
    clock.wind(2)
    yield Stop("results", "Play again")
    player.press("Puzzle 8: Missed, 3 moves")
    yield Stop("review", "Best route")
    player.slide(DECK.best_game(SOLVED).moves)
    yield Stop("review won", "Next miss")
    player.page.evaluate("address => { location.hash = address }", START)
    player.hears("You win")
    yield Stop("who won", "New run")
    player.follow("Rush")
    yield Stop("lobby", "Start")
