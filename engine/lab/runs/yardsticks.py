"""What a mouse that knew the maze would do, in the terms that a run's rules rank by."""

from engine.lab.runs.ideal import IdealRun, ideal_run
from engine.lab.runs.model import RunRules
from engine.lab.timing.contests import rounded
from engine.lab.timing.line import line_to_beat
from engine.maze.model import Maze
from engine.maze.styles import as_walls

# A run waits for its line to beat, which in a larger open maze may take minutes to find.
MOST_CELLS = 64 * 64


def yardsticks(maze: Maze, rules: RunRules) -> tuple[IdealRun | None, float | None]:
    """The best run by the mms score, and the seconds of the line to beat."""
    maze, line = as_walls(maze), None
    if rules.timing and len(maze.grid.squares) <= MOST_CELLS:
        line = line_to_beat(maze, rules.timing.profile)
    ideal = ideal_run(maze, count_cells=rules.options.count_cells)
    return ideal, rounded(line.seconds) if line else None
