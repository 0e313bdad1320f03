from functools import cache

from engine.lab.runs.race import MOST_ENTRIES
from engine.maze import contest_maze, write_maze
from tests.screens.stops import Stop, dialogs
from tests.web.stand_in import Tab

START = "#/lab/compare"
CLUB_RACE = f"#/lab/contest/{write_maze(contest_maze(8, 21), 'link')}"
SHORT_RACE = f"#/lab/contest/{write_maze(contest_maze(8, 8), 'link')}"
LONG_NAME = "Loughborough Engineering Society Mk II"
# The names of programs, mazes, robots and contests
OWN_WORDS = f"""{LONG_NAME} Team starter wall follower depth first flood fill champion racer
Heat kit expert half size APEC"""
WANDERER = """import random
from API import *
random.seed({seed})
for _ in range(300):
    if not wallLeft() and random.random() < 0.7:
        turnLeft()
    while wallFront():
        turnRight()
    moveForward()
"""


@cache
def club_saves():
    """A comparison that is two runs from its end, and a full race. CPython makes them sooner."""
    tab = Tab(START)
    mazes = [(f"Heat {n:02}", write_maze(contest_maze(8, n), "num")) for n in range(1, 17)]
    tab.use("open_files", mazes)
    tab.use("toggle_entrant", "wall-follower")
    tab.use("set_options", {"max_steps": "2000", "seconds": "30", "contest": "fastest"})
    tab.use("run")
    while tab.mode.batch.done < tab.mode.batch.total - 2:
        next(worker for worker in tab.workers if worker.jobs).do_one_job()
        tab.render()
    tab.use("stop")
    tab.visit(CLUB_RACE)
    names = [LONG_NAME, *(f"Team {number}" for number in range(2, MOST_ENTRIES + 1))]
    tab.use("open_files", [(f"{name}.py", WANDERER.format(seed=repr(name))) for name in names])
    tab.use("run")
    tab.let_workers_finish()
    return tab.exported().encode()


def import_club_saves(player):
    player.press("Open files…")
    file = {"name": "saves.json", "mimeType": "", "buffer": club_saves()}
    player.page.get_by_label("Choose a file").set_input_files(file)
    player.press("OK")


def projecting(player, name, key, status):
    if not player.is_small:
        player.press("Projector")
        player.page.get_by_label("Clock").press(key)
        player.hears(status)
        yield Stop(name, "Race")
        player.press("Leave projector")


def racing(player):
    if player.is_small:  # The laptop's race, on a whole contest maze, takes far longer.
        player.visit(SHORT_RACE)
    else:
        player.follow("Contest")
    player.sees("optimum")
    yield Stop("before a race", "Race", scrolls_on_phones=True)
    yield from dialogs(player, "Robot…", "Mice…")
    player.press("Race")
    player.hears("Racing")
    player.page.get_by_label("Clock").fill("60")
    yield Stop("a race", "Race", scrolls_on_phones=True)
    player.page.get_by_label("Clock").press("End")
    yield Stop("a winner", "Race", scrolls_on_phones=True)
    player.page.get_by_role("table").get_by_role("button", name="champion").click()
    player.sees("s went on")
    player.page.get_by_role("group", name="Where the seconds went").get_by_role(
        "button"
    ).first.click()
    yield Stop("the coach", "Race", scrolls_on_phones=True)
    yield from projecting(player, "a projector", "Home", "At the start")
    player.press("Mice…")
    for name in ("flood-fill", "champion", "racer"):
        player.page.get_by_role("dialog").get_by_role("button", name=name).click()
    player.press("Done")
    yield Stop("no mice", "Race", scrolls_on_phones=True)


def tour(player):
    yield Stop("nothing compared", scrolls_on_phones=True)
    yield from dialogs(player, "Options…")
    yield from racing(player)
    import_club_saves(player)
    player.visit(CLUB_RACE)
    player.hears("wins")
    yield Stop("a full field", "Race", scrolls_on_phones=True)
    yield from dialogs(player, "Mice…")
    yield from projecting(player, "a full projector", "End", "wins")
    player.follow("Compare")
    yield Stop("a stopped comparison", scrolls_on_phones=True)
    yield from dialogs(player, "Run all")
    player.press("Carry on")
    player.hears("Finished")
    player.press("Swap old and new")
    yield Stop("a comparison", scrolls_on_phones=True)
    player.press("What to tune…")
    player.sees("s a maze")
    yield Stop("dialog What to tune…")
    player.keys("Escape")
    player.link("Choose from your mazes").click()
    player.sees("Heat 01")
    yield Stop("a gallery of many", scrolls_on_phones=True)
