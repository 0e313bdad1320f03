from collections import Counter
from statistics import mean

import pytest

from engine.ricochet.learning import choosing, difficulty, rating
from engine.ricochet.learning.choosing import Wish
from engine.ricochet.learning.difficulty import Assessment
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.rating import Attempt, Dealt, Level, Progress
from engine.ricochet.puzzles.library import Library
from engine.seeded_random import SeededRandom
from nobrakes.files import resource

LIBRARY = Library(resource)


def attempt(time, is_solved, *ideas, code=None, showing=0, hard=rating.FIRST_RATING):
    return Attempt(time, is_solved, Dealt(code or f"p{time}", showing, Assessment(5, hard, ideas)))


@pytest.mark.parametrize("strength", [700, 1200, 1700, 2100])
def test_a_simulated_player_settles_near_their_strength(strength):
    """The puzzles are the stock's, chosen as the page chooses them."""
    random, attempts = SeededRandom(strength), []
    for time in range(120):
        met = Counter(each.dealt.assessment for each in attempts)
        wish = Wish(None, Progress(attempts).rating)
        _, found = next(choosing.from_stock(wish, LIBRARY, met, random))
        is_solved = random.below(1000) < 1000 / (1 + 10 ** ((found.difficulty - strength) / 400))
        attempts.append(Attempt(time, is_solved, Dealt(str(time), 0, found)))
    settled = Progress(attempts).changes[60:]
    assert abs(mean(change.after for change in settled) - strength) < 100
    assert mean(abs(c.attempt.dealt.assessment.difficulty - c.before) for c in settled) < 150


def test_only_first_attempts_move_the_rating_and_a_surprise_moves_it_more():
    def after(*attempts):
        return Progress(attempts).rating

    assert (after(attempt(0, True)), after(attempt(0, False))) == (1000, 800)
    assert after(attempt(0, True, hard=500)) < 1000 < after(attempt(0, True, hard=1500))
    assert after(attempt(0, True, showing=1)) == after() == rating.FIRST_RATING


def test_a_missed_puzzle_returns_after_five_others_or_half_a_day_until_it_is_solved():
    attempts = [attempt(0, False, Idea.BLOCKER), *(attempt(time, True) for time in range(1, 5))]
    assert Progress(attempts).due(10) is None
    again = attempts[0].dealt._replace(showing=1)
    assert Progress(attempts).due(12 * 60 * 60) == again
    attempts.append(attempt(5, True))
    assert [Progress(attempts).due(10, idea) for idea in (Idea.BLOCKER, Idea.ALONE)] == [
        again,
        None,
    ]
    others = [attempt(time, True) for time in range(7, 12)]
    assert Progress([*attempts, Attempt(6, False, again), *others]).due(20).showing == 2
    assert Progress([*attempts, Attempt(6, True, again), *others]).due(20) is None


def test_returning_puzzles_do_not_crowd_out_new_ones():
    attempts = [attempt(time, False) for time in range(20)]
    attempts.append(Attempt(20, True, Progress(attempts).due(20)))
    waits = []
    for time in range(21, 24):
        waits.append(Progress(attempts).due(time) is None)
        attempts.append(attempt(time, True))
    assert waits == [True, True, False]


def test_an_idea_is_strong_or_weak_against_what_the_rating_predicted():
    attempts = [attempt(n, n % 2, (Idea.BLOCKER, Idea.ALONE)[n % 2]) for n in range(8)]
    progress = Progress([*attempts, attempt(9, True, Idea.LEAPFROG)])
    assert [progress.strength(idea) for idea in (Idea.ALONE, Idea.BLOCKER, Idea.LEAPFROG)] == [
        (4, 4, Level.STRONG),
        (0, 4, Level.WEAK),
        (1, 1, Level.UNKNOWN),
    ]


@pytest.mark.parametrize("wish", [Wish(None, 700), Wish(None, 1300, Idea.BLOCKER), Wish(1)])
def test_a_dealt_puzzle_is_what_was_wished_for(wish):
    puzzle, found = choosing.deal_for(wish, SeededRandom(3))
    assert found == difficulty.assess(puzzle, range(20))
    assert wish.allows(found)
    assert wish.distance(found) <= choosing.NEAR


@pytest.mark.parametrize("idea", Idea)
@pytest.mark.parametrize("robot_count", [4, 5])
@pytest.mark.parametrize("barriers", [False, True])
def test_the_stock_has_every_idea_under_every_setting(idea, robot_count, barriers):
    wish = Wish(None, 0, idea, robot_count, barriers or idea is Idea.BARRIER)
    found = list(choosing.from_stock(wish, LIBRARY, Counter(), SeededRandom(1)))
    assert len(found) >= 6
    assert {(len(p.robots), bool(p.board.barriers)) for p, _ in found} == {wish[3:]}
