"""The lines of help in the API files of mice/, as messages. A test keeps the two the same.

Those files go into people's programs, so they cannot mark their own words.
"""

from types import MappingProxyType

from engine.messages import msg

_LINES = (
    msg("A wall stopped a move. The mouse went as far as it could, and may carry on."),
    msg("Send any command as its words. With a type, read the reply as that type."),
    msg("The number of cells from west to east."),
    msg("The number of cells from south to north."),
    msg("Whether any of that many half-steps is blocked; one if left out."),
    msg("Whether there is a wall ahead of the mouse."),
    msg("Whether there is a wall behind the mouse."),
    msg("Whether there is a wall on the mouse's left."),
    msg("Whether there is a wall on the mouse's right."),
    msg("Whether the diagonal ahead and to the left is blocked."),
    msg("Whether the diagonal ahead and to the right is blocked."),
    msg("Whether the diagonal behind and to the left is blocked."),
    msg("Whether the diagonal behind and to the right is blocked."),
    msg("Move one cell, or that many. A wall raises MouseCrashedError."),
    msg("Move half a cell, or that many halves. Diagonals need this."),
    msg("Turn a quarter turn to the right, on the spot."),
    msg("Turn a quarter turn to the left, on the spot."),
    msg("The same as turnRight."),
    msg("The same as turnLeft."),
    msg("Turn 45 degrees to the right, on to a diagonal or off one."),
    msg("Turn 45 degrees to the left, on to a diagonal or off one."),
    msg("Whether reset has been pressed. Answer it with ackReset."),
    msg("Go back to the start, facing north."),
    msg('A figure such as "score", "best-run-turns" or "robot-top-speed"; -1 if it has none yet.'),
    msg('Draw a wall on side "n", "e", "s" or "w" of a cell. It blocks nothing.'),
    msg("Rub out a wall that setWall drew."),
    msg('Colour a cell by a letter, such as "r", "g", "b" or "y".'),
    msg("Take the colour off a cell."),
    msg("Take the colour off every cell."),
    msg("Write a number or a few letters on a cell."),
    msg("Take the text off a cell."),
    msg("Take the text off every cell."),
    msg('Whether any of that many half-steps is blocked, as in ("wallFront", 3).'),
    msg("Move one cell. Returns 0 if a wall stopped the mouse, and 1 if not."),
    msg("Move that many cells. Returns 0 if a wall stopped the mouse."),
    msg("Move that many half cells, as diagonals need. Returns 0 at a wall."),
    msg('A figure such as "score" or "best-run-turns"; -1 if it has none yet.'),
    msg("Draw a wall on side 'n', 'e', 's' or 'w' of a cell. It blocks nothing."),
    msg("Colour a cell by a letter, such as 'r', 'g', 'b' or 'y'."),
    msg("Write a few letters on a cell."),
    msg("Move one cell, or that many. A wall ends the program."),
)
HELP = MappingProxyType({line: line for line in _LINES})  # Each is found by its English.
