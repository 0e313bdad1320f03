"""The Ricochet assignment, after Dale Reed's for UIC CS 141, marked out of its own 55."""

from engine.lab.course.step import Check, CourseStep, Mistake
from engine.lab.course.text_games import ricochet_items as items
from engine.lab.course.text_games import ricochet_mistakes as mistakes
from engine.lab.course.text_games.ricochet_player import CLASSIC
from engine.messages import msg

TEXT = msg("""
Write Ricochet Robots as a text game. The game is Alex Randolph's, and the assignment follows
Dale Reed's for UIC CS 141.

Read the board from `board.txt`. Your game must work for any such file. The notes on the right
are not in it:

    # Skip lines that begin with #.
    15         lettered squares
    29         records, which follow
    5 1000     a square and its walls
    18 0011 A  this one has a letter
    ...
    238        robots 1 to 4,
    ...        one square a line

The board is 16 by 16, and a square is `16 * row + column`, from 0 at the top left. The four flags
are the walls to its left, top, right and bottom. A wall may be listed on one side only, but blocks
from both. The rim is always a wall. The goal is the square with the letter M, and you need not draw
the other letters.

You will need a little more Python:

    words = "18 0011 A".split()
    int(words[0])  # the number 18
    words[1][2]    # the text "1"
    words[-1]      # the last, "A"
    words[1:-1]    # all but the ends
    str(2)         # the text "2"
    "2 R".replace(" ", "")  # "2R"

Before each move, print the goal and the board. Between each two rows is a line for the walls:

    Move robot 2 to square M
    |- - - - - - - - - - - - - - - -|
    |. . . . .|. . . . . .|. . . . .|
    |                               |
    |. . M|. . . . . .|. . . 2 . . .|
    |    -             -         -  |

Then read a move with `input()`: a robot from 1 to 4, and `L`, `U`, `R` or `D`. Accept `2 R`,
`2 r`, `2R` and `2r`. The robot slides until a wall or a robot stops it. If it cannot move, nothing
changes. The wording of your messages is up to you.

In the starting code, `read_board` returns the walls as pairs such as `(18, "R")`, the robots'
squares and the square of M. `show` prints the goal and the board, `slide` returns the square on
which a robot stops, and `play` repeats until the game is won.

- 5 points: showing the board, with its walls and robots.
- 15 points: making moves.
- 20 points: robots stopping at walls and at each other.
- 5 points: showing the goal, in words and as `M` on the board.
- 5 points: ending the game when robot 2 stops on M, and only then.
- 5 points: showing any other robot that stands on M, and M again when it leaves.

To write it in C or C++, open that file here, or paste it over the starting code.
""")

STARTER = """\
STEP = {"L": -1, "U": -16, "R": 1, "D": 16}
OPPOSITE = {"L": "R", "U": "D", "R": "L", "D": "U"}


def read_board():
    walls = set()  # pairs such as (18, "R")
    robots = []  # the squares of robots 1 to 4
    goal = 0  # the square of M
    # Read board.txt here.
    return walls, robots, goal


def show(walls, robots, goal):
    # Print the goal and the board here.
    print("The board goes here.")


def slide(walls, robots, square, direction):
    # Return the square on which the robot stops.
    return square


def play():
    walls, robots, goal = read_board()
    show(walls, robots, goal)
    # Until robot 2 is on M: read a move, make it,
    # and show the board again.


play()
"""

