"""A challenge's code, and finding a friend's code in a message."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine import Game, InputError
from engine.files import sources
from engine.ricochet import solve
from engine.ricochet.formats import challenge_link
from engine.ricochet.friends.plays import LONGEST_NAME, Challenge
from nobrakes.files import resource
from tests.sources import read_source
from tests.strategies import SMALL_PUZZLES
from tests.support import CLASSIC, CLASSIC_ROUTE, SAMPLES, WAYS_TO_SAVE, played

CHALLENGE = challenge_link.write(Challenge(played(CLASSIC, CLASSIC_ROUTE), "North", 2))
MATCH = (SAMPLES / "friend-match-1.txt").read_text().strip()


@given(SMALL_PUZZLES, st.text("aé🤖<", max_size=LONGEST_NAME), st.integers(0, 6))
def test_a_challenge_survives_its_link(puzzle, name, hints):
    assume(route := solve(puzzle).moves)
    challenge = Challenge(Game.begin(puzzle).play(*route), name, hints)
    assert challenge_link.read(challenge_link.write(challenge)) == challenge


def test_a_challenge_whose_route_does_not_win_is_refused():
    unwon = Challenge(played(CLASSIC, CLASSIC_ROUTE).undo())
    with pytest.raises(InputError, match="does not solve"):
        challenge_link.read(challenge_link.write(unwon))


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize(("code", "mode"), [(CHALLENGE, "friend"), (MATCH, "party")], ids="cv")
@pytest.mark.parametrize("before", ["", "https://example.org/#/ricochet/friend/"])
def test_a_code_is_found_in_a_message_however_it_was_saved(before, code, mode, way):
    message = WAYS_TO_SAVE[way](f"I did it in 8. Can you?\n{before}{code}\n")
    assert sources.address_in(message)[:2] == (f"ricochet/{mode}", code)


def test_a_wrapped_code_opens_and_a_short_one_says_so():
    assert sources.address_in(f"> {MATCH[:70]}\n> {MATCH[70:]}").argument == MATCH
    with pytest.raises(InputError, match="damaged or cut short"):
        sources.address_in(MATCH[:-9])
    assert not sources.is_inline("v1-november.txt")


def test_the_command_reads_a_challenges_puzzle_but_never_its_route():
    assert read_source(CHALLENGE, resource) == Game.begin(CLASSIC)
