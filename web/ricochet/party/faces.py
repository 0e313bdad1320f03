"""A player's colour follows from their ID, so it is the same on every device."""

from engine.picture import Scene
from engine.ricochet.friends.parties import Player
from engine.ricochet.table.rounds import MOST_PLAYERS
from web.ricochet.players import avatars


def of_player(player: Player, name: str) -> Scene:
    return avatars.of_person(player.id % MOST_PLAYERS, avatars.monograms([name])[0])
