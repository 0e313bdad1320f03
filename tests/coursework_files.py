"""Files in the manner of coursework, each with what its author meant. A model wrote them."""

from typing import NamedTuple

from tests.support import ROOT

# Where the ends are not stated they are these: from the top left to the bottom right takes 8 steps.
FIELD = ("00100", "10100", "10001", "11101", "11100")
WINDING = ("00000", "11110", "00000", "01111", "00000")  # This takes 16.
LOOPS = ("1111111", "1000001", "1011101", "1000101", "1110101", "1000001", "1111111")
NOOK = (
    "00000",
    "01010",
    "01010",
    "01110",
    "00000",
)  # Its middle is nearer the top than the bottom.
HALL = "\n".join(["#" * 13, *["#" + "." * 11 + "#"] * 7, "#" * 13])
DRAWN = "+---+---+---+\n| {} | {}   {} |\n+   +   +   +\n| {}     | {} |\n+---+---+---+"


class Meant(NamedTuple):
    text: str
    fewest: int | None
    start: tuple[int, int] = (0, 0)
    goal: tuple[int, int] = (4, 4)
    open: tuple[str, ...] = ("0",)
    grid: int = 1


def array(rows, brackets="[]", symbols="01"):
    rows = (", ".join(row.translate(str.maketrans("01", symbols))) for row in rows)
    return (
        brackets[0] + ",\n".join(f"{brackets[0]}{row}{brackets[1]}" for row in rows) + brackets[1]
    )


def kept(name):
    return (ROOT / "tests" / "mazes" / name).read_text()


CORNERS = "start = (0, 0)\ngoal = (4, 4)\n"
TO_THE_MIDDLE = f"m = {array(NOOK)}\nstart = (0, 0)\ngoal = (2, 2)\n"
FROM_BELOW = {"fewest": 8, "start": (4, 0), "goal": (2, 2)}
BLANK, DOT, ONE = (" ",), (".",), ("1",)

# These leave nothing open, so they must be answered with no flags.
PLAIN = {
    "a blank row": Meant(kept("blank-row-only.txt"), 6),
    "corners in a class": Meant(
        f"class M:\n  def __init__(self):\n    self.maze = {array(FIELD)}\n"
        "    self.start = (0,0)\n    self.end = (4,4)",
        8,
    ),
    "1 is open, and the ends stand on it": Meant(f"m = {array(FIELD, symbols='10')}\n{CORNERS}", 8),
    "constants and a legend": Meant(
        "#define START_X 0\n#define START_Y 0\n#define END_X 4\n#define END_Y 4\n"
        f"// 0 = free, 1 = wall\nint maze[5][5] = {array(FIELD, '{}')};",
        8,
    ),
    "the same grid twice": Meant(f"a = {array(FIELD)}\nb = {array(FIELD)}\n{CORNERS}", 8),
    "a solver that marks its way": Meant(
        f"maze = {array(FIELD)}\n{CORNERS}def go(r, c):\n    maze[r][c] = 2\n"
        "    maze[start[0]][start[1]] = 3",
        8,
    ),
    "a side above it": Meant("5\n#S###\n#...#\n###.#\n#...#\n#G###", 8),
    "marks among bits": Meant("S 0 1 0\n1 0 0 0\n1 1 0 1\n0 1 0 E", 6),
    "one way out": Meant("#######\n#S    #\n##### #\n#     #\n# #####", 11),
    "no way through": Meant("#####\n#S#E#\n#####", None),
    "bare lines of x and y": Meant("7 3\n1 1\n5 1\n1 1 1 1 1 1 1\n1 0 0 0 0 0 1\n1 1 1 1 1 1 1", 4),
    "counted from 1": Meant("4 4\n1 1\n3 3\n0 0 0 0\n1 0 1 0\n0 0 0 0\n0 1 1 1", 4, goal=(2, 2)),
    "a size that passes for hex": Meant("9 3\n111111111\n120000031\n111111111", 6),
    "numbers that pass for hex": Meant("9 13\n" + HALL + "\n7 11\n1 1", 16),
    "a side that is a constant": Meant(
        f"N = 5\nm = {array(WINDING)}\nstart = (0, 0)\ngoal = (N - 1, N - 1)", 16
    ),
    "sides that are measured": Meant(
        f"m = {array(WINDING[:3])}\nrows, cols = len(m), len(m[0])\n"
        "start = (0, 0)\ngoal = (rows - 1, cols - 1)",
        6,
    ),
    "one side of an oblong, twice": Meant(
        f"m = {array(WINDING[:3])}\nn = len(m)\nstart = (0, 0)\ngoal = (n - 1, n - 1)", 8
    ),
    "ends that are only used": Meant(
        f"m = {array(FIELD)}\nstart = (0, 0)\nend = (4, 4)\nr, c = start\n"
        "path = bfs(m, start, end, loud=True)\nif end == start: print(path, end='')",
        8,
    ),
    "two rows of steps": Meant(
        f"d = [[0, 1, 0, -1], [1, 0, -1, 0]]\nm = {array(FIELD)}\n{CORNERS}", 8
    ),
    "one pair and a marked goal": Meant("7 3\n1 1\n#######\n#    E#\n#######", 4),
    "a legend of letters": Meant("M = start, C = goal\n#####\n#M C#\n#####", 2),
}

