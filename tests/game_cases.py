"""Students' text games for the two projects, and what each change to one of them must lose."""

from typing import NamedTuple

from engine.lab.course.contents import STEPS
from engine.lab.course.text_games.boards import CLASSIC
from tests.support import ROOT

FOLDER = ROOT / "tests" / "games"
CORRECT = sorted(path.stem for path in FOLDER.glob("*.py"))
ITEMS = {
    "ricochet-game": ("board", "moves", "walls", "goal", "win", "m"),
    "maze-game": ("maze", "moves", "solid", "position", "quit", "end"),
}


class Variant(NamedTuple):
    program: str  # one of CORRECT, or else "ricochet" or "maze" for the model answer
    changes: tuple[str, ...] = ()  # each piece of the program, followed by what replaces it
    loses: dict[str, float] | None = None

    @property
    def step(self):
        return f"{self.program.partition('_')[0]}-game"

    @property
    def code(self):
        is_model = self.program not in CORRECT
        path = FOLDER / f"{self.program}.py"
        code = STEPS[self.step].answer if is_model else path.read_text(encoding="utf-8")
        for right, wrong in zip(self.changes[::2], self.changes[1::2], strict=True):
            assert right in code, right
            code = code.replace(right, wrong)
        return code

    def losses_in(self, marking):
        checks = zip(ITEMS[self.step], marking.checks, strict=True)
        return {item: round(c.out_of - c.points, 2) for item, c in checks if not c.is_passed}


def variant(program, *changes, **loses):
    return Variant(program, changes, loses)


GRID, CLASSES, AT_ONCE = "ricochet_grid", "ricochet_classes", "ricochet_all_at_once"
OWN, MAZE_CLASSES, MAZE_AT_ONCE = "maze_own", "maze_classes", "maze_all_at_once"
NO_PLAY = {"moves": 15, "walls": 20, "win": 5, "m": 5}
BUFFERED = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nplay()\n"

