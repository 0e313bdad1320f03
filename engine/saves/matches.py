"""Matches as the saves hold them.

Under a match's key is the ID of the player's own side. `KEY ID` has the match's code with that
one side, and `KEY began N` the time at which the player opened its Nth puzzle.
"""

from collections.abc import Iterable
from contextlib import suppress

from engine.errors import InputError
from engine.ricochet.formats import friend_links
from engine.ricochet.friends import Match, Side
from engine.versions import Codec


def side_key(match_key: str, side_id: int) -> str:
    return f"{match_key} {side_id}"


def began_key(match_key: str, index: int) -> str:
    return f"{match_key} began {index + 1}"


def side_keys(keys: Iterable[str], match_key: str = "") -> list[str]:
    """Of one match or of all, the latest first."""
    return [key for key in keys if key.startswith(match_key) and key.count(" ") == 1][::-1]


def with_one_side(code: str) -> Match:
    if len((match := friend_links.read_match(code)).sides) != 1:
        raise InputError("it is damaged")
    return match


CODEC = Codec(with_one_side, friend_links.write_match)


def joined(ours: str, theirs: str) -> str:
    """Two records of one side become one. Of anything else, ours stays."""
    with suppress(InputError):
        own, other = with_one_side(ours), with_one_side(theirs)
        if own.key == other.key:
            return CODEC.write(own.between(Side.merged(*own.sides, *other.sides)))
    return ours
