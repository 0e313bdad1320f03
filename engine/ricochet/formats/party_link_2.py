"""Version 2 of a party's code. Its usual numbers are narrow, to keep a result's link short."""

from engine.formats import codes
from engine.formats.versions import DoesNotFitError
from engine.messages import msg
from engine.ricochet.formats.packed_game import PackedGame
from engine.ricochet.formats.party_outline import MOVES, Outline
from engine.ricochet.friends.parties import Player
from engine.ricochet.friends.plays import LONGEST_NAME, Play
from engine.ricochet.friends.schedule import Schedule

# These fix the widths of the fields.
GRADES, MOST_ROUNDS, MOST_PLAYERS, IDS = 5, 10, 127, 1 << 30
STARTS, LONGEST_ROUND, LONGEST_BREAK = 1 << 33, 1024, 64
NAME_BYTES, RENAMINGS, HINTS, SECONDS = 80, 256, 8, 1 << 17
FEW_MOVES, MOVE_COUNTS = 16, 1 << 15


def write(party: Outline) -> bytes:
    if len(party.players) > MOST_PLAYERS:
        raise DoesNotFitError(msg("a link holds {most} players at most", most=MOST_PLAYERS))
    packer, limits = codes.Packer(), party.move_limits()
    packer.put(party.grade, GRADES)
    packer.put(party.schedule is not None)
    if party.schedule:
        packer.put(party.schedule.start, STARTS)
        packer.put(party.schedule.round_seconds - 1, LONGEST_ROUND)
        packer.put(party.schedule.break_seconds - 1, LONGEST_BREAK)
    packer.put(len(party.puzzles) - 1, MOST_ROUNDS)
    for puzzle in party.puzzles:
        puzzle.put_tightly(packer)
    packer.put(len(party.players), MOST_PLAYERS + 1)
    for player in party.players:
        packer.put(player.id, IDS)
        packer.put_title(player.name, NAME_BYTES)
        packer.put_small(player.renamings, 1, RENAMINGS)
        for play, limit in zip(player.plays, limits, strict=True):
            _put_play(packer, play, limit, party.schedule)
    return packer.data()


def read(data: bytes) -> Outline:
    unpacker = codes.Unpacker(data)
    grade, schedule = unpacker.take(GRADES), None
    if unpacker.take():
        start, round_seconds = unpacker.take(STARTS), unpacker.take(LONGEST_ROUND) + 1
        schedule = Schedule(start, round_seconds, unpacker.take(LONGEST_BREAK) + 1)
    puzzles = [PackedGame.take_tightly(unpacker) for _ in range(unpacker.take(MOST_ROUNDS) + 1)]
    party = Outline(grade, tuple(puzzles), schedule, ())
    limits, players = party.move_limits(), []
    for _ in range(unpacker.take(MOST_PLAYERS + 1)):
        player_id, name = unpacker.take(IDS), unpacker.take_title(NAME_BYTES)[:LONGEST_NAME]
        renamings = unpacker.take_small(1, RENAMINGS)
        plays = tuple(_take_play(unpacker, limit, schedule) for limit in limits)
        players.append(Player(player_id, plays, name, renamings))
    return party._replace(players=tuple(players))


def _put_play(
    packer: codes.Packer, play: Play | None, move_limit: int, schedule: Schedule | None
) -> None:
    packer.put(play is not None)
    if play:
        packer.put_small(len(play.moves), FEW_MOVES, MOVE_COUNTS)
        for move in play.moves:
            packer.put(MOVES.index(move), move_limit)
        packer.put(play.seconds, _time_limit(schedule))
        packer.put_small(play.hints, 1, HINTS)


def _take_play(unpacker: codes.Unpacker, move_limit: int, schedule: Schedule | None) -> Play | None:
    if not unpacker.take():
        return None
    count = unpacker.take_small(FEW_MOVES, MOVE_COUNTS)
    moves = tuple(MOVES[unpacker.take(move_limit)] for _ in range(count))
    return Play(moves, unpacker.take(_time_limit(schedule)), unpacker.take_small(1, HINTS))


def _time_limit(schedule: Schedule | None) -> int:
    """No link can claim a win from after its round."""
    return schedule.round_seconds if schedule else SECONDS
