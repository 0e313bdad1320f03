"""Whether keeping one hand on the wall finds the goal. A good maze says no."""

from engine.grid import Direction
from engine.maze.model import Maze

LEFT_HAND = -1
RIGHT_HAND = 1


def follower_arrives(maze: Maze, hand: int, facing: Direction = Direction.UP) -> bool:
    square = maze.start
    seen = set()
    while square not in maze.goals and (square, facing) not in seen:
        seen.add((square, facing))
        for turn in (hand, 0, -hand, 2):
            if not maze.grid.is_walled(square, facing.turned(turn)):
                facing = facing.turned(turn)
                square = maze.after(square, facing)
                break
    return square in maze.goals
