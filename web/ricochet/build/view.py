from functools import cache
from typing import NamedTuple

from engine.ricochet import drawing
from engine.ricochet.board import MAX_ROBOTS, Barrier, Robot, target_marked
from engine.ricochet.building.editing import MARKS, BoardTool, Brush
from engine.ricochet.puzzles.dealing import lacks_own_barriers
from engine.ricochet.rules import Puzzle
from web.ricochet.board.portraits import robot_key
from web.ricochet.board.route_player import ReplayView
from web.ricochet.build import words
from web.ricochet.tiles.picker import PickerView
from web.shell.games.draft import DraftView
from web.shell.screen import Item


class BoardEditorView(NamedTuple):
    draft: DraftView
    puzzle: Puzzle
    has_robots: dict[str, bool]  # by their count
    tools: list[Item]
    # Of these, only what belongs to the chosen tool is given.
    draws_walls: bool
    robots: list[Item]
    scorers: list[Item]
    mark: Item | None
    colours: list[Item]
    offers_barriers: bool
    picker: PickerView | None
    replay: ReplayView | None


class MarksView(NamedTuple):
    marks: list[Item]


def of(
    puzzle: Puzzle,
    draft: DraftView,
    brush: Brush,
    picker: PickerView | None,
    replay: ReplayView | None,
) -> BoardEditorView:
    tool, robots = None if picker else brush.tool, range(len(puzzle.robots))
    return BoardEditorView(
        draft,
        puzzle,
        has_robots={str(n): n == len(robots) for n in range(1, MAX_ROBOTS + 1)},
        tools=[item._replace(value=t, current=t is tool) for t, item in words.TOOLS.items()],
        draws_walls=tool is BoardTool.WALLS,
        robots=[
            robot_key(n, brush.robot % len(robots)) for n in robots if tool is BoardTool.ROBOTS
        ],
        scorers=[
            robot_key(n, puzzle.goal.robot) for n in (*robots, None) if tool is BoardTool.GOAL
        ],
        mark=_mark(brush.mark) if tool is BoardTool.TARGETS else None,
        colours=[_barrier(n, brush) for n in range(MAX_ROBOTS) if tool is BoardTool.BARRIERS],
        offers_barriers=lacks_own_barriers(puzzle.board),
        picker=picker,
        replay=replay,
    )


def marks(chosen: str) -> MarksView:
    return MarksView([_mark(mark)._replace(current=mark == chosen) for mark in MARKS])


@cache
def _mark(mark: str) -> Item:
    target = target_marked(0, mark)
    return Item(words.mark_name(target), mark, picture=drawing.target_portrait(target))


def _barrier(robot: Robot, brush: Brush) -> Item:
    picture = drawing.barrier_portrait(Barrier(0, robot, brush.slant))
    return Item(words.barrier_colour(robot), robot, current=robot == brush.colour, picture=picture)
