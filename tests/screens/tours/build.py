from engine.formats.archives import zipped
from engine.game import Game
from engine.maze import contest_maze, write_maze
from engine.maze.formats import link
from tests.screens.stops import Stop, dialogs
from tests.support import SAMPLES

START = "#/ricochet/build"
OWN_WORDS = "heats finals kit"  # These are the archive's folders, and the name of a robot.


def tour(player):
    yield from boards(player)
    yield from mazes(player)
    yield from previews(player)
    yield from gallery(player)


def boards(player):
    yield Stop("board", "Play it")
    yield from dialogs(player, "Set up…")
    player.press("Pick tiles")
    player.keys("ArrowUp", "Enter")
    yield Stop("tiles", "Cancel")
    player.press("Cancel")
    for tool in ("Robots", "Goal", "Barriers", "Targets"):
        player.press(tool)
        yield Stop(tool, "Play it")
    yield from dialogs(player, "Red circle")
    player.press("Best route")
    player.press("Pause")
    yield Stop("best route", "Done")
    player.press("Done")
    player.press("Text view")
    yield Stop("board as text", "Play it")
    player.press("Text view")


def mazes(player):
    player.follow("Build a maze")
    yield Stop("maze", "Play it")
    yield from dialogs(player, "Set up…")
    player.visit(f"#/maze/build/{link.write(Game.begin(contest_maze(32, seed=1)))}")
    player.press("Zoom in")
    player.press("Zoom in")
    yield Stop("large maze zoomed", "Zoom out")


def previews(player):
    player.follow("Maze")
    player.open_text((SAMPLES / "maze-one-is-open.java").read_text(), "Open a maze…")
    yield Stop("preview", "Play")
    player.open_text("######\n#S$$ #\n#    #\n######", "Open a maze…")
    player.sees("This maze needs your answer")
    yield Stop("preview with a question", "Cancel")


def gallery(player):
    files = {f"heats/{n}.txt": write_maze(contest_maze(8, n), "num").encode() for n in range(2)}
    files |= {"finals/2.txt": files["heats/0.txt"], "torn.txt": b"o--"}
    player.press("Cancel")
    player.press("Open a maze…")
    chosen = {"name": "club.zip", "mimeType": "", "buffer": zipped(files)}
    player.page.get_by_label("Choose a file").set_input_files(chosen)
    player.sees("Same as 2")
    yield Stop("gallery", "Compare on 3 mazes")
    yield from dialogs(player, "1 file did not open")
    player.page.get_by_role("searchbox").press_sequentially("heats 1")
    player.hears("1 of 3 mazes")
    player.page.get_by_role("button", name="1 heats").click()
    yield Stop("a maze of the gallery", "Play")
