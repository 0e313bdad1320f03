"""A track: what a mouse did, as text, with a letter for each half-step and each 45° of turning.

It does not say how the moves were divided into commands.
"""

from collections.abc import Iterable

from engine.maze.mouse.lattice import HEADINGS, Heading

HALF_STEP, LEFT, RIGHT, CRASH, RESET = LETTERS = "f", "l", "r", "x", "!"


def turning(eighths: int) -> str:
    """Returns the letters for a turn, which is clockwise if `eighths` is positive."""
    return RIGHT * eighths if eighths > 0 else LEFT * -eighths


def turned(heading: Heading, letters: str) -> Heading:
    return (heading + letters.count(RIGHT) - letters.count(LEFT)) % len(HEADINGS)


def along(headings: Iterable[Heading], facing: Heading) -> str:
    """Returns the track with a half-step on each heading, turning the shorter way between them."""
    letters = []
    for heading in headings:
        letters.append(turning((heading - facing + 3) % len(HEADINGS) - 3) + HALF_STEP)
        facing = heading
    return "".join(letters)
