import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine import Game, InputError
from engine.files import sources
from engine.ricochet import solve
from engine.ricochet.formats import friend_links
from engine.ricochet.friends import matches
from engine.ricochet.friends.matches import Challenge, Match, Play, Side
from engine.ricochet.puzzles.library import Library
from nobrakes.files import resource
from tests.strategies import SMALL_PUZZLES
from tests.support import CLASSIC, CLASSIC_ROUTE, WAYS_TO_SAVE, played

PUZZLES = tuple(Library(resource).rung(number).puzzle for number in range(1, 6))
ROUTES = [solve(puzzle).moves for puzzle in PUZZLES]
PLAYS = (
    Play(ROUTES[0], 65, 0),
    Play((), matches.MOST_SECONDS, 4),
    None,
    None,
    Play(ROUTES[4], 1, 1),
)
MATCH = Match(2, PUZZLES, (Side(7, "Zoë <b>", PLAYS), Side(matches.PLAYER_IDS - 1)))
CHALLENGE = friend_links.write_challenge(Challenge(played(CLASSIC, CLASSIC_ROUTE), "North", 2))


@given(SMALL_PUZZLES, st.text("aé🤖<", max_size=matches.LONGEST_NAME), st.integers(0, 6))
def test_a_challenge_survives_its_link(puzzle, name, hints):
    assume(route := solve(puzzle).moves)
    challenge = Challenge(Game.begin(puzzle).play(*route), name, hints)
    assert friend_links.at(friend_links.write_challenge(challenge)) == challenge


def test_a_match_survives_its_link():
    assert friend_links.at(f"{friend_links.write_match(MATCH)}/5") == (MATCH, 4)


@pytest.mark.parametrize("route", [ROUTES[0][:-1], ROUTES[0] * 2, ROUTES[0][:1] * 2])
def test_a_route_that_does_not_replay_to_a_win_is_refused(route):
    forged = MATCH.between(Side(1).after(0, Play(route, 5, 0)))
    with pytest.raises(InputError, match=r"^puzzle 1: "):
        friend_links.at(friend_links.write_match(forged))
    unwon = Challenge(played(CLASSIC, CLASSIC_ROUTE).undo())
    with pytest.raises(InputError, match="does not solve"):
        friend_links.at(friend_links.write_challenge(unwon))


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("code", [CHALLENGE, friend_links.write_match(MATCH)], ids=["c", "v"])
@pytest.mark.parametrize("before", ["", "https://example.org/#/ricochet/friend/"])
def test_a_code_is_found_in_a_message_however_it_was_saved(before, code, way):
    message = WAYS_TO_SAVE[way](f"I did it in 8. Can you?\n{before}{code}\n")
    assert sources.address_in(message)[:2] == ("ricochet/friend", code)


def test_a_wrapped_code_opens_and_a_short_one_says_so():
    code = friend_links.write_match(MATCH)
    assert sources.address_in(f"> {code[:70]}\n> {code[70:]}").argument == code
    with pytest.raises(InputError, match="damaged or cut short"):
        sources.address_in(code[:-9])
    assert not sources.is_inline("v1-november.txt")


def test_the_command_reads_a_friends_puzzle_but_never_their_route():
    code = friend_links.write_match(MATCH)
    assert sources.read_source(CHALLENGE, resource) == Game.begin(CLASSIC)
    assert sources.read_source(f"{code}/2", resource) == Game.begin(PUZZLES[1])
    with pytest.raises(InputError, match="five puzzles"):
        sources.read_source(code, resource)


def test_a_puzzle_goes_to_no_hints_then_to_fewer_moves_and_never_to_time():
    short, long = ROUTES[0], ROUTES[4]
    best_first = [Play(short, 99, 0), Play(long, 9, 0), Play(short, 1, 1), Play((), 0, 0)]
    assert list(map(matches.winner, best_first[1:], best_first)) == [1, 1, 1]
    assert matches.winner(Play(short, 1, 0), Play(short, 500, 0)) is None
    assert matches.winner(Play(short, 1, 0), None) is None


def test_the_first_result_stands_and_a_time_is_never_negative():
    first = Play.ended((), 0, began=100, now=40)
    side = Side(1).after(2, first).after(2, Play(ROUTES[2], 5, 0))
    assert (side.plays[2], side.unplayed) == (Play((), 0, 0), [0, 1, 3, 4])
