from typing import NamedTuple

from engine.ricochet.board import MAX_ROBOTS, Slant
from engine.ricochet.building.editing import MARKS, BoardTool, Brush
from engine.ricochet.puzzles.dealing import lacks_own_barriers
from engine.ricochet.rules import Puzzle
from web.ricochet.board.in_play import scorers
from web.ricochet.board.route_player import ReplayView
from web.ricochet.build import words
from web.ricochet.tiles.picker import PickerView
from web.shell.games.draft import DraftView
from web.shell.screen import Item, options


class BoardEditorView(NamedTuple):
    draft: DraftView
    puzzle: Puzzle
    tools: list[Item]
    marks: list[Item]
    scorers: list[Item]
    robot_counts: list[Item]
    colours: list[Item]
    slants: list[Item]
    offers_barriers: bool
    picker: PickerView | None
    replay: ReplayView | None


def of(
    puzzle: Puzzle,
    draft: DraftView,
    brush: Brush,
    picker: PickerView | None,
    replay: ReplayView | None,
) -> BoardEditorView:
    tool = None if picker else brush.tool
    colours = {robot: words.barrier_colour(robot) for robot in range(MAX_ROBOTS)}
    slants = [Item(s, s, label=words.SLANTS[s], current=s is brush.slant) for s in Slant]
    return BoardEditorView(
        draft,
        puzzle,
        tools=options({each: name for each, (name, _) in words.TOOLS.items()}, tool),
        marks=options({mark: mark for mark in MARKS if tool is BoardTool.TARGETS}, brush.mark),
        scorers=scorers(puzzle) if tool is BoardTool.GOAL else [],
        robot_counts=options({n: str(n) for n in range(1, MAX_ROBOTS + 1)}, len(puzzle.robots)),
        colours=options(colours, brush.colour) if tool is BoardTool.BARRIERS else [],
        slants=slants,
        offers_barriers=lacks_own_barriers(puzzle.board),
        picker=picker,
        replay=replay,
    )
