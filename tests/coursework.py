"""Block mazes written the ways that coursework has them, independently of our own writers."""

import json
from itertools import accumulate

LOOKS = ("# ", "#.", "X ", "X.", "x-", "10", "* ", "█ ", "% ", "@.", "W ", "$ ", "H.")
END_MARKS = ("SE", "SG", "SF", "se", "AB", "23", "RE")


def cells(maze, looks, marks="", route=""):
    """Rows of symbols. `route` marks the way from the start to the goal."""
    wall, floor = looks
    special = dict.fromkeys(shortest_route(maze), route) if route else {}
    special |= dict(zip((maze.start, *maze.goals), marks, strict=False))
    flat = [special.get(s, wall if s in maze.solid else floor) for s in maze.grid.squares]
    return [flat[at : at + maze.grid.width] for at in maze.grid.squares[:: maze.grid.width]]


def shortest_route(maze):
    return accumulate(maze.shortest_route(maze.start), maze.after, initial=maze.start)


def packed(rows):
    return "\n".join(map("".join, rows))


def spaced(rows):
    return "\n".join(map(" ".join, rows))


def under_a_size(rows):
    return f"{len(rows)} {len(rows[0])}\n{packed(rows)}"


def under_a_title(rows):
    return f"Week 3: my maze\n\n{packed(rows)}\n"


def numbered_screen(rows):
    heading = "".join(str(column % 10) for column in range(len(rows[0])))
    return "\n".join([f"   {heading}", *(f"{n:2} {''.join(row)}" for n, row in enumerate(rows))])


def sheet(rows, delimiter=","):
    return "\n".join(delimiter.join(map(str.strip, row)) for row in rows)


def semicolons(rows):
    return sheet(rows, ";")


def indexed_sheet(rows):
    heading = ["", *map(str, range(len(rows[0])))]
    return sheet([heading, *([str(n), *row] for n, row in enumerate(rows))])


def c_program(rows, statements=""):
    lines = ",\n".join("    {" + ", ".join(map(_literal, row)) + "}" for row in rows)
    return f"""#include <stdio.h>
int steps[4][2] = {{{{0, 1}}, {{1, 0}}, {{0, -1}}, {{-1, 0}}}};
/* The labyrinth */
char field[{len(rows)}][{len(rows[0])}] = {{
{lines}
}};
{statements}
int main(void) {{
    printf("%d\\n", field[1][1]);
    return 0;
}}"""


def java_strings(rows, statements=""):
    lines = ",\n".join(f'        "{"".join(row)}"' for row in rows)
    return f"""public class Solver {{
    static final String[] NAMES = {{"up", "right", "down", "left"}};
    static final String[] PLAN = {{
{lines}
    }};
    {statements}
    public static void main(String[] args) {{ System.out.println(PLAN.length); }}
}}"""


def python_program(rows, statements=""):
    lines = "\n".join("    [" + ", ".join(map(_literal, row)) + "]," for row in rows)
    return f"""from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
world = [  # drawn by hand
{lines}
]
{statements}

def show():
    for row in world:
        print(row)
"""


def python_string(rows, statements=""):
    return f'import sys\n\nLEVEL = """\n{packed(rows)}\n"""\n{statements}\nprint(LEVEL)'


def _literal(symbol):
    return symbol if symbol.isdigit() else f"'{symbol}'"


PROGRAMS = (c_program, java_strings, python_program, python_string)
LAYOUTS = (
    *(packed, spaced, under_a_size, under_a_title, numbered_screen),
    *(sheet, semicolons, indexed_sheet),
    *PROGRAMS,
)


def in_json(rows, start, goal):
    grid = [[int(symbol) if symbol.isdigit() else symbol for symbol in row] for row in rows]
    return json.dumps({"start": start, "maze": grid, "goal": goal})


def in_json_by_name(rows, start, goal):
    start, goal = ({"col": column, "row": row} for row, column in (start, goal))
    return json.dumps({"rows": list(map("".join, rows)), "start": start, "end": goal}, indent=2)


def as_tuples(rows, start, goal):
    return python_program(rows, f"start = {start}\nend = {goal}")


def as_constants(rows, start, goal):
    declaration = "int startRow = {}, startCol = {}, goalRow = {}, goalCol = {};"
    return c_program(rows, declaration.format(*start, *goal))


def as_objects(rows, start, goal):
    return java_strings(rows, f"Cell entrance = new Cell{start}; Cell exit = new Cell{goal};")


def on_bare_lines(rows, start, goal):
    return "{}\n{} {}\n{} {}".format(under_a_size(rows), *start, *goal)


WITH_STATED_ENDS = (in_json, in_json_by_name, as_tuples, as_constants, as_objects, on_bare_lines)
