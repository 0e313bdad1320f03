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
    return BoardEditorView(
        draft,
        puzzle,
        tools=options({tool: name for tool, (name, _) in words.BOARD_TOOLS.items()}, brush.tool),
        marks=options({mark: mark for mark in MARKS if brush.tool is Tool.TARGETS}, brush.mark),
        scorers=scorers(puzzle) if brush.tool is Tool.GOAL else [],
        robot_counts=options({n: str(n) for n in range(1, MAX_ROBOTS + 1)}, len(puzzle.robots)),
        is_picking=is_picking,
        replay=replay,
    )
