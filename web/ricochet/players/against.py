"""What a challenge and a round with no clock both say of the player's result and a rival's."""

from typing import NamedTuple

from engine.ricochet.friends.plays import Play
from engine.ricochet.rules import RicochetGame
from web.ricochet.players import words
from web.ricochet.puzzle.screen import Framing, Rival


class AgainstFriendView(NamedTuple):
    """What this adds to the screen of a puzzle."""

    can_give_up: bool
    offers_best: bool  # whether the puzzle was given up, with no rival's route to watch
    has_rival: bool
    in_party: bool
    has_results: bool  # whether the party's results for this round may be seen
    onward: str  # the button that leads on from a puzzle that has its result


def framing_against(
    game: RicochetGame,
    own: Play | None,
    theirs: Play | None,
    name: str,
    *,
    button: str,
    subtitle: str,
    in_party: bool = False,
) -> Framing:
    """The friend's route is kept back until the player has a result."""
    result = words.puzzle_result(own, theirs, name, game) if own else ""
    route = theirs.moves if own and theirs else ()
    has_given_up = bool(own and not own.moves)
    view = AgainstFriendView(
        can_give_up=not own,
        offers_best=has_given_up and not route,
        has_rival=bool(route),
        in_party=in_party,
        has_results=in_party and bool(own and theirs),
        onward=button if own else "",
    )
    return Framing(
        view,
        button,
        subtitle,
        in_play=words.in_play(game, result, has_given_up=has_given_up),
        on_win=result,
        rival=Rival(name, game.restart().play(*route)) if route else None,
    )
