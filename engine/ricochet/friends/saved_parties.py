"""Parties as the saves hold them, in the section of matches.

Under a party's key is the ID of the player who is at this device. `KEY ID` has the party's code
with that one player. With no clock, `KEY began N` has the time at which round N was opened. With
one, `KEY round N` has the moves that are on the board.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from engine.errors import InputError
from engine.messages import msg
from engine.ricochet.formats import party_link
from engine.ricochet.friends.parties import Party, Player


def player_key(party_key: str, player_id: int | str) -> str:
    return f"{party_key} {player_id}"


def began_key(party_key: str, index: int) -> str:
    return f"{party_key} began {index + 1}"


def moves_key(party_key: str, index: int) -> str:
    return f"{party_key} round {index + 1}"


def player_keys(entries: Mapping[str, str]) -> dict[str, list[str]]:
    """Returns the keys of each party's players, under its own. The last to change is first."""
    parties: dict[str, list[str]] = {}
    for key in reversed(list(entries)):
        if key.count(" ") == 1:
            parties.setdefault(key.partition(" ")[0], []).append(key)
    return parties


def with_one_player(code: str) -> Party:
    party = party_link.read(code)
    check_one(party.players)
    return party


def check_one(players: Sequence[Player]) -> None:
    if len(players) != 1:
        raise InputError(msg("it is damaged"))


def _as_own(entries: Mapping[str, str], party_key: str, player_id: str) -> dict[str, str | None]:
    """Returns the changes that make a player this device's. Its old one goes, if it is unused."""
    changes: dict[str, str | None] = {party_key: player_id}
    old_id = entries.get(party_key, player_id)
    if old_id != player_id and not _rounds_played(entries, party_key, old_id):
        changes[player_key(party_key, old_id)] = None
    return changes


def imported(ours: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str | None]:
    """If the two call different players their own, the one who has played more is."""
    changes: dict[str, str | None] = {}
    for key, value in theirs.items():
        changes[key] = _joined(ours.get(key, value), value)
    for key in theirs:
        if " " in key or key not in ours:
            continue
        if _rounds_played(theirs, key, theirs[key]) > _rounds_played(ours, key, ours[key]):
            changes |= _as_own(ours, key, theirs[key])
    return changes


def _rounds_played(entries: Mapping[str, str], party_key: str, player_id: str) -> int:
    with suppress(InputError):
        (player,) = with_one_player(entries.get(player_key(party_key, player_id), "")).players
        return len(player.plays) - len(player.unplayed)
    return 0


def _joined(ours: str, theirs: str) -> str:
    """Two records of one player become one. Of anything else, ours stays."""
    if ours == theirs:
        return ours
    with suppress(InputError):
        own, other = with_one_player(ours), with_one_player(theirs)
        if own.key == other.key:
            return party_link.write(own.between(own.reconciled(*own.players, *other.players)))
    return ours
