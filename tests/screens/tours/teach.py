from engine.formats.archives import zipped
from engine.lab.grading import assignment
from engine.lab.programs import built_in
from engine.lab.runs.courses import MazeSet
from engine.seeded_random import SeededRandom
from nobrakes.files import resource
from tests.lab_cases import CANVAS_SHEET, DASH
from tests.screens.stops import Stop, dialogs
from tests.step_cases import BREADTH, NEAR, STEP_CLASS
from tests.support import SAMPLES

START = "#/lab/teach"
# The assignments' titles, the names of programs and students, and Python's own errors
OWN_WORDS = """Week speedruns BFS starter wall follower depth first flood fill champion racer
northada eastbo southcy westdee North East South Absent Ada Bo Cy Eve Canvas
SyntaxError was never closed MouseCrashedError"""
MAZES = ("First steps", "No loops", "Small contest", "Small and twisty")


def submissions():
    """A Canvas export, in which some pass, some are slow, and some go wrong."""
    files = {
        "student1026_1026_9001_main.py": b"import API\nAPI.moveForward(",
        "student1051_LATE_1051_9002_main.py": DASH,
    }
    mice = {1042: "flood-fill", 1017: "depth-first", 1033: "starter", 1008: "wall-follower"}
    for number, mouse in mice.items():
        code = {name: resource(f"mice/{name}") for name in built_in.files_of(mouse)}
        files[f"student{number}_{number}_9003_mouse.zip"] = zipped(code)
    return zipped(files)


def from_another_teacher():
    given = assignment.read((SAMPLES / "assignment-1.json").read_bytes())._replace(
        title="Week 4: speedruns",
        brief="Explore until you know the shortest route, then drive it without a wasted turn.",
        courses=MazeSet.GRADED.courses({}, resource, SeededRandom(1))[2:8],
        target=150,
    )
    return assignment.write(given).decode()


def setting(player):
    yield Stop("welcome", scrolls_on_phones=True)
    player.link("New assignment").click()
    yield Stop("a new assignment", "Create", scrolls_on_phones=True)
    player.page.get_by_label("Title").fill("Week 3: flood fill")
    for maze in MAZES:
        player.button(maze).click()
    player.page.get_by_label("Target score").fill("135")
    player.page.get_by_label("Instructions").fill("Find the centre, then find it again faster.")
    player.press("Options…")
    player.page.get_by_label("Step limit").fill("400")
    player.press("Apply")
    player.press("Create")
    player.hears("It is saved")
    yield Stop("awaiting work", scrolls_on_phones=True)
    yield from dialogs(player, "Share…")


def grading(player):
    hidden = resource("boards/mazes/05-club-night.txt")
    files = {"class.zip": submissions(), "Club night": hidden}
    chosen = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    player.page.get_by_label("Add work…").set_input_files(chosen)
    player.hears("Added 6 submissions")
    player.press("Grade")
    player.hears("Graded 6 submissions")
    player.press("Points of 100")
    player.press("Points of 100")
    yield Stop("a graded class", scrolls_on_phones=True)
    yield from dialogs(player, "student1033", "Hidden mazes…", "Export…", "Menu")
    player.press("Edit…")
    yield Stop("a correction", scrolls_on_phones=True)
    player.press("Cancel")


def homework(player):
    player.press("Share…")
    player.link("See what students see").click()
    player.press("Check")
    player.hears("Passed")
    yield Stop("what students see", scrolls_on_phones=True)
    player.open_text(from_another_teacher(), "Open yours…")
    player.sees("Week 4")
    yield Stop("homework", scrolls_on_phones=True)
    yield from dialogs(player, "Hand in…")
    player.reach(player.link("All assignments")).click()
    yield Stop("all homework", scrolls_on_phones=True)


def steps(player):
    player.visit(START)
    player.link("New assignment").click()
    player.page.get_by_label("Title").fill("Week 5: BFS")
    for choice in ("Course steps", NEAR.title, BREADTH.title):
        player.press(choice)
    yield Stop("setting steps", "Create", scrolls_on_phones=True)
    player.press("Create")
    work = {"name": "class.zip", "mimeType": "text/plain", "buffer": zipped(STEP_CLASS)}
    player.page.get_by_label("Add work…").set_input_files([work])
    player.hears("Added 4 submissions")
    player.press("Grade")
    player.hears("Graded 4 submissions")
    yield Stop("a class of steps", scrolls_on_phones=True)
    yield from dialogs(player, "westdee", "Hidden cases…")
    player.press("Export…")
    sheet = CANVAS_SHEET.replace(b"Week 3", b"Week 5: BFS")
    book = {"name": "book.csv", "mimeType": "text/csv", "buffer": sheet}
    player.page.get_by_label("Canvas or Moodle…").set_input_files(book)
    player.sees("Absent, Eve")
    yield Stop("a filled grade book")
    player.keys("Escape")
    player.press("Share…")
    player.link("See what students see").click()
    player.press("Check")
    player.hears("Passed")
    yield Stop("homework of steps", scrolls_on_phones=True)


def tour(player):
    yield from setting(player)
    yield from grading(player)
    yield from homework(player)
    yield from steps(player)
    player.page.goto(f"{player.home}{START}/none")
    player.sees("Drop your class’s work here")
    yield Stop("no assignment", scrolls_on_phones=True)
