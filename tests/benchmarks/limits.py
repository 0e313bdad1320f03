"""Input past the limits, and awkward input at them, under a cap on memory; and how cost grows."""

import resource
import time
from contextlib import suppress

from engine import InputError
from engine.formats import archives
from engine.formats.text import MAX_INPUT_BYTES
from engine.maze import write_maze
from engine.maze.generators import training_maze
from nobrakes.files import resource as shipped
from tests.sources import read_source

MEMORY_CAP = 500_000_000
FILLERS = (
    *" \n\r\t1a{[(#+*█\"'",
    *(
        "1 ",
        "1\n",
        "0,",
        "[1]",
        "/*",
        "o-",
        "o---",
        "| ",
        "r1-",
        "0765+42+",
        "0x0,",
        "0 0 1 1 1 1\n",
    ),
    *(
        "# ",
        "#\n",
        "# #\n",
        "1,0,1\n",
        "[1,0,1],",
        '"# #",',
        "start=",
        "f(1,1)",
        "h1,1;",
        "dim(1).",
    ),
    *(
        "#" * 499 + " \n",
        "10" * 250 + "\n",
        "1,0," * 125 + "\n",
        "x   " * 125 + "x\n",
        "|- -|\n|. .|\n",
    ),
)
OPENINGS = (
    "",
    "x ",
    "{",
    "{0x0,",
    "r1-",
    "m1-",
    "o---o\n",
    "!DriftingDroids_game!0!",
    "nobrakes puzzle 1\n",
    "1 1 0 0000 ",
    "board:9,9;",
    "dim(9).",
    "m = [[1,1,1],[1,0,1],[1,1,1]]\n",
)


def seconds(read, *arguments):
    started = time.process_time()
    with suppress(InputError):
        read(*arguments)
    return time.process_time() - started


def megabyte(opening, filler):
    text = opening + filler * (MAX_INPUT_BYTES // len(filler))
    return text.encode()[: MAX_INPUT_BYTES - 2] + b"\nx"


def main():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    print(f"100 MB of text: {seconds(read_source, b'1 ' * 50_000_000, shipped):.3f} s")
    bomb = archives.zipped({"bomb": bytes(200_000_000)})
    print(f"A zip of 200 MB: {seconds(archives.unpack, bomb):.3f} s")
    slowest = max(
        (seconds(read_source, megabyte(opening, filler), shipped), opening, filler)
        for opening in OPENINGS
        for filler in FILLERS
    )
    print("Slowest awkward megabyte: {:.2f} s, {!r} then {!r:.20} repeated".format(*slowest))
    for form in ("drawing", "num", "blocks", "link"):
        small, large = (write_maze(training_maze(side, side, 1), form) for side in (32, 101))
        costs = [
            min(seconds(read_source, text, shipped) for _ in range(5)) for text in (small, large)
        ]
        print(f"{form}: ten times the cells cost {costs[1] / costs[0]:.1f} times as much")


if __name__ == "__main__":
    main()
