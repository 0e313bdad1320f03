# It reads all of its input first, and keeps the maze as one list.
import sys

cells = " ".join(x for x in open("maze.txt") if x[0] != "#").split()
at, end = 15 * 17 + 1, 8 * 17 + 8


def draw():
    marks = ["#" if cell == "1" else " " for cell in cells]
    marks[end] = "E"
    marks[at] = "R"
    for first in range(0, 289, 17):
        print("    " + " ".join(marks[first : first + 17]) + "  ")
    print(divmod(at, 17), end=" next? ")


draw()
for word in sys.stdin.read().upper().split():
    if word == "Q":
        break
    ahead = at + {"U": -17, "D": 17, "L": -1, "R": 1}[word]
    if cells[ahead] == "0":
        at = ahead
    if at == end:
        break
    draw()
