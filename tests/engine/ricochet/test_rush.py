import hashlib
import json
from contextlib import suppress
from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Direction, IllegalMoveError, InputError
from engine.formats.text import as_title
from engine.ricochet import Move, solve
from engine.ricochet.formats import link
from engine.ricochet.rush import invitations, record, scores
from engine.ricochet.rush.deck import DECK_SIZE, POOL, SEEDS, Deck
from engine.ricochet.rush.invitations import Invitation
from engine.ricochet.rush.record import Bests, SavedRun
from engine.ricochet.rush.run import MOST_MISSES, SECONDS, Ending, Run
from nobrakes import rush_maker
from nobrakes.files import resource
from tests.rushing import DECK, LIBRARY, wrong_move, wrong_route
from tests.support import SAMPLES

START = 1_800_000_000.0
CODEC = record.codec(LIBRARY)

seeds = st.integers(0, SEEDS - 1)
decks = seeds.map(lambda seed: Deck(seed, LIBRARY))
any_move = st.builds(Move, st.integers(0, 2), st.sampled_from(Direction))
deeds = st.sampled_from(["best", "best", "best", "skip", "look"]) | any_move
pauses = st.sampled_from([0, 0.125, 0.5, 0.5, 1, 1, 5, 70, -30])
sessions = st.lists(st.tuples(pauses, deeds), max_size=40)


def done(run, deed, now):
    if deed == "look":
        return run.at(now)
    if deed == "skip":
        return run.skipped(now)
    if deed == "best":
        deed = run.deck.best_game(len(run.games) - 1).moves[-run.moves_left]
    with suppress(IllegalMoveError):
        return run.played(deed, now)
    return run.at(now)


def states(deck, session):
    """Yields the run and the time, at the start and after each deed."""
    run, now = Run.begin(deck, START), START
    yield run, now
    for pause, deed in session:
        now += pause
        run = done(run, deed, now)
        yield run, now


def after(run, moves, now):
    for move in moves:
        run = run.played(move, now)
    return run


def saved(run):
    return SavedRun(run, date(2027, 1, 15), Bests(3, 1), rival=Invitation(run.deck.seed, 4, "East"))


def test_the_pool_never_changes():
    assert hashlib.sha256(resource(POOL)).hexdigest()[:16] == "4716476a51fe894f"


def test_the_command_makes_the_pool_and_finds_a_wrong_line():
    entries = LIBRARY.entries(POOL)
    assert [moves for _, moves in entries] == [stage.moves for stage in rush_maker.STAGE_OF_LINE]
    for number in (0, 20, 150, 250):
        code, moves = entries[number]
        assert rush_maker.make_line(number) == f"{code} {moves}\n"
        assert rush_maker.is_right(code, moves)
    first = link.read_code(entries[0][0])
    move = wrong_move(first.restart())
    detour = first.restart().play(
        move, *solve(first.puzzle, first.puzzle.after(first.puzzle.start, move)).moves
    )
    assert not rush_maker.is_right(link.write(detour), len(detour.moves))
    assert not rush_maker.is_right(link.write(first.restart().play(move)), 1)


def test_no_two_puzzles_of_the_pool_are_the_same():
    puzzles = [link.read_code(code).puzzle for code, _ in LIBRARY.entries(POOL)]
    assert len(set(puzzles)) == len(rush_maker.LINES)


def test_a_released_code_gives_the_same_run_for_ever():
    code, *lines = (SAMPLES / "rush-1.txt").read_text().splitlines()
    invitation = invitations.read(code)
    assert (invitation, invitation.address.argument) == ((987654321012, 14, "North"), code)
    deck = Deck(invitation.seed, LIBRARY)
    assert [deck.best_game(n) for n in range(DECK_SIZE)] == [*map(link.read_code, lines)]


@settings(max_examples=15)
@given(decks)
def test_a_deck_gets_harder_and_repeats_no_puzzle(deck):
    lengths = [deck.fewest(index) for index in range(DECK_SIZE)]
    assert (lengths[:6], lengths) == ([1, 1, 2, 2, 2, 2], sorted(lengths))
    assert len({draw.line for draw in deck.draws}) == DECK_SIZE
    assert sum(lengths) > 2.5 * SECONDS  # Nobody makes that many right moves a second.


