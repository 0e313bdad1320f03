"""What a challenge and a match's puzzle both say of the two players' results."""

from engine.ricochet.friends.matches import Play
from engine.ricochet.rules import RicochetGame
from web.ricochet.friend import words
from web.ricochet.friend.view import AgainstFriendView
from web.ricochet.puzzle.screen import Framing, Rival


def framing_against(
    game: RicochetGame,
    own: Play | None,
    theirs: Play | None,
    name: str,
    *,
    button: str,
    subtitle: str,
    in_match: bool = False,
) -> Framing:
    """The friend's route is kept back until the player has a result."""
    result = words.puzzle_result(own, theirs, name, game) if own else ""
    route = theirs.moves if own and theirs else ()
    return Framing(
        AgainstFriendView(not own, bool(route), in_match, onward=button if own else ""),
        button,
        subtitle,
        in_play=words.in_play(game, result, has_given_up=bool(own and not own.moves)),
        on_win=result,
        rival=Rival(name, game.restart().play(*route)) if route else None,
    )
