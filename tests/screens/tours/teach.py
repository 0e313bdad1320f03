from engine.formats.archives import zipped
from tests.lab_cases import CLASS
from tests.screens.stops import Stop, dialogs
from tests.support import SAMPLES

START = "#/lab/assignment"


def tour(player):
    yield Stop("assignments")
    player.page.get_by_text("Set an assignment", exact=True).click()
    yield Stop("setting an assignment", scrolls_on_phones=True)
    player.open_text((SAMPLES / "assignment-1.json").read_text(), "Open files…")
    yield Stop("an assignment", scrolls_on_phones=True)
    yield from dialogs(player, "Hand in…")
    player.press("Grade a class")
    player.upload("class.zip", zipped(CLASS), hears="Added")
    yield Stop("a class", scrolls_on_phones=True)
    yield from dialogs(player, "ada", "Hidden mazes…")
