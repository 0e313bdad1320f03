# The board is a list of lists of characters, and the robots are moved about inside it.
import os
import time

BANNER = """
*********************************************
* Program 2: Ricochet Robots, by North M. East *
* Lab: Tuesday 2 P.M. | Section 2 - room M14   *
|- - - - - - - - - - - - - - - - - - - - - - -|
"""

print(BANNER)
print("The robots are 1, 2, 3 and 4. Type x to exit.")
input("Press Enter to begin...")

words = []
with open("board.txt") as file:
    for text in file:
        words += text.split("#")[0].split()

screen = [[" "] * 33 for _ in range(33)]
for i in range(33):
    screen[i][0] = screen[i][32] = "|"
for i in range(1, 33, 2):
    screen[0][i] = screen[32][i] = "-"
    for j in range(1, 33, 2):
        screen[i][j] = "."

words.pop(0)
for _ in range(int(words.pop(0))):
    square = int(words.pop(0))
    y, x = square // 16 * 2 + 1, square % 16 * 2 + 1
    left, top, right, bottom = words.pop(0)
    if left == "1":
        screen[y][x - 1] = "|"
    if top == "1":
        screen[y - 1][x] = "-"
    if right == "1":
        screen[y][x + 1] = "|"
    if bottom == "1":
        screen[y + 1][x] = "-"
    if words[0].isalpha():
        screen[y][x] = words.pop(0)

where = {}
under = {}
for name in "1234":
    square = int(words.pop(0))
    y, x = square // 16 * 2 + 1, square % 16 * 2 + 1
    where[name] = y, x
    under[name] = screen[y][x]
    screen[y][x] = name

moves = 1
while True:
    os.system("cls" if os.name == "nt" else "clear")
    print("Get #2 onto the M!")
    for row in screen:
        print("".join(row))
    if under["2"] == "M":
        print("Well done!")
        time.sleep(2)
        input("Press Enter to close")
        exit()
    typed = input(str(moves) + ". Robot and direction (e.g. 2 r): ").replace(" ", "").lower()
    if typed == "x":
        break
    name = typed[0]
    dy, dx = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}[typed[1]]
    y, x = where[name]
    screen[y][x] = under[name]
    while screen[y + dy][x + dx] == " " and not screen[y + 2 * dy][x + 2 * dx].isdigit():
        y += 2 * dy
        x += 2 * dx
    if (y, x) == where[name]:
        input("That robot is stuck. Press Enter.")
    where[name] = y, x
    under[name] = screen[y][x]
    screen[y][x] = name
    moves += 1
