from itertools import islice

from engine.game import Game
from engine.ricochet import Move, solve
from engine.ricochet.learning import ideas
from engine.ricochet.puzzles import library, symmetry
from engine.ricochet.solver import SearchLimits, Solver
from engine.seeded_random import SeededRandom
from nobrakes import puzzle_merit, small_boards

PUZZLES = list(islice(small_boards.candidates(SeededRandom("small"), 6, 3), 40))


def test_a_small_puzzle_is_read_back_from_its_line():
    lines = "".join(f"{library.write_code(puzzle)} 4\n" for puzzle in PUZZLES)
    shelf = library.Library(lambda _: lines.encode())
    assert [shelf.rated("set", n) for n in range(len(PUZZLES))] == [(p, 4) for p in PUZZLES]


def test_a_turned_small_puzzle_is_won_by_the_turned_route():
    for puzzle in PUZZLES[:8]:
        route = solve(puzzle).moves
        turned = symmetry.turned(puzzle, 1)
        game = Game.begin(turned).play(*(Move(robot, way.turned(1)) for robot, way in route))
        assert game.solved == bool(route)
        assert turned != puzzle == symmetry.turned(turned, 3)


def test_a_puzzle_has_merit_if_its_few_shortest_routes_share_an_idea():
    lengths, verdicts = range(3, 6), set()
    for puzzle in PUZZLES:
        routes = Solver(puzzle).routes(puzzle.start, SearchLimits(most_moves=5)).routes
        merit = puzzle_merit.merit_of(puzzle, lengths)
        verdicts.add(merit is None)
        if merit:
            assert merit.fewest == len(routes[0]) in lengths
            assert len(routes) <= puzzle_merit.FEW_ROUTES
            assert merit.ideas
            assert ideas.Idea.ALONE not in merit.ideas
            assert all(set(merit.ideas) <= set(ideas.of_route(puzzle, r)) for r in routes)
    assert verdicts == {False, True}
