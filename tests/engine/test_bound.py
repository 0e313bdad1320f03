"""The fast test of the bound, against its definition."""

from functools import cache
from itertools import permutations
from operator import sub

import pytest

from engine.ricochet import read_puzzle
from engine.ricochet.solver.chains import Chains
from engine.ricochet.solver.dominance import undominated
from engine.ricochet.solver.sieve import Sieve
from engine.ricochet.solver.states import StateSpace
from engine.ricochet.solver.terrain import ZERO_ROW, Terrain
from engine.seeded_random import SeededRandom
from tests.support import positions


def refined(puzzle, random, count):
    chains = Chains(Terrain(puzzle.board.grid), puzzle.goal.square, len(puzzle.robots))
    while len(chains) < count:
        chains.refine(min(random.choice(list(chains)), random.choice(list(chains)), key=reach))
    return chains


def reach(chain):
    return chain.cost + chain.depth


def bound(puzzle, chains, robots):
    castings = [
        [robots[robot] for robot in casting]
        for casting in permutations(range(len(robots)))
        if puzzle.may_score(casting[0])
    ]
    return min(
        chain.cost + sum(map(bytes.__getitem__, rows, cells))
        for chain in chains
        for rows in [chains.rows(chain)]
        for cells in castings
    )


def on_duty(puzzle, chain, random):
    """Robots where this chain is at its cheapest, and so would most be missed."""
    cells = [random.choice(duty) for duty in chain.ending.duties]
    cells += [random.below(256) for _ in puzzle.robots[len(cells) :]]
    cells.insert(puzzle.goal.robot or 0, cells.pop(0))
    return puzzle.start._replace(robots=tuple(cells))


@pytest.mark.parametrize("name", ["harder", "record", "five", "vortex"])
def test_the_sieve_gives_the_least_value_of_all_the_chains(name):
    puzzle, random = read_puzzle(positions(name)[0]["id"]), SeededRandom(1)
    chains, space = refined(puzzle, random, 150), StateSpace(puzzle, puzzle.start)
    assert len(undominated(chains)) < len(chains)
    sieve = Sieve(space, chains)
    for chain in chains:
        position = on_duty(puzzle, chain, random)
        columns = space.columns(space.batch([space.key(position)]))
        least = next(budget for budget in range(128) if sieve.passes(columns, budget)[0])
        assert least == bound(puzzle, chains, position.robots)


@pytest.mark.parametrize("name", ["harder", "extreme", "record"])
def test_a_chain_is_left_out_only_if_a_kept_one_is_nowhere_dearer(name):
    chains = refined(read_puzzle(positions(name)[0]["id"]), SeededRandom(2), 600)
    rows = {chain: [*chains.rows(chain), *[ZERO_ROW] * 3][:4] for chain in chains}
    excess = cache(lambda row, other: max(map(sub, row, other)))

    def beats(other, chain):
        goal, *helpers = rows[chain]
        return other.cost <= chain.cost and any(
            other.cost + sum(map(excess, rows[other], (goal, *casting))) <= chain.cost
            for casting in permutations(helpers)
        )

    kept = undominated(chains)
    assert [c for c in rows.keys() - kept if not any(beats(other, c) for other in kept)] == []
