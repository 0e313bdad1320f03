from dataclasses import dataclass

from engine.maze.model import Maze
from web.app.core.view import Item
from web.app.parts.draft import DraftView


@dataclass(frozen=True)
class MazeEditorView:
    draft: DraftView
    maze: Maze
    is_blocks: bool
    tools: list[Item]
    contest_rules: list[Item]
