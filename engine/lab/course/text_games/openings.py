"""Getting a student's text game as far as its first drawing, past whatever it asks first."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.lab.course.step import Verdict
from engine.lab.course.terminal_text import lines_of
from engine.lab.course.text_games.player import D, Player
from engine.maze.mouse.simulator import Ending
from engine.messages import msg, sentences

# These get past a pause, a question or a request for a name, and a menu.
ANSWERS = ("", "y", "1")
MOST_QUESTIONS = 3

COMMENTS = msg(
    "The game must skip the lines of its file that begin with `#`. It works without them."
)
LATE = msg("The game draws nothing until it is given a move. It must also draw before the first.")


def opened(stranger: Player[D], move: str) -> Player[D]:
    """Returns the player that knows how the game begins. `move` is any first move."""
    for player in (stranger, replace(stranger, fails_on_comments=True)):
        for guess in _guesses(player):
            if guess.play().sight(0).drawing:
                return _settled(guess, move)
    return stranger


def fault_in(player: Player[D], screen: Callable[[int], str]) -> Verdict | None:
    """Reports what `opened` had to work round. It belongs to the item for the drawing."""
    if player.draws_late:
        return replace(player, opening=player.opening[:-1]).play().verdict(LATE, screen)
    if not player.fails_on_comments:
        return None
    verdict = replace(player, fails_on_comments=False).play().verdict("", screen)
    assert verdict.fault
    message = sentences(COMMENTS, verdict.fault.message)
    return verdict._replace(fault=verdict.fault._replace(message=message))


def _guesses(player: Player[D]) -> Iterator[Player[D]]:
    yield player
    if not (start := player.play()).is_waiting:
        return
    if not start.screens[0]:  # It may keep all of its output until it ends.
        yield from _ending_input(player)
    for answer in ANSWERS:
        screens = replace(player, opening=(answer,) * MOST_QUESTIONS).play().screens
        for count, screen in enumerate(screens):
            if player.read(lines_of(screen)):
                yield replace(player, opening=(answer,) * count)
    yield from _ending_input(player)
    yield from _ending_input(replace(player, opening=("y",)))


def _ending_input(player: Player[D]) -> Iterator[Player[D]]:
    """Yields nothing for a game in C that takes no notice of the end of its input.

    Python would raise an error there, but `scanf` and `cin` leave the last move to be made again.
    """
    ending = player.ending_input()
    if not player.is_compiled or ending.play().attempt.end.ending is Ending.FINISHED:
        yield ending


def _settled(player: Player[D], move: str) -> Player[D]:
    if player.opening:
        # A game that obeys a move in the place of the last answer was asking no question.
        hasty = replace(player, opening=player.opening[:-1]).play([(move,)]).sight(1).drawing
        usual = player.play().sight(0).drawing
        player = replace(player, draws_late=bool(hasty and usual and hasty.marks != usual.marks))
    moved = player.play([(move,)])
    is_silent = moved.is_waiting and not moved.screens[-1]
    return next(_ending_input(player), player) if is_silent else player
