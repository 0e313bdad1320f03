"""A class, with wide coloured squares, numbered rows and columns, and several steps to a line."""

import subprocess
import sys
import time
from pathlib import Path


class Maze:
    def __init__(self):
        text = Path(__file__).with_name("maze.txt").read_text()
        rows = [line.split() for line in text.splitlines() if line[0] in "01"]
        self.solid = {complex(c, r) for r in range(17) for c in range(17) if rows[r][c] == "1"}
        self.robot, self.end, self.moves = 1 + 15j, 8 + 8j, 0

    def step(self, letter):
        ahead = self.robot + {"U": -1j, "D": 1j, "L": -1, "R": 1}.get(letter, 0)
        if ahead not in self.solid:
            self.robot = ahead
            self.moves += 1

    def look(self, at):
        marks = {self.end: " E ", self.robot: "\033[32m R \033[0m"}
        return marks.get(at, "███" if at in self.solid else "   ")

    def show(self):
        subprocess.run(["clear"], check=False)
        print(f"\033[H\033[JMoves: {self.moves} | Row: {self.robot.imag:.0f}", end=" | ")
        print(f"Col: {self.robot.real:.0f}")
        print("   " + "".join(f"{c:^3}" for c in range(17)))
        for r in range(17):
            print(r, "".join(self.look(complex(c, r)) for c in range(17)))


def main():
    print("Name: ", end="", flush=True)
    name = sys.stdin.readline().strip()
    maze = Maze()
    maze.show()
    while line := sys.stdin.readline():
        for letter in line.strip().upper():
            if letter == "Q" and input("Really quit (y/n)? ") == "y":
                sys.exit("Goodbye, " + name)
            maze.step(letter)
            maze.show()
            time.sleep(0.2)
            if maze.robot == maze.end:
                sys.exit(0)


main()