# Each of these has a second reading with another answer, or says too little.
UNSURE = {
    "reassigned": Meant(kept("reassigned.py.txt"), 8, grid=2),
    "unused grid": Meant(kept("unused-grid.c"), 8, grid=2),
    "indexed rows": Meant(kept("indexed-rows.py.txt"), 8, (1, 1), (1, 5)),
    "attribute ends": Meant(kept("attribute-ends.py.txt"), 10, (3, 1), (1, 5)),
    "open rim": Meant(kept("open-rim.py.txt"), 8, open=ONE),
    "no ends, open": Meant(kept("no-ends-open.txt"), 6, goal=(3, 3)),
    "no ends, walled": Meant(kept("no-ends-walled.txt"), 8, (1, 1), (1, 5), BLANK),
    "départ and sortie": Meant(kept("depart-sortie.txt"), 3, (1, 1), (3, 2), DOT),
    "named unsolvable": Meant(
        f"maze = {array(WINDING)}\nsolvable = {array(FIELD)}\n{CORNERS}run(solvable)", 8, grid=2
    ),
    "a rat, where 1 is open": Meant(
        f"int main() {{\nint maze[N][N] = {array(FIELD, '{}', '10')};\nsolve(maze, 0, 0);\n}}",
        8,
        open=ONE,
    ),
    "x before y": Meant(f"m = {array(WINDING)}\nstart = (0, 0)\ngoal = (4, 2)", 6, goal=(2, 4)),
    "x is the row": Meant(
        f"int m[5][5] = {array(WINDING, '{}')};\nint startX = 0, startY = 0, endX = 4, endY = 2;",
        14,
        goal=(4, 2),
    ),
    "an origin in a comment": Meant(f"{TO_THE_MIDDLE}# (0, 0) is the bottom-left", **FROM_BELOW),
    "an origin in an index": Meant(f"{TO_THE_MIDDLE}here = m[len(m) - 1 - y][x]", **FROM_BELOW),
    "an origin in a plot": Meant(f"{TO_THE_MIDDLE}imshow(m, origin='lower')", **FROM_BELOW),
    "an origin in the printing": Meant(f"{TO_THE_MIDDLE}print(*reversed(m))", **FROM_BELOW),
    "an origin in a step": Meant(f"{TO_THE_MIDDLE}steps = {{'up': (0, 1)}}", **FROM_BELOW),
    "y may count upwards": Meant(
        f"int m[5][5] = {array(NOOK, '{}')};\nint startX = 0, startY = 0, endX = 2, endY = 2;",
        **FROM_BELOW,
    ),
    "N is not the side": Meant(
        f"N = 3\nm = {array(FIELD)}\nstart = (0, 0)\ngoal = (N - 1, N - 1)", 4, goal=(2, 2)
    ),
    "N is worked out": Meant(
        f"m = {array(FIELD)}\nN = len(m) - 2\nstart = (0, 0)\ngoal = (N - 1, N - 1)", 4, goal=(2, 2)
    ),
    "N is defined elsewhere": Meant(
        f"int m[5][5] = {array(FIELD, '{}')};\nint start[] = {{0, 0}}, end[] = {{N - 1, N - 1}};",
        4,
        goal=(2, 2),
    ),
    "a goal that is worked out later": Meant(
        f"m = {array(FIELD)}\n{CORNERS}goal = (len(m) // 2, len(m) // 2)", 4, goal=(2, 2)
    ),
    "both ends chosen later": Meant(
        f"m = {array(FIELD)}\n{CORNERS}start, goal = choose(m)", 3, (0, 1), (2, 2)
    ),
    "half a goal moved later": Meant(
        f"int m[5][5] = {array(FIELD, '{}')};\n"
        "int startRow = 0, startCol = 0, endRow = 4, endCol = 4;\nif (easy) endCol -= 1;",
        7,
        goal=(4, 3),
    ),
    "a second array of two rows": Meant(
        f"m = {array(FIELD)}\nsmall = {array(['010', '000'])}\nstart = (0, 0)\ngoal = (1, 1)\n"
        "run(small)",
        2,
        goal=(1, 1),
        grid=2,
    ),
    "two arrays of two rows": Meant("a = ['S...', '###E']\nb = ['S#E', '...']", 4, grid=2),
    "a second level of two rows": Meant("S....\n.###.\n....E\n\nS.E..\n.###.", 2, grid=2),
    "a narrower level of two rows": Meant("S....\n.###.\n....E\n\nS#E\n...", 4, grid=2),
    "a titled level of two rows": Meant("S....\n.###.\n....E\nLevel two\nS#E\n...", 4, grid=2),
    "two levels of two rows": Meant("S...\n###E\n\nS#E.\n....", 4, grid=2),
    "one pair, which is the way out": Meant(
        "7 3\n0 5\nxxxxx x\nx     x\nxxxxxxx", 5, (1, 1), (0, 5), BLANK
    ),
    "a later goal": Meant(f"m = {array(FIELD)}\n{CORNERS}goal = (2, 2)", 4, goal=(2, 2)),
    "a default overruled": Meant(
        f"m = {array(FIELD)}\ndef f(m, start=(0, 0), goal=(4, 4)): pass\nf(m, (0, 0), (2, 2))",
        4,
        goal=(2, 2),
    ),
    "gaps that a program ignores": Meant(
        "m = ['# ###', '#   #', '# # #', '#   #', '### #']\nprint(bfs(m, (1, 1), (1, 3)))",
        2,
        (1, 1),
        (1, 3),
        BLANK,
    ),
    "gaps and a start in words": Meant(
        "# ###\n#   #\n# # #\n#   #\n### #\nThe robot starts in row 3 at column 1",
        3,
        (3, 1),
        (4, 3),
        BLANK,
    ),
    "two ways out": Meant("# #####\n#S    #\n##### #", 1, (1, 1), (0, 1), BLANK),
    "a wide way out": Meant("#######\n#S    #\n###  ##", 3, (1, 1), (2, 3), BLANK),
    "water": Meant("#######\n#S ~~E#\n#     #\n#######", 6, (1, 1), (1, 5), BLANK),
    "coins": Meant("#######\n#S $$E#\n#     #\n#######", 4, (1, 1), (1, 5), (" ", "$")),
    "a trap": Meant("#######\n#S X E#\n#     #\n#######", 6, (1, 1), (1, 5), BLANK),
    "a trap by the start": Meant("#######\n#SX  E#\n#     #\n#######", 6, (1, 1), (1, 5), BLANK),
    "a key and a door": Meant("# #####\n# K D #\n##### #", 6, (0, 1), (2, 5), (" ", "K", "D")),
    "cheese": Meant("#######\n#S  C  \n#######", 3, (1, 1), (1, 4), BLANK),
    "costs": Meant("##21S\n11#21\n1##11\nE2211", 7, (0, 4), (3, 0), ("1", "2")),
    "entrance and goal": Meant("#######\n#E   G#\n#######", 4, (1, 1), (1, 5), BLANK),
    "both floors join": Meant("S 0 0\n1 1 0\n1 1 0\n1 1 0\nE 0 0", 4, goal=(4, 0), open=ONE),
    "an open field of 1s": Meant("1011111\n101S111\n1110101\n111E111", 4, open=ONE),
    "0 is the rim": Meant("00000\n0S0E0\n01010\n01110\n00000", 6, (1, 1), (1, 3), ONE),
    "a frame": Meant("444444\n420134\n411104\n400004\n444444", 5, (1, 1), (1, 4), ONE),
    "two levels": Meant("S....\n.###.\n....E\n\nS.E..\n.###.\n.....\n", 2, grid=2),
    "two walled cases": Meant(
        "2\n3 5\n#####\n#S E#\n#####\n3 6\n######\n#S  E#\n######", 3, (1, 1), (1, 4), BLANK, 2
    ),
    "a drawing and blocks": Meant(DRAWN.format(*"S   G") + "\n\n#####\n#S E#\n#####", 2, grid=2),
    "other ends in the call": Meant(
        f"m = {array(FIELD)}\n{CORNERS}print(bfs(m, (0, 1), (2, 2)))", 3, (0, 1), (2, 2)
    ),
    "rows that pass for a drawing": Meant(
        "SXXXX\nOXOOO\nEXOOO\nOOXOO\nXOOOX\nOOXOO", 2, open=("O",)
    ),
    "a dot to reach": Meant("#######\n#S  . #\n##### #", 3, (1, 1), (1, 4), BLANK),
    "two drawings": Meant(
        DRAWN.format(*"SG   ") + "\n\n" + DRAWN.format(*"S   G"), 5, goal=(1, 2), grid=2
    ),
    "a drawing with letters": Meant(DRAWN.format(*"M   C"), 5, goal=(1, 2)),
    "a drawing with a cross": Meant(DRAWN.format(*"S   X"), 5, goal=(1, 2)),
    "a drawing with stated ends": Meant(
        DRAWN.format(*"     ") + "\nstart: 0 0\ngoal: 1 2", 5, goal=(1, 2)
    ),
    "hex walls, row first": Meant("B93\nC6E\n\n0,0\n1,2\nSENES", 5, goal=(1, 2)),
    "hex walls, no ends": Meant("D53953B\n95683C2\nC3D683A\nBA93EAA\nC46C56E", 23, (1, 0), (4, 6)),
    "17 by 17 with its own ends": Meant(
        f"m = {array(['1' * 17, *['1' + '0' * 15 + '1'] * 15, '1' * 17])}\nwalk(m, 1, 1, 2, 2)",
        2,
        (1, 1),
        (2, 2),
    ),
}

