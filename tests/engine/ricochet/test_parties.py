"""A party's clock, its results and their merging."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, InputError
from engine.ricochet import solve
from engine.ricochet.formats import link, party_link
from engine.ricochet.friends import chats
from engine.ricochet.friends.parties import PLAYER_IDS, Party, Player
from engine.ricochet.friends.plays import UNSOLVED, Play
from engine.ricochet.friends.schedule import Phase, Schedule
from engine.ricochet.friends.standings import standings
from engine.ricochet.puzzles.library import Library
from nobrakes.files import resource
from tests.sources import read_source
from tests.support import CLASSIC, SAMPLES

PUZZLES = tuple(Library(resource).rung(number).puzzle for number in range(1, 6))
SCHEDULE = Schedule(1_800_000_000, 60)
TIMED, UNTIMED = Party(1, PUZZLES[:3], SCHEDULE), Party(1, PUZZLES[:3])


def wins(puzzle):
    """Returns a shortest win, and one for each first move that is not on a shortest route."""
    routes = {solve(puzzle).moves}
    for move, after in list(puzzle.options(puzzle.start))[:4]:
        routes.add((move, *solve(puzzle, after).moves))
    return sorted(routes, key=len)


WINS = [wins(puzzle) for puzzle in PUZZLES]


def plays(index):
    routes = st.sampled_from([(), *WINS[index]])
    return st.none() | st.builds(Play, routes, st.integers(0, 59), st.sampled_from([0, 0, 1, 6]))


PLAYERS = st.builds(
    Player,
    st.sampled_from([0, 1, 2, PLAYER_IDS - 1]),
    st.tuples(*map(plays, range(3))),
    st.sampled_from(["", "North", "Zoë <b>", "🤖" * 20]),
    st.integers(0, 2),
)
GROUPS = st.lists(PLAYERS, max_size=8)
PARTIES = st.sampled_from([TIMED, UNTIMED])
SCHEDULES = st.builds(Schedule, st.integers(0, 1 << 32), st.integers(1, 1024), st.integers(1, 64))


@given(SCHEDULES, st.integers(1, 10))
def test_the_stages_follow_each_other_with_no_gap(schedule, rounds):
    stages = [schedule.stage_at(schedule.start - 1000, rounds)]
    while stages[-1].phase is not Phase.OVER:
        assert schedule.stage_at(stages[-1].ends_at - 0.001, rounds) == stages[-1]
        stages.append(schedule.stage_at(stages[-1].ends_at, rounds))
    between = [(phase, n) for n in range(rounds) for phase in (Phase.PLAYING, Phase.BREAK)]
    assert [stage[:2] for stage in stages[1:-1]] == between
    for before, stage in pairwise(stages[:-1]):
        is_round = stage.phase is Phase.PLAYING
        length = schedule.round_seconds if is_round else schedule.break_seconds
        assert stage.ends_at - before.ends_at == stage.seconds == length


@given(st.lists(st.tuples(st.floats(-30, 270), st.integers(0, 2), st.integers(0, 4))))
def test_a_rounds_result_is_its_shortest_win_in_time_and_the_earliest_of_those(tries):
    player, counted = TIMED.newcomer(1), [[], [], []]
    for seconds, index, choice in tries:
        moves = WINS[index][choice % len(WINS[index])]
        game, now = Game.begin(PUZZLES[index]).play(*moves), SCHEDULE.start + seconds
        into_round = now - SCHEDULE.start - 80 * index
        if 0 <= into_round < 60:
            player = TIMED.after_try(player, game, 0, now)
            counted[index].append((len(moves), int(into_round)))
        else:
            with pytest.raises(InputError, match="time for that round is up"):
                TIMED.after_try(player, game, 0, now)
    results = [play and (len(play.moves), play.seconds) for play in player.plays]
    assert results == [min(each, default=None) for each in counted]


def test_a_try_that_has_not_won_takes_part_and_spoils_no_win():
    start, now = Game.begin(PUZZLES[0]), SCHEDULE.start + 5
    tried = TIMED.after_try(TIMED.newcomer(1), start, 0, now)
    won = TIMED.after_try(tried, start.play(*WINS[0][0]), 0, now)
    assert (tried.plays[0], TIMED.after_try(won, start, 0, now)) == (UNSOLVED, won)


@given(PARTIES, GROUPS, st.data())
def test_merging_in_any_order_and_grouping_and_any_number_of_times_has_one_outcome(
    party, players, data
):
    again = data.draw(st.permutations(players + players[:3]))
    cut = data.draw(st.integers(0, len(again)))
    passed_on = party_link.read(party_link.write(party.merged(again[:cut])))
    merged = party.merged(again[cut:]).merged(passed_on.players)
    assert merged == party.merged(players)


@given(PARTIES, GROUPS)
def test_a_chat_gives_what_its_links_do_one_by_one(party, players):
    codes = [party_link.write(party.between(player)) for player in players]
    chat = chats.read("".join(f"Mine: {code}, ha\n" for code in (party_link.write(party), *codes)))
    assert (chat.party(None), chat.refusals) == (party.merged(players), [])


@given(PARTIES, PLAYERS, PLAYERS)
def test_no_link_makes_the_players_own_result_worse(party, own, heard):
    both, is_timed = party.reconciled_with_own(own, heard._replace(id=own.id)), party is TIMED
    for before, after in zip(own.plays, both.plays, strict=True):
        assert before is None or after.rank(is_timed=is_timed) <= before.rank(is_timed=is_timed)


def test_with_no_clock_a_second_go_never_improves_a_result():
    first, second = (Player(1, (Play(WINS[0][n], 5, 0), None, None)) for n in (-1, 0))
    assert UNTIMED.merged([first, second]).players == (first,)


@given(st.lists(st.sampled_from(["", "A", "B"]), min_size=1), st.data())
def test_the_last_name_given_stands_whichever_link_comes_last(names, data):
    sent = [TIMED.newcomer(1)]
    for name in names:
        sent.append(sent[-1].named(name))
    assert TIMED.merged(data.draw(st.permutations(sent))).players[0].name == names[-1]


@given(PARTIES, GROUPS)
def test_points_are_the_players_beaten_and_equal_points_share_a_place(party, players):
    def mark(play):
        if not (play and play.moves):
            return (2,)
        return play.hints > 0, len(play.moves), play.seconds if party is TIMED else 0

    table = standings(party.merged(players))
    assert {row.player for row in table} == {
        p for p in party.merged(players).players if any(p.plays)
    }
    for row in table:
        meetings = [
            pair
            for other in table
            for pair in zip(row.player.plays, other.player.plays, strict=True)
        ]
        held = [pair for pair in meetings if party is TIMED or all(pair)]
        assert row.points == sum(mark(own) < mark(theirs) for own, theirs in held)
        assert row.place == 1 + sum(other.points > row.points for other in table)
    assert [row.place for row in table] == sorted(row.place for row in table)


@given(SCHEDULES.filter(lambda each: each.round_seconds >= 60) | st.none(), GROUPS)
def test_a_party_survives_its_link(schedule, players):
    party = replace(TIMED, schedule=schedule).between(*players)
    assert party_link.at(f"{party_link.write(party)}/3") == (party, 2)


@pytest.mark.parametrize("name", ["puzzle-link-1-custom.txt", "puzzle-link-2-custom.txt", None])
@pytest.mark.parametrize(("rounds", "version"), [(5, "v1"), (10, "v2")])
def test_either_version_holds_any_board(name, rounds, version):
    puzzle = link.read_code((SAMPLES / name).read_text()).puzzle if name else CLASSIC
    player = Player(
        5, (Play(solve(puzzle).moves, 61, 2), None, UNSOLVED, None, None) * (rounds // 5)
    )
    party = Party(3, (puzzle,) * rounds, None, (player,))
    code = party_link.write(party)
    assert (code[:2], party_link.read(code)) == (version, party)


def test_the_same_puzzles_at_another_time_are_another_party():
    later = replace(TIMED, schedule=SCHEDULE._replace(start=SCHEDULE.start + 1))
    assert len({TIMED.key, UNTIMED.key, later.key}) == 3


@pytest.mark.parametrize("party", [TIMED, Party(0, PUZZLES)])
@pytest.mark.parametrize("route", [WINS[0][0][:-1], WINS[0][0] * 2, WINS[0][0][:1] * 2])
def test_a_route_that_does_not_replay_to_a_win_is_refused(party, route):
    forged = party.between(party.newcomer(1).with_play(0, Play(route, 5, 0)))
    with pytest.raises(InputError, match=r"^round 1: "):
        party_link.read(party_link.write(forged))


def test_a_result_is_a_short_link_and_a_table_of_thirty_fits_one_message():
    party = party_link.read((SAMPLES / "friend-party-2.txt").read_text())
    players = [party.players[0]._replace(id=n, name="Northern") for n in range(30)]
    assert len(party_link.write(party.between(players[0]))) < 170
    assert len(party_link.write(party.between(*players))) < 1900


def test_a_table_that_no_link_can_hold_is_refused():
    with pytest.raises(InputError, match="127 players at most"):
        party_link.write(TIMED.between(*map(TIMED.newcomer, range(128))))


def test_the_command_reads_a_puzzle_of_a_party_with_no_clock_but_never_a_route():
    player = UNTIMED.newcomer(1).with_play(1, Play(WINS[1][0], 5, 0))
    code = party_link.write(UNTIMED.between(player))
    assert read_source(f"{code}/2", resource) == Game.begin(PUZZLES[1])
    with pytest.raises(InputError, match="/1 to /3"):
        read_source(code, resource)


def test_a_time_is_never_negative():
    assert Play.ended(Game.begin(CLASSIC), 0, began=100, now=40) == UNSOLVED
