"""How far a player is through the warm-up, as a setting. The loader reads and writes it too.

"5 2 1U 2D" is the fifth puzzle, with robot 2 selected, after those two moves.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from engine.game import Game
from engine.ricochet.board import Robot
from engine.ricochet.formats.link import NOTATION
from engine.ricochet.rules import RicochetGame
from engine.ricochet.warm_up.stages import Stage

KEY = "warm-up"
OVER = "over"  # The player has finished it or skipped it.


class Progress(NamedTuple):
    stage: Stage
    selected: Robot
    game: RicochetGame

    @classmethod
    def begin(cls, stage: Stage) -> Self:
        return cls(stage, 0, Game.begin(stage.puzzle))

    @classmethod
    def read(cls, text: str, stages: Sequence[Stage]) -> Self:
        """Anything that is not a game in progress stands for the beginning."""
        with suppress(ValueError, KeyError):
            number, robot, *moves = text.split()
            stage = {each.number: each for each in stages}[int(number)]
            game = cls.begin(stage).game.play(*NOTATION.read_moves(" ".join(moves)))
            return cls(stage, range(1, len(stage.puzzle.robots) + 1).index(int(robot)), game)
        return cls.begin(stages[0])

    def written(self) -> str:
        moves = NOTATION.write_moves(self.game.moves)
        return f"{self.stage.number} {self.selected + 1} {moves}".strip()
