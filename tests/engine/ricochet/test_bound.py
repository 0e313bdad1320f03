"""The fast test of the bound, against its definition."""

from functools import cache
from itertools import permutations
from operator import sub

import pytest

from engine.ricochet import read_puzzle
from engine.ricochet.puzzles.dealing import with_own_barriers
from engine.ricochet.solver import sieve
from engine.ricochet.solver.dominance import undominated
from engine.ricochet.solver.tables import Tables
from engine.seeded_random import SeededRandom
from tests.support import positions

ZERO_ROW = bytes(256)


def first_puzzle(name):
    if name == "barriers":
        return with_own_barriers(read_puzzle(positions("harder", barriers=True)[0]["id"]))
    return read_puzzle(positions(name)[0]["id"])


def tables_of(puzzle):
    return Tables(puzzle, puzzle.start, list(range(len(puzzle.robots))))


def refined(puzzle, random, count):
    chains = tables_of(puzzle).chains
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


@pytest.mark.parametrize("name", ["harder", "record", "five", "vortex", "barriers"])
def test_the_sieve_gives_the_least_value_of_all_the_chains(name, monkeypatch):
    monkeypatch.setattr(sieve, "FEW_CHAINS", 0)
    puzzle, random = first_puzzle(name), SeededRandom(1)
    chains, space = refined(puzzle, random, 150), tables_of(puzzle).space
    assert len(undominated(chains)) < len(chains)
    passes = sieve.Sieve(space, chains).passes
    for chain in chains:
        position = on_duty(puzzle, chain, random)
        batch = space.batch([space.key(position)])
        least = next(budget for budget in range(128) if passes(batch, budget)[0])
        assert least == bound(puzzle, chains, position.robots)


@pytest.mark.parametrize("name", ["harder", "extreme", "record", "barriers"])
def test_a_chain_is_left_out_only_if_a_kept_one_is_nowhere_dearer(name):
    chains = refined(first_puzzle(name), SeededRandom(2), 600)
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