# The grid as it is written may not be the maze that these programs use.
CHANGED = {
    "a square": f"m = {array(LOOPS)}\nm[1][3] = 1\nstart = (1, 1)\ngoal = (5, 5)",
    "a row in a loop": f"m = {array(FIELD)}\nfor i in range(5): m[2][i] = 1\n{CORNERS}",
    "a slice": f"m = np.array({array(FIELD)})\nm[2, 1:3] = 1\n{CORNERS}",
    "turned over": f"m = {array(FIELD)}\nm = list(reversed(m))\n{CORNERS}",
    "transposed": f"m = np.array({array(FIELD)}).T\n{CORNERS}",
    "emptied": f"m = {array(FIELD)}\nm = {array(['00000'] * 5)}\n{CORNERS}",
    "more walls": f"m = {array(FIELD)}\nwalls = [(2, 2)]\n{CORNERS}",
    "rows in Java": "".join(f'm[{n}] = "{row}".toCharArray();\n' for n, row in enumerate(FIELD))
    + CORNERS,
    "a flat list": f"int m[] = {{{(',' + chr(10)).join(map(','.join, FIELD))}}};\n{CORNERS}",
}

RICOCHET_BOARDS = {
    "letters for walls": kept("wall-letters.py.txt"),
    "drawn": DRAWN.format(*"RGBY*"),
    "drawn with numbers": DRAWN.format(*"1234G"),
    "blocks": "#######\n#R   G#\n# # # #\n#B * Y#\n#######",
}
