import json

from playwright.sync_api import expect

from tests.screens.stops import Stop, dialogs
from tests.support import SAMPLES

START = "#/lab"
# The names of programs, of the starter's variables, of robots and of contests
OWN_WORDS = """starter wall follower depth first flood fill champion racer sample new mouse
Whitmore Academy Leeds Java setWall
main heading visits choices turns dx dy seen STEPS SENSORS wallFront wallRight wallBack wallLeft
kit expert half size APEC"""
JAVA = b'class Main { public static void main(String[] a) { System.out.println("moveForward"); } }'


def tour(player):
    yield from a_run(player)
    yield from the_programs(player)
    yield from mistakes(player)
    yield from in_cpp(player)
    recording = json.loads((SAMPLES / "recording-1.json").read_text())
    player.upload("run.json", json.dumps(recording).encode(), hears="scoring")
    player.press("First wrong wall at step 2")
    yield Stop("a recording")
    recording["program"] |= {"main": "", "files": {}}
    player.upload("run.json", json.dumps(recording).encode(), hears="scoring")
    if player.is_small:
        player.press("Details")
    yield Stop("a recording with no code")
    player.upload("Main.java", JAVA, hears="")
    yield Stop("another language", "Copy")


def a_run(player):
    player.sees("import API")
    yield Stop("before a run", "Run")
    player.press("Run")
    player.hears("Reached the goal")
    player.page.get_by_label("Step", exact=True).fill("60")
    player.press("Heat map")
    if player.is_small:
        yield Stop("the maze", "Step")
        player.press("Code")
        yield Stop("the code", "Run")
        player.press("Details")
    player.page.get_by_role("button", name="visits").click()
    yield Stop("in a run", "Step")
    player.press("Statistics")
    yield Stop("statistics")
    if not player.is_small:
        player.press("Fold the panes")
        yield Stop("folded")
        player.press("Output")
    yield from dialogs(player, "Options…")


def the_programs(player):
    player.choose_program("racer")
    player.show_programs()
    player.press("Rename the program")
    player.page.get_by_label("Name", exact=True).fill("Whitmore Academy’s racer, Leeds 2027")
    yield Stop("renaming a program", "Rename")
    player.keys("Enter")
    yield Stop("programs")
    player.button("Rename").first.click()
    yield Stop("renaming a file", "Rename")
    player.press("Back to the programs")
    player.press("New file")
    player.page.keyboard.type("plans/a_second_opinion.py")
    yield Stop("a new file", "Create")
    player.keys("Enter")
    yield Stop("many files", "Run")


def mistakes(player):
    page = player.page
    player.show_programs()
    player.press("Python")
    expect(page.get_by_role("textbox", name="Program")).to_be_focused()
    page.keyboard.type("API.wall")
    expect(page.get_by_role("listbox", name="Completions")).to_be_visible()
    yield Stop("suggestions")
    page.keyboard.type("Left(1 2)")
    player.sees("Perhaps you forgot a comma?")
    yield Stop("a mistake", "Run")
    player.keys("Shift+Home")
    page.keyboard.type("API.moveForward()")
    player.keys("Control+Enter")
    player.hears("error in main.py")
    yield Stop("an exception", "Run")


def in_cpp(player):
    player.show_programs()
    player.press("C++")
    player.page.get_by_text("bool isWall(").click()
    player.keys("End", "Enter")
    player.page.keyboard.type("API::set")
    player.sees("Colour a cell by a letter")
    yield Stop("C++", "Run")
