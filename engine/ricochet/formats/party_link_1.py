"""Version 1 of a party's code: a match of five rounds, with no clock and two players at most."""

from engine.formats import codes
from engine.formats.versions import DoesNotFitError
from engine.ricochet.formats import link_1
from engine.ricochet.formats.packed_game import PackedGame
from engine.ricochet.formats.party_outline import MOVES, Outline
from engine.ricochet.friends.parties import Player
from engine.ricochet.friends.plays import LONGEST_NAME, Play

# These fix the widths of the fields.
GRADES, ROUNDS, PLAYERS, IDS = 5, 5, 3, 1 << 20
NAME_BYTES, HINTS, SECONDS = 80, 8, 1 << 17


def write(party: Outline) -> bytes:
    is_renamed = any(player.renamings for player in party.players)
    if party.schedule or len(party.puzzles) != ROUNDS or is_renamed:
        raise DoesNotFitError("this version holds only a match")
    packer, limits = codes.Packer(), party.move_limits()
    packer.put(party.grade, GRADES)
    for puzzle in party.puzzles:
        puzzle.put(packer)
    packer.put(len(party.players), PLAYERS)
    for player in party.players:
        packer.put(player.id, IDS)
        packer.put_title(player.name, NAME_BYTES)
        for play, limit in zip(player.plays, limits, strict=True):
            packer.put(play is not None)
            if play:
                packer.put_list([*map(MOVES.index, play.moves)], limit, link_1.MOST_MOVES)
                packer.put(play.seconds, SECONDS)
                packer.put(play.hints, HINTS)
    return packer.data()


def read(data: bytes) -> Outline:
    unpacker = codes.Unpacker(data)
    grade = unpacker.take(GRADES)
    party = Outline(grade, tuple(PackedGame.take(unpacker) for _ in range(ROUNDS)), None, ())
    limits, players = party.move_limits(), []
    for _ in range(unpacker.take(PLAYERS)):
        player_id, name = unpacker.take(IDS), unpacker.take_title(NAME_BYTES)[:LONGEST_NAME]
        plays = tuple(_take_play(unpacker, limit) for limit in limits)
        players.append(Player(player_id, plays, name))
    return party._replace(players=tuple(players))


def _take_play(unpacker: codes.Unpacker, move_limit: int) -> Play | None:
    if not unpacker.take():
        return None
    moves = tuple(MOVES[number] for number in unpacker.take_list(move_limit, link_1.MOST_MOVES))
    return Play(moves, unpacker.take(SECONDS), unpacker.take(HINTS))
