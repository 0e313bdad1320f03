"""Everything that a game holds, as plain data that no reader or writer of ours has shaped."""

from engine.maze import Maze


def contents(game):
    puzzle = game.puzzle
    if isinstance(puzzle, Maze):
        return {
            **_grid(puzzle.grid),
            "start": puzzle.start,
            "goals": _words(sorted(puzzle.goals)),
            "solid": puzzle.solid and _words(sorted(puzzle.solid)),
            "title": puzzle.title,
            "moves": _words(step.name for step in game.moves),
        }
    barriers = ", ".join(map(_words, puzzle.board.barriers))
    return {
        **_grid(puzzle.board.grid),
        "targets": ", ".join(f"{target.square} {target.mark}" for target in puzzle.board.targets),
        **({"barriers": barriers} if barriers else {}),
        "robots": _words(puzzle.robots),
        "goal": f"robot {puzzle.goal.robot} to {puzzle.goal.square}",
        "turn rule": puzzle.turn_rule,
        "title": puzzle.title,
        "moves": _words(f"{robot}-{way.name}" for robot, way in game.moves),
    }


def _grid(grid):
    """A hex digit for each square's walls: 1 up, 2 right, 4 down and 8 left."""
    digits = "".join(f"{sides:x}" for sides in grid.sides)
    return {"walls": _words(digits[at : at + grid.width] for at in grid.squares[:: grid.width])}


def _words(things):
    return " ".join(map(str, things))
