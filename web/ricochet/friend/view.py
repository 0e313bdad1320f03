from typing import NamedTuple

from web.shell.screen import Item


class MatchesView(NamedTuple):
    grades: list[Item]
    matches: list[Item]


class MatchView(NamedTuple):
    first: str
    second: str
    rows: list[Item]
    play_button: str  # It is empty once all the puzzles have been played.
    send_button: str
    is_finished: bool
    has_times: bool
    claims: list[Item]


class AgainstFriendView(NamedTuple):
    """What a challenge or a match adds to the screen of a puzzle."""

    can_give_up: bool
    has_rival: bool
    in_match: bool
    onward: str  # the button that leads on from a puzzle that has its result
