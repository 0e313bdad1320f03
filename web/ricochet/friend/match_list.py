"""The list of matches. It reads only their outlines, so a long list is quick to show."""

from functools import cache
from typing import NamedTuple

from engine.addresses import Address
from engine.ricochet.formats import friend_links
from engine.ricochet.friends import saved_matches
from engine.ricochet.friends.matches import Side
from engine.saves.formats import Section
from engine.saves.games import main_key
from web.ricochet.friend import faces, words
from web.shell.context import Context
from web.shell.screen import Item


class SavedSide(NamedTuple):
    grade: int
    side: Side
    address: Address  # It opens the match with this side in view.


class MatchList:
    """Get it by `context.kept(MatchList)`, so that each code is read once in a visit."""

    def __init__(self, context: Context) -> None:
        self._saves, self._read = context.saves, cache(_read)

    def rows(self) -> list[Item]:
        """Returns a row for each friend in each match, the latest first."""
        own: dict[str, SavedSide] = {}
        latest_friend: dict[str, SavedSide] = {}
        every: list[tuple[str, SavedSide]] = []
        for key in saved_matches.side_keys(self._saves.entries(Section.MATCHES)):
            if saved := self._saves.load(Section.MATCHES, key, self._read):
                match_key = main_key(key)
                every.append((match_key, saved))
                if saved.side.id == self._saves.load(Section.MATCHES, match_key, int):
                    own[match_key] = saved
                else:
                    latest_friend.setdefault(match_key, saved)
        rows: dict[tuple[str, int], Item] = {}
        for match_key, saved in every:
            # The player's own side has no row, but it brings the latest friend's to its place.
            ours = own.get(match_key)
            listed = latest_friend.get(match_key, saved) if saved is ours else saved
            if (match_key, listed.side.id) not in rows:
                rows[match_key, listed.side.id] = _row(listed, ours)
        return list(rows.values())


def _read(code: str) -> SavedSide:
    grade, sides = friend_links.read_outline(code)
    return SavedSide(grade, saved_matches.only_side(sides), Address(friend_links.ROUTE, code))


def _row(listed: SavedSide, own: SavedSide | None) -> Item:
    friend = None if listed is own else listed.side
    so_far = words.so_far(own.side if own else None, friend)
    name = words.match_name(listed.grade, friend)
    return Item(name, listed.address, so_far, picture=faces.of_friend(friend))
