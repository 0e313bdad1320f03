from tests.screens.stops import Stop, dialogs

START = "#/home"


def tour(player):
    yield Stop("home")
    yield from dialogs(player, "Menu", "How to play", "Settings", "Saved games", "Open files…")
    for section in ("Together", "Code", "Build"):
        player.follow(section)
        yield Stop(section)
