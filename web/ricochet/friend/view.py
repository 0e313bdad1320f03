from typing import NamedTuple

from engine.picture import Scene
from web.shell.screen import Item


class MatchesView(NamedTuple):
    own_avatar: Scene
    friends_avatar: Scene
    grades: list[Item]
    matches: list[Item]


class MatchView(NamedTuple):
    first: str
    second: str
    first_avatar: Scene
    second_avatar: Scene
    score: str
    has_winner: bool
    headline: str
    remark: str
    rows: list[Item]
    play_button: str  # It is empty once all the puzzles have been played.
    send_button: str
    sends_early: bool  # whether there is something to send before then
    is_finished: bool
    has_times: bool
    claims: list[Item]


class AgainstFriendView(NamedTuple):
    """What a challenge or a match adds to the screen of a puzzle."""

    can_give_up: bool
    has_rival: bool
    in_match: bool
    onward: str  # the button that leads on from a puzzle that has its result
