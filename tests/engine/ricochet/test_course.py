import zlib

import pytest

from engine.ricochet.formats import link
from engine.ricochet.learning import course
from engine.ricochet.learning.course import Purpose, Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles import symmetry
from engine.ricochet.puzzles.library import COURSE, Library
from nobrakes import course_maker
from nobrakes.files import resource

LIBRARY = Library(resource)


def chapter(idea):
    return {step: LIBRARY.route(str(step)) for step in course_maker.STEPS if step.idea is idea}


def test_no_step_of_the_course_changes():
    assert list(map(Step.read, LIBRARY.lines(COURSE))) == list(course_maker.STEPS)
    keys = [link.identity(LIBRARY.route(name).puzzle).key for name in LIBRARY.lines(COURSE)]
    assert (len(set(keys)), zlib.crc32(" ".join(keys).encode())) == (88, 1817803812)


@pytest.mark.parametrize("idea", Idea)
def test_a_chapter_teaches_its_idea_from_a_small_board_to_full_ones_with_none_twice(idea):
    routes = chapter(idea)
    assert all(course_maker.is_right(step, route) for step, route in routes.items())
    puzzles = [route.puzzle for route in routes.values()]
    sides = [puzzle.board.grid.width for puzzle in puzzles]
    assert (sides, sides[0], sides[-4:]) == (sorted(sides), 5, [16] * 4)
    turns = [symmetry.turned(puzzle, n) for puzzle in puzzles[-4:] for n in range(4)]
    assert len({puzzle.board.grid for puzzle in (*puzzles[:-4], *turns)}) == 7 + 16


def test_the_check_refuses_a_puzzle_in_the_wrong_place_or_a_route_cut_short():
    step, route = Step(Idea.BLOCKER, 2), LIBRARY.route("blocker-2")
    assert not course_maker.is_right(step, LIBRARY.route("clearing-2"))
    assert not course_maker.is_right(step, route.undo())


def test_the_command_makes_what_is_shipped():
    assert course_maker.make_chapter(Idea.BLOCKER) in resource(COURSE).decode()


@pytest.mark.parametrize(
    ("name", "purposes"),
    [
        ("alone-1", "APPROACHES APPROACHES WINS"),
        ("blocker-1", "BLOCKS APPROACHES IS_BLOCKED"),
        ("clearing-1", "CLEARS APPROACHES WINS"),
        ("leapfrog-1", "BLOCKS IS_BLOCKED APPROACHES APPROACHES APPROACHES LEAPFROGS"),
        ("barrier-1", "BOUNCES APPROACHES PASSES"),
    ],
)
def test_an_opening_says_what_each_move_is_for(name, purposes):
    route = LIBRARY.route(name)
    found = [course.purpose(route, index) for index in range(len(route.moves))]
    assert found == [Purpose[word] for word in purposes.split()]
