# It has a maze of its own, one character to a square, and moves R about inside it.
import os

maze = [
    list("*****************"),
    list("*R    *         *"),
    list("***** * ******* *"),
    list("*     *       * *"),
    list("* *********** * *"),
    list("*             * *"),
    list("* ************* *"),
    list("* *   *****     *"),
    list("* * * * E * *****"),
    list("* * * * *** *   *"),
    list("*   * *     * * *"),
    list("***** ******* * *"),
    list("*             * *"),
    list("* ************* *"),
    list("*               *"),
    list("*****************"),
    list("*****************"),
]
y = 1
x = 1

print("*****************")
print("* MAZE RUNNER 2 *")
print("*****************")
input("Reach E with R. Press Enter to begin")
playing = True
while playing:
    os.system("cls")
    print("*****************")
    for row in maze:
        for square in row:
            print(square, end="")
        print()
    print("You are at x =", x, "and y =", y)
    key = input("Move: ").lower()
    new_y = y
    new_x = x
    if key == "u":
        new_y -= 1
    elif key == "d":
        new_y += 1
    elif key == "l":
        new_x -= 1
    elif key == "r":
        new_x += 1
    elif key == "q":
        playing = False
    if maze[new_y][new_x] == "*":
        input("Ouch! Press Enter.")
    elif maze[new_y][new_x] == "E":
        print("You made it!")
        playing = False
    else:
        maze[y][x] = " "
        y = new_y
        x = new_x
        maze[y][x] = "R"
input("Press Enter to close")
