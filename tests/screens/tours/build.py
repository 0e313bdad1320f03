from tests.screens.stops import Stop, dialogs
from tests.support import SAMPLES

START = "#/ricochet/build"


def tour(player):
    yield Stop("board", "Play it")
    yield from dialogs(player, "Set up…")
    player.follow("Build a maze")
    yield Stop("maze", "Play it")
    yield from dialogs(player, "Set up…")
    player.open_text((SAMPLES / "maze-one-is-open.java").read_text(), "Open a maze…")
    yield Stop("preview", "Play")
    player.open_text("######\n#S$$ #\n#    #\n######", "Open a maze…")
    player.sees("This maze needs your answer")
    yield Stop("preview with a question", "Cancel")
