from tests.screens.stops import Stop, dialogs

START = "#/lab"


def tour(player):
    yield Stop("before a run", scrolls_on_phones=True)
    player.press("Run")
    player.hears("Reached the goal")
    player.page.get_by_label("Step", exact=True).fill("20")
    player.page.get_by_role("button", name="visits").click()
    player.page.get_by_text("statistics").click()
    yield Stop("in a run", scrolls_on_phones=True)
    yield from dialogs(player, "Program…", "Options…")
