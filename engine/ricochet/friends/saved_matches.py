"""Matches as the saves hold them.

Under a match's key is the ID of the player's own side. `KEY ID` has the match's code with that
one side, and `KEY began N` the time at which the player opened its Nth puzzle.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from engine.errors import InputError
from engine.formats.versions import Codec
from engine.ricochet.formats import friend_links
from engine.ricochet.friends.matches import Match, Side


def side_key(match_key: str, side_id: int | str) -> str:
    return f"{match_key} {side_id}"


def began_key(match_key: str, index: int) -> str:
    return f"{match_key} began {index + 1}"


def side_keys(keys: Iterable[str], match_key: str = "") -> list[str]:
    """Returns the keys of one match's sides, or of every match's, the latest first."""
    return [key for key in keys if key.startswith(match_key) and key.count(" ") == 1][::-1]


def only_side(sides: Sequence[Side]) -> Side:
    if len(sides) != 1:
        raise InputError("it is damaged")
    return sides[0]


def with_one_side(code: str) -> Match:
    match = friend_links.read_match(code)
    only_side(match.sides)
    return match


CODEC = Codec(with_one_side, friend_links.write_match)


def as_own(entries: Mapping[str, str], match_key: str, side_id: str) -> dict[str, str | None]:
    """Returns the changes that make a side the player's own. An unplayed side of theirs goes."""
    old_key = side_key(match_key, entries.get(match_key, side_id))
    is_spare = old_key != side_key(match_key, side_id) and not _played(entries.get(old_key, ""))
    return {match_key: side_id, **({old_key: None} if is_spare else {})}


def imported(ours: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str | None]:
    """If the two call different sides of a match their own, the side that has played more is."""
    changes: dict[str, str | None] = {k: _joined(ours.get(k, v), v) for k, v in theirs.items()}
    for key in (key for key in theirs if " " not in key and key in ours):
        own, other = (_played(each.get(side_key(key, each[key]), "")) for each in (ours, theirs))
        if other > own:
            changes |= as_own(ours, key, theirs[key])
    return changes


def _played(code: str) -> int:
    with suppress(InputError):
        return sum(play is not None for play in with_one_side(code).sides[0].plays)
    return 0


def _joined(ours: str, theirs: str) -> str:
    """Two records of one side become one. Of anything else, ours stays."""
    with suppress(InputError):
        own, other = with_one_side(ours), with_one_side(theirs)
        if own.key == other.key:
            return CODEC.write(own.between(Side.merged(*own.sides, *other.sides)))
    return ours