ANSWER = """\
STEP = {"L": -1, "U": -16, "R": 1, "D": 16}
OPPOSITE = {"L": "R", "U": "D", "R": "L", "D": "U"}


def add_wall(walls, square, side):
    walls.add((square, side))
    walls.add((square + STEP[side], OPPOSITE[side]))


def read_board():
    lines = []
    for line in open("board.txt"):
        words = line.split()
        if words and not line.startswith("#"):
            lines.append(words)

    walls = set()
    for n in range(16):
        walls.add((n, "U"))
        walls.add((240 + n, "D"))
        walls.add((16 * n, "L"))
        walls.add((16 * n + 15, "R"))

    goal = 0
    for words in lines[2:-4]:
        square = int(words[0])
        for n in range(4):
            if words[1][n] == "1":
                add_wall(walls, square, "LURD"[n])
        if words[-1] == "M":
            goal = square

    robots = []
    for words in lines[-4:]:
        robots.append(int(words[0]))
    return walls, robots, goal


def mark(robots, goal, square):
    if square in robots:
        return str(robots.index(square) + 1)
    if square == goal:
        return "M"
    return "."


def show(walls, robots, goal):
    print("Move robot 2 to square M")
    print("|" + "- " * 15 + "-|")
    for row in range(16):
        line = "|"
        below = []
        for column in range(16):
            square = 16 * row + column
            line += mark(robots, goal, square)
            if (square, "R") in walls:
                line += "|"
            else:
                line += " "
            if (square, "D") in walls:
                below.append("-")
            else:
                below.append(" ")
        print(line)
        print("|" + " ".join(below) + "|")


def slide(walls, robots, square, direction):
    while (square, direction) not in walls:
        ahead = square + STEP[direction]
        if ahead in robots:
            break
        square = ahead
    return square


def play():
    walls, robots, goal = read_board()
    show(walls, robots, goal)
    while robots[1] != goal:
        move = input("Your move, such as 2 r: ")
        move = move.upper().replace(" ", "")
        if move == "X":
            return
        if len(move) != 2:
            print("Type a robot and a direction.")
        elif move[0] not in "1234" or move[1] not in STEP:
            print("Type 1 to 4, and then L, U, R or D.")
        else:
            n = int(move[0]) - 1
            robots[n] = slide(walls, robots, robots[n], move[1])
            show(walls, robots, goal)
    print("Solved!")


play()
"""

STEP = CourseStep(
    name="ricochet-game",
    title=msg("The Ricochet game"),
    text=TEXT,
    example=CLASSIC,
    starter=STARTER,
    checks=[
        Check(msg("Showing the board"), items.shows_the_board, 5),
        Check(msg("Making moves"), items.makes_moves, 15),
        Check(msg("Stopping at walls and robots"), items.stops_at_obstacles, 20),
        Check(msg("Showing the goal"), items.shows_the_goal, 5),
        Check(msg("Stopping when robot 2 reaches M"), items.stops_on_the_win, 5),
        Check(msg("M giving way and coming back"), items.gives_way_on_m, 5),
    ],
    hints=[
        msg(
            "Start with `read_board`. Put the words of each line that is no comment in a list, "
            "`lines`. Then `lines[2:-4]` are the records and `lines[-4:]` are the robots. "
            "`int` turns a word into a number."
        ),
        msg(
            'Flag `n` of a record is `words[1][n]`, and its side is `"LURD"[n]`. Add each wall to '
            '`walls` twice: `(18, "R")` is also `(19, "L")`, which `STEP` and `OPPOSITE` work out. '
            "Add the rim too. Print `walls` to check it."
        ),
        msg(
            "In `show`, build two strings for each row. The first has each square's mark and then "
            "`|` or a space. The second has `-` or a space under each mark. Choose a mark afresh "
            "each time: a robot, or else M, or else a dot. A robot's number is "
            "`robots.index(square) + 1`."
        ),
        msg(
            '`input().upper().replace(" ", "")` turns every spelling into one, such as `2R`. In '
            "`slide`, add `STEP[direction]` until there is a wall on that side or a robot ahead. "
            "Play `while robots[1] != goal`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "A wall has two sides, and the file may list only one. Does your game know it from "
                "the square on the other side too?"
            ),
            mistakes.records_one_side,
            example=[("    walls.add((square + STEP[side], OPPOSITE[side]))\n", "")],
        ),
        Mistake(
            msg(
                "Rows and columns have changed places. A square is 16 times its row, plus its "
                "column."
            ),
            mistakes.exchanges_rows_and_columns,
            example=[("16 * row + column", "16 * column + row")],
        ),
        Mistake(
            msg(
                "The robot went through another. Before each step, look at the square ahead as "
                "well as at the wall."
            ),
            mistakes.passes_through_robots,
            example=[("        if ahead in robots:\n            break\n", "")],
        ),
        Mistake(
            msg(
                "The robot moved one square and stopped. It has no brakes, so the step must be "
                "repeated."
            ),
            mistakes.takes_one_step,
            example=[("        square = ahead\n", "        return ahead\n")],
        ),
        Mistake(
            msg(
                "The robot rubbed M out. Remember where M is apart from what is drawn on its "
                "square."
            ),
            mistakes.rubs_out_m,
            example=[
                (
                    "def mark(robots, goal, square):\n",
                    "trodden = []\ndef mark(robots, goal, square):\n",
                ),
                ("        return str(", "        trodden.append(square)\n        return str("),
                ("square == goal:", "square == goal and goal not in trodden:"),
            ],
        ),
    ],
)
