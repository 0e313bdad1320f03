"""The maze assignment, after one from AUT. The points are our own, since it has none."""

from engine.lab.course.step import Check, CourseStep, Mistake
from engine.lab.course.text_games import maze_items as items
from engine.lab.course.text_games import maze_mistakes as mistakes
from engine.lab.course.text_games.maze_player import CLASSIC
from engine.messages import msg

TEXT = msg("""
Write a text game in which the player steers a robot to the centre of a maze. It follows a
programming assignment from AUT. Write one function at a time, and press Run after each.

`maze.txt` has 17 rows of 17 squares, where `1` is solid and `0` is open. Skip its first line,
which begins with `#`. Rows and columns count from 0 at the top left. The robot starts on row 15,
column 1, and the end is row 8, column 8. You may type a 17 by 17 maze of your own into the
program instead, if it is solid all round.

    for line in open("maze.txt"):
        words = line.split()
        # such as ["1", "0", "0", ...]
        if line[0] == "#":
            print("the first line")

Draw the maze with `*`, `#` or `█` for solid, a space for open, `R` for the robot and `E` for the
end. Here is the bottom of the screen:

    **  ******  **  **************  **
    **R **          **              **
    **********************************
    Row 15, column 1

Each square is two characters wide there. `print` ends the line, so join a row's text first:

    text = ""
    text = text + "**"
    text = text + "R "
    print(text)       # **R
    print("Row", 15)  # Row 15

Then read one letter, small or capital. `input().upper()` gives it as a capital. `U`, `R`, `D` and
`L` move the robot one square up, right, down or left, and `Q` quits. After each move, show the maze
and the position again. The wording of your messages is up to you.

In the starting code, `read_maze` returns the maze as a list of rows, and `show` prints it with the
position. `step` returns the robot's `(row, column)` after a move, and `play` repeats until the game
is over.

- 10 points: drawing the maze, with `R` and `E`.
- 10 points: making moves.
- 10 points: staying put if the square ahead is solid.
- 5 points: showing the row and the column.
- 5 points: ending the game on `Q`.
- 10 points: ending the game when the robot reaches `E`.

To write it in C or C++, open that file here, or paste it over the starting code.
""")

STARTER = """\
START = (15, 1)
END = (8, 8)


def read_maze():
    maze = []  # a list of rows, each a list of "0" and "1"
    # Read maze.txt here.
    return maze


def show(maze, robot):
    # Print the maze and the robot's position here.
    print("The maze goes here.")


def step(maze, robot, letter):
    # Return the robot's (row, column) after the move.
    return robot


def play():
    maze = read_maze()
    robot = START
    show(maze, robot)
    # Until the robot is at the end or the player quits:
    # read a letter, move, and show the maze again.


play()
"""

ANSWER = """\
START = (15, 1)
END = (8, 8)
WAYS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def read_maze():
    maze = []
    for line in open("maze.txt"):
        if not line.startswith("#"):
            maze.append(line.split())
    return maze


def show(maze, robot):
    for row in range(17):
        line = ""
        for column in range(17):
            if (row, column) == robot:
                line += "R "
            elif (row, column) == END:
                line += "E "
            elif maze[row][column] == "1":
                line += "**"
            else:
                line += "  "
        print(line)
    print(f"Row {robot[0]}, column {robot[1]}")


def step(maze, robot, letter):
    down, right = WAYS[letter]
    row = robot[0] + down
    column = robot[1] + right
    if maze[row][column] == "1":
        return robot
    return (row, column)


def play():
    maze = read_maze()
    robot = START
    show(maze, robot)
    while robot != END:
        letter = input("U, R, D, L or Q: ").strip().upper()
        if letter == "Q":
            return
        if letter in WAYS:
            robot = step(maze, robot, letter)
        show(maze, robot)
    print("Solved!")


play()
"""

STEP = CourseStep(
    name="maze-game",
    title=msg("The maze game"),
    text=TEXT,
    example=CLASSIC,
    starter=STARTER,
    checks=[
        Check(msg("Drawing the maze"), items.draws_the_maze, 10),
        Check(msg("Making moves"), items.makes_moves, 10),
        Check(msg("Staying put at a solid square"), items.stays_put, 10),
        Check(msg("Showing the row and the column"), items.shows_the_position, 5),
        Check(msg("Stopping on Q"), items.stops_on_q, 5),
        Check(msg("Stopping at the end"), items.stops_at_the_end, 10),
    ],
    hints=[
        msg(
            "Start with `read_maze`. Append `line.split()` for each line, unless it begins with "
            '`#`. Then `maze[row][column]` is `"0"` or `"1"`.'
        ),
        msg(
            "In `show`, loop over the rows, and within that over the columns. Add two characters "
            "to a string for each square, and print the string at the end of the row. Look for "
            "the robot first, then for the end."
        ),
        msg(
            "Row 0 is at the top, so `U` takes 1 from the row. In `step`, work out the square "
            "ahead, and return it only if it is open."
        ),
        msg(
            "In `play`, loop `while robot != END`. Read `input().upper()`, `return` if it is "
            '`"Q"`, and otherwise call `step` and `show`.'
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The row with `R` or `E` in it is shorter than the others, so its squares are out "
                "of line. A letter must be as wide as any other square."
            ),
            mistakes.draws_a_narrow_letter,
            example=[('"R "', '"R"')],
        ),
        Mistake(
            msg(
                "The robot walked into a solid square. Look at the square ahead before you move "
                "there."
            ),
            mistakes.walks_into_solid,
            example=[('    if maze[row][column] == "1":\n        return robot\n', "")],
        ),
        Mistake(
            msg(
                "The robot is still drawn where it was. What happens to the square that it leaves?"
            ),
            mistakes.leaves_a_trail,
            example=[
                (
                    "    return (row, column)\n",
                    '    maze[robot[0]][robot[1]] = "R"\n    return (row, column)\n',
                ),
                ("== robot:", '== robot or maze[row][column] == "R":'),
            ],
        ),
        Mistake(
            msg(
                "The row and the column have changed places. The row counts down from the top, and "
                "the column across from the left."
            ),
            mistakes.exchanges_row_and_column,
            example=[("{robot[0]}, column {robot[1]}", "{robot[1]}, column {robot[0]}")],
        ),
    ],
)