@given(decks, st.integers(0, 40))
def test_a_best_route_survives_turning_mirroring_and_recolouring(deck, index):
    game = deck.best_game(index)
    assert game.solved
    assert len(game.moves) == deck.fewest(index) == solve(game.puzzle).at_least
    assert game.puzzle.board.targets[0].robot == game.puzzle.goal.robot


@given(decks, sessions)
def test_nothing_is_ever_taken_back(deck, session):
    for (before, _), (run, now) in pairwise(states(deck, session)):
        assert run.finished[: len(before.finished)] == before.finished
        assert len(run.finished) - len(before.finished) <= 1
        if run.finished == before.finished:
            assert run.game.moves[: len(before.game.moves)] == before.game.moves
        if before.ending:
            assert run == before
        if not run.ending:
            assert 0 < run.ends_at - now <= before.ends_at - before.changed_at <= SECONDS


@given(decks, sessions)
def test_a_point_is_a_win_in_the_fewest_moves_before_the_end(deck, session):
    for (before, _), (run, now) in pairwise(states(deck, session)):
        assert run.misses <= MOST_MISSES
        assert run.ending or run.moves_left > 0
        if run.score > before.score:
            assert len(run.finished[-1].moves) == deck.fewest(len(before.finished))
            assert now < before.ends_at


@settings(max_examples=25)
@given(decks, sessions)
def test_a_run_is_saved_whole(deck, session):
    *_, (run, _) = states(deck, session)
    assert CODEC.read(CODEC.write(saved(run))) == saved(run)


def test_using_every_move_is_a_miss_as_is_a_skip_and_three_end_the_run():
    run = after(Run.begin(DECK, START), wrong_route(DECK, 0), START)
    assert (run.score, run.misses, run.game) == (0, 1, DECK.begin(1))
    run = run.skipped(START + 1).skipped(START + 2)
    assert (run.misses, run.ending, len(run.games)) == (3, Ending.MISSES, 3)


def test_a_press_just_after_a_puzzle_ends_is_ignored():
    run = after(Run.begin(DECK, START), DECK.best_game(0).moves, START)
    move = wrong_move(run.game)
    assert run.played(move, START + 0.3) == run.skipped(START + 0.3) == run
    assert run.played(move, START + 0.5).misses == 1


def test_a_winning_move_at_the_bell_is_too_late():
    run, route = Run.begin(DECK, START), DECK.best_game(0).moves
    assert after(run, route, START + SECONDS - 0.01).score == 1
    late = after(run, route, START + SECONDS)
    assert (late.score, late.ending, late.games) == (0, Ending.TIME, (DECK.begin(0),))


def test_a_run_ends_with_its_last_puzzle():
    run = Run.begin(DECK, START)
    for index in range(DECK_SIZE):
        run = after(run, DECK.best_game(index).moves, START + index)
    assert (run.score, run.ending) == (DECK_SIZE, Ending.CLEARED)
    assert CODEC.read(CODEC.write(saved(run))).run == run


@pytest.mark.parametrize(
    "damage",
    [
        {"routes": []},
        {"routes": [""] * 4},
        {"routes": ["9U"]},
        {"routes": [" ".join(map(str, DECK.best_game(0).moves))]},
        {"ends": START + 2 * SECONDS},
        {"ends": float("nan")},
        {"seed": -1},
        {"bests": ["3", 1]},
        {"rival": "u1-aaaaaaaaaaaaaaaa"},
    ],
)
def test_a_damaged_record_is_refused(damage):
    sound = json.loads(CODEC.write(saved(Run.begin(DECK, START))))
    with pytest.raises(InputError):
        CODEC.read(json.dumps(sound | damage))


@given(seeds, st.integers(0, DECK_SIZE), st.text(max_size=20))
def test_a_code_is_found_in_a_message_in_any_case(seed, score, name):
    sent = Invitation(seed, score, as_title(name))
    address = invitations.address_in(f"Beat this: {sent.address.argument.upper()}. Good luck!")
    assert (address, invitations.read(address.argument)) == (sent.address, sent)


@given(st.integers(0, DECK_SIZE), st.integers(0, DECK_SIZE))
def test_the_higher_of_two_scores_is_kept(ours, theirs):
    assert scores.merged(scores.BEST, str(ours), str(theirs)) == str(max(ours, theirs))
