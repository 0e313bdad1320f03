from tests.screens.stops import Stop, dialogs
from tests.support import SAMPLES

START = "#/lab/compare"


def tour(player):
    player.page.get_by_role("combobox", name="Mazes").select_option("200")  # long enough to stop
    player.press("Run all")
    player.sees("Seed 001")
    player.press("Stop")
    yield Stop("comparison", scrolls_on_phones=True)
    yield from dialogs(player, "Run all")
    player.follow("Contest")
    player.upload("club.json", (SAMPLES / "recording-2.json").read_bytes())
    yield Stop("contest", scrolls_on_phones=True)
    yield from dialogs(player, "Robot…", "Mice…")
    if not player.is_small:
        player.press("Projector")
        yield Stop("projector")
