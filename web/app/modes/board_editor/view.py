from dataclasses import dataclass

from engine.ricochet.rules import Puzzle
from web.app.core.view import Item
from web.app.parts.draft import DraftView
from web.app.parts.replay import ReplayView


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
