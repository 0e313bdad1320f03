from dataclasses import dataclass

from web.app.parts.saved_game import GameView


@dataclass(frozen=True)
class MazeView:
    game: GameView
    in_fog: bool
