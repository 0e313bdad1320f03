"""Classes, colours, numbered rows and columns, and corner posts."""

import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

SIDES = {"L": (0, -1), "U": (-1, 0), "R": (0, 1), "D": (1, 0)}
BACK = dict(zip("LURD", "RDLU", strict=True))


@dataclass
class Cell:
    walls: set = field(default_factory=set)
    letter: str = ""


class Board:
    def __init__(self, path):
        rows = [line.split() for line in path.read_text().splitlines() if line[:1].isdigit()]
        self.cells = {(r, c): Cell() for r in range(16) for c in range(16)}
        for number, flags, *letter in rows[2:-4]:
            cell = self.cells[divmod(int(number), 16)]
            cell.walls = {side for side, flag in zip("LURD", flags, strict=True) if flag == "1"}
            cell.letter = "".join(letter)
        self.robots = [divmod(int(row[0]), 16) for row in rows[-4:]]

    def is_wall(self, at, side):
        beyond = at[0] + SIDES[side][0], at[1] + SIDES[side][1]
        if beyond not in self.cells:
            return True
        return side in self.cells[at].walls or BACK[side] in self.cells[beyond].walls

    def slide(self, robot, side):
        at = self.robots[robot]
        beyond = at[0] + SIDES[side][0], at[1] + SIDES[side][1]
        if self.is_wall(at, side) or beyond in self.robots:
            return False
        self.robots[robot] = beyond
        self.slide(robot, side)
        return True

    def symbol(self, at):
        if at in self.robots:
            return f"\033[1;3{self.robots.index(at) + 1}m{self.robots.index(at) + 1}\033[0m"
        return "M" if self.cells[at].letter == "M" else "\033[2m·\033[0m"

    def __str__(self):
        lines = ["    " + "".join(f"{c:^4}" for c in range(16)), "   +" + "---+" * 16]
        for r in range(16):
            row = [(r, c) for c in range(16)]
            cells = (f" {self.symbol(at)} {'│' if self.is_wall(at, 'R') else ' '}" for at in row)
            lines.append(f"{r:2} │" + "".join(cells) + f" {r}")
            lines.append("   +" + "".join("---+" if self.is_wall(a, "D") else "   +" for a in row))
        return "\n".join(lines)


def main():
    sys.stdout.reconfigure(encoding="utf-8")
    player = ""
    while not player:
        player = input("What is your name? ")
    board = Board(Path(__file__).resolve().parent / "board.txt")
    subprocess.run("clear", shell=True, check=True)
    print(f"\033[2J\033[H{board}\nGoal robot: 2\nGoal square: M")
    for line in sys.stdin:
        print("debug:", board.robots, file=sys.stderr)
        if not (found := re.fullmatch(r"([1-4])\s*([LURD])", line.strip().upper())):
            print("Pardon?")
        elif not board.slide(int(found[1]) - 1, found[2]):
            print("Blocked.")
        elif board.cells[board.robots[1]].letter == "M":
            sys.exit(f"You win, {player}!")
        else:
            subprocess.call(["cls"])
            print(f"\033[2J\033[H{board}")


if __name__ == "__main__":
    main()