VARIANTS = {
    **{name: variant(name) for name in CORRECT},
    # These are correct too.
    "a character at a time": variant(
        GRID, 'print("".join(row))', '[print(c, end="") for c in [*row, "\\n"]]'
    ),
    "each board twice": variant(
        "ricochet",
        "    show(walls, robots, goal)\n    w",
        "    show(walls, robots, goal)\n" * 2 + "    w",
        "            show(walls, robots, goal)\n",
        "            show(walls, robots, goal)\n" * 2,
    ),
    "a pause after the first board": variant(
        "ricochet", "    while robots[1]", "    input('Ready?')\n    while robots[1]"
    ),
    "a pause after each move": variant(
        "ricochet",
        "            show(walls, robots, goal)\n",
        "            show(walls, robots, goal)\n            input('Press Enter')\n",
    ),
    "output that is never flushed": variant(
        "ricochet",
        "\nplay()\n",
        f"\n{BUFFERED}",
        'input("Your move, such as 2 r: ")',
        "sys.stdin.readline().strip() or 'x'",
    ),
    "a maze with a pause after each move": variant(
        "maze", "        show(maze, robot)\n", "        show(maze, robot)\n        input()\n"
    ),
    # Ricochet's board
    "no walls under the rows": variant(AT_ONCE, '"- " if shut', '"  " if shut', board=5),
    "walls drawn on the wrong side": variant(
        CLASSES, "is_wall(at, 'R')", "is_wall(at, 'L')", board=5
    ),
    "walls that push the row along": variant("ricochet", 'line += "|"', 'line += " | "', board=5),
    "no board before the first move": variant(
        "ricochet", "    show(walls, robots, goal)\n    while", "    while", board=5
    ),
    "comments not skipped": variant(GRID, 'text.split("#")[0]', "text", board=5),
    # Ricochet's moves
    "upper case only": variant(CLASSES, ".strip().upper()", ".strip()", moves=5),
    "lower case only": variant(GRID, ".lower()", "", moves=5),
    "a space is needed": variant(CLASSES, r"\s*", " ", moves=5),
    "a space is fatal": variant(GRID, '.replace(" ", "")', "", moves=5),
    "left and right exchanged": variant(
        GRID, '"l": (0, -1), "r": (0, 1)', '"r": (0, -1), "l": (0, 1)', moves=15
    ),
    "a crash on up": variant(GRID, '"u": (-1, 0), ', "", moves=15),
    "no robot 4": variant(CLASSES, "[1-4]", "[1-3]", moves=15),
    "a trail of robots": variant(
        "ricochet",
        "def mark(robots, goal, square):\n",
        "been = {}\ndef mark(robots, goal, square):\n"
        "    if square in robots: been[square] = str(robots.index(square) + 1)\n",
        'return "."',
        'return been.get(square, ".")',
        moves=15,
    ),
    # Ricochet's walls
    "through robots": variant(CLASSES, " or beyond in self.robots", "", walls=20),
    "over robots": variant(GRID, " and not screen[y + 2 * dy][x + 2 * dx].isdigit()", "", walls=20),
    "through robot 4": variant(AT_ONCE, "not in bots:", "not in bots[:3]:", walls=20),
    "through walls listed on the far side": variant(
        AT_ONCE,
        "while not shut(bots[b], way)",
        "while not (shut(bots[b], way) and (bits[bots[b]] & WAYS[way][1] or rim(bots[b], way)))",
        "def draw",
        "def rim(p, way):\n    return p in {'l': range(0, 256, 16), 'u': range(16), "
        "'r': range(15, 256, 16), 'd': range(240, 256)}[way]\ndef draw",
        walls=20,
    ),
    "through every wall": variant(
        CLASSES, "if self.is_wall(at, side) or", "if beyond not in self.cells or", walls=20
    ),
    "a crash at the rim": variant(
        CLASSES,
        "if self.is_wall(at, side) or",
        "if not self.cells[beyond] or self.is_wall(at, side) or",
        walls=20,
    ),
    "one square at a time": variant(CLASSES, "        self.slide(robot, side)\n", "", walls=20),
    "a crash when blocked": variant(CLASSES, 'print("Blocked.")', "print(blocked)", walls=20),
    "one square short of each wall": variant(
        CLASSES,
        "if self.is_wall(at, side) or",
        "if self.is_wall(at, side) or self.is_wall(beyond, side) or",
        walls=20,
    ),
    # Ricochet's goal
    "no goal line": variant(GRID, 'print("Get #2 onto the M!")', "pass", goal=5),
    "the wrong robot named": variant("ricochet", "Move robot 2", "Move robot 1", goal=5),
    "no M": variant(AT_ONCE, '"M" if p == goal else ', "", goal=5, m=5),
    # Ricochet's win
    "never stopping": variant("ricochet", "robots[1] != goal", "True", win=5),
    "only saying that it has stopped": variant(GRID, "        exit()\n", "", win=5),
    "never stopping, all at once": variant(AT_ONCE, "bots[1] == goal", "False", win=5),
    "stopping for robot 3": variant(CLASSES, "board.robots[1]]", "board.robots[2]]", win=5),
    "stopping for robot 1": variant(AT_ONCE, "bots[1] == goal", "bots[0] == goal", win=5),
    "stopping for any robot": variant("ricochet", "robots[1] != goal", "goal not in robots", win=5),
    "stopping on any letter": variant(GRID, 'under["2"] == "M"', 'under["2"] != "."', win=5),
    "stopping on passing over M": variant(
        GRID,
        "        x += 2 * dx\n",
        "        x += 2 * dx\n        if name == '2' and screen[y][x] == 'M': exit()\n",
        win=5,
    ),
    "a crash on winning": variant("ricochet", 'print("Solved!")', "print(moves)", win=5),
    # Ricochet's M
    "M never coming back": variant(GRID, "screen[y][x] = under[name]", 'screen[y][x] = "."', m=5),
    "M never giving way": variant(
        "ricochet", "if square in robots:", "if square in robots and square != goal:", m=5
    ),
    # Ricochet, with more than one item's worth wrong
    "flags read in the wrong order": variant(
        "ricochet", '"LURD"[n]', '"RDLU"[n]', board=5, walls=20
    ),
    "the classic board typed in": variant(
        "ricochet",
        'open("board.txt")',
        f"{CLASSIC!r}.splitlines()",
        board=5,
        moves=10,
        walls=20,
        win=5,
        m=5,
    ),
    "a board and no game": variant("ricochet", "robots[1] != goal", "False", **NO_PLAY),
    "robots that never move": variant("ricochet", "robots[n] = slide", "slide", **NO_PLAY),
    "a crash at the start": variant(
        "ricochet", '"board.txt"', '"bored.txt"', board=5, goal=5, **NO_PLAY
    ),
    # The maze
    "no E": variant(MAZE_AT_ONCE, '    marks[end] = "E"\n', "", maze=10),
    "a gap in the rim": variant(OWN, '"*     *       * *"', '"*     *       *  "', maze=10),
    "a row too few": variant(
        OWN,
        '    list("*****************"),\n]',
        "]",
        '    print("*****************")\n    for',
        "    for",
        maze=10,
    ),
    "a maze in upper case only": variant("maze", ".upper()", "", moves=3),
    "a maze in lower case only": variant(OWN, ".lower()", "", moves=3),
    "up and down exchanged": variant(
        MAZE_CLASSES, '"U": -1j, "D": 1j', '"U": 1j, "D": -1j', moves=10
    ),
    "a trail of Rs": variant(OWN, '        maze[y][x] = " "\n', "", moves=10),
    "a crash on left": variant(MAZE_AT_ONCE, '"L": -1, ', "", moves=10, end=10),
    "through solid squares": variant(MAZE_CLASSES, "ahead not in self.solid", "True", solid=10),
    "through solid squares to the left": variant(
        MAZE_AT_ONCE, '== "0":', '== "0" or word == "L":', solid=10
    ),
    "giving up at a solid square": variant(OWN, 'input("Ouch! Press Enter.")', "break", solid=10),
    "no position": variant(
        MAZE_CLASSES,
        '        print(f"Col: {self.robot.real:.0f}")\n',
        "        print()\n",
        position=5,
    ),
    "a position that never changes": variant(MAZE_AT_ONCE, "divmod(at, 17)", "(15, 1)", position=5),
    "a position counted from 1": variant(
        OWN, '", x, "and y =", y)', '", x + 1, "and y =", y + 1)', position=5
    ),
    "a position that goes into solid squares": variant(
        MAZE_AT_ONCE,
        "at, end =",
        "ahead = 256\nat, end =",
        "divmod(at,",
        "divmod(ahead,",
        position=5,
    ),
    "no quitting": variant(OWN, 'key == "q"', 'key == "x"', quit=5),
    "a crash on Q": variant(MAZE_AT_ONCE, 'word == "Q"', 'word == "X"', quit=5),
    "no stop at the end": variant("maze", "robot != END", "True", end=10),
    "no stop at the end, all at once": variant(MAZE_AT_ONCE, "at == end", "False", end=10),
    "a stop short of the end": variant(
        MAZE_CLASSES, "maze.robot == maze.end", "maze.robot.imag == 8", end=10
    ),
    "a maze and no game": variant(
        "maze", "robot != END", "False", moves=10, solid=10, position=5, quit=5, end=10
    ),
}
