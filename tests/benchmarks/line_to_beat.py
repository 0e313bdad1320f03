"""How long the line to beat takes to find on 32×32 mazes, and whether it is proved."""

import time
from dataclasses import replace

from engine.grid import Grid
from engine.lab.timing.line import line_to_beat
from engine.lab.timing.profiles import BUILT_IN, KIT
from engine.maze import Maze, contest_maze

# It needs four cells to reach its fastest corner's speed, and the other needs hundreds.
SLUGGISH = KIT._replace(name="sluggish", acceleration=1500, corner_45=1500, corner_90=1200)
HOPELESS = KIT._replace(
    name="hopeless", acceleration=100, top_speed=9000, diagonal_speed=9000, corner_45=5000
)


def main():
    empty = Maze.unmarked(Grid.build(32, 32))
    sets = {
        "contest": [contest_maze(32, seed) for seed in range(1, 21)],
        "no walls": [empty, *(replace(empty, goals=frozenset({goal})) for goal in (31, 319))],
    }
    for name, mazes in sets.items():
        for profile in (*BUILT_IN.values(), SLUGGISH, HOPELESS):
            times, proved = [], 0
            for maze in mazes:
                started = time.perf_counter()
                proved += line_to_beat(maze, profile).is_proved
                times.append(time.perf_counter() - started)
            print(f"{name:9} {profile.name:10} {max(times):.2f} s, {proved} of {len(mazes)} proved")


if __name__ == "__main__":
    main()
