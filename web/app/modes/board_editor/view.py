from dataclasses import dataclass

from engine.ricochet.board import MAX_ROBOTS
from engine.ricochet.editing import MARKS, Brush, Tool
from engine.ricochet.rules import Puzzle
from web.app.core.view import Item, options
from web.app.parts.board import scorers
from web.app.parts.draft import DraftView
from web.app.parts.route_player import ReplayView
from web.words import editors as words


@dataclass(frozen=True)
class BoardEditorView:
    draft: DraftView
    puzzle: Puzzle
    tools: list[Item]
    marks: list[Item]
    scorers: list[Item]
    robot_counts: list[Item]
    is_picking: bool
    replay: ReplayView | None


def of(
    puzzle: Puzzle, draft: DraftView, brush: Brush, is_picking: bool, replay: ReplayView | None
) -> BoardEditorView:
    tool = None if is_picking else brush.tool
    return BoardEditorView(
        draft,
        puzzle,
        tools=options({each: name for each, (name, _) in words.BOARD_TOOLS.items()}, tool),
        marks=options({mark: mark for mark in MARKS if tool is Tool.TARGETS}, brush.mark),
        scorers=scorers(puzzle) if tool is Tool.GOAL else [],
        robot_counts=options({n: str(n) for n in range(1, MAX_ROBOTS + 1)}, len(puzzle.robots)),
        is_picking=is_picking,
        replay=replay,
    )
