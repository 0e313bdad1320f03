"""The avatars of a match. A friend's colour follows from their side, so it never changes."""

from engine.picture import Scene
from engine.ricochet.friends.matches import Side
from engine.ricochet.table.rounds import MOST_PLAYERS
from web.ricochet.friend import words
from web.ricochet.players import avatars
from web.ricochet.words import friend_called


def of_first(name: str = words.YOU) -> Scene:
    return avatars.of_person(0, name if name == words.YOU else avatars.monograms([name])[0])


def of_friend(friend: Side | None) -> Scene:
    seat = 1 + (friend.id if friend else 0) % (MOST_PLAYERS - 1)
    name = friend_called(friend.name if friend else "", words.NAMELESS)
    return avatars.of_person(seat, avatars.monograms([name])[0])
