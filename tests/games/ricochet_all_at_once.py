# It reads all of its input first, as in a programming contest. Walls are bits.
import sys

data = [x.split() for x in open("board.txt") if x.strip() and x[0] != "#"]
bits = [0] * 256
goal = -1
for record in data[2 : 2 + int(data[1][0])]:
    bits[int(record[0])] = int(record[1], 2)
    if record[2:] == ["M"]:
        goal = int(record[0])
bots = [int(x[0]) for x in data[-4:]]
WAYS = {"l": (-1, 8, 2), "u": (-16, 4, 1), "r": (1, 2, 8), "d": (16, 1, 4)}


def shut(p, way):
    step, own, other = WAYS[way]
    q = p + step
    if q < 0 or q > 255 or (abs(step) == 1 and q // 16 != p // 16):
        return True
    return bits[p] & own or bits[q] & other


def draw():
    out = "\f2 -> M\n\t " + "_" * 31 + "\n"
    for r in range(0, 256, 16):
        out += "\t|"
        for p in range(r, r + 16):
            out += str(bots.index(p) + 1) if p in bots else "M" if p == goal else "."
            out += "|" if shut(p, "r") else " "
        out += "   \r\n\t "
        out += "".join("- " if shut(p, "d") else "  " for p in range(r, r + 16)) + "\r\n"
    sys.stdout.buffer.write(out.encode() + b"move> ")


letters = "".join(sys.stdin.read().lower().split())
draw()
for i in range(0, len(letters) - 1, 2):
    b, way = int(letters[i]) - 1, letters[i + 1]
    while not shut(bots[b], way) and bots[b] + WAYS[way][0] not in bots:
        bots[b] += WAYS[way][0]
    draw()
    if bots[1] == goal:
        break
