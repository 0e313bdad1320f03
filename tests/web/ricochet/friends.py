"""Steps that the tests of challenges and parties share."""

import pytest

from tests.web.stand_in import HOME, Tab

PARTY = "#/ricochet/party"
either_way = pytest.mark.parametrize("home", [HOME, ""])


def sent(tab, button, name=""):
    tab.use(button)
    tab.use("sign_as", name)
    tab.use("copy")
    tab.use("dismiss")
    return tab.clipboard


def challenged(home=HOME):
    sender, receiver = Tab(home=home), Tab(home=home, seed=2)
    sender.type("3R 2U 1D 2L 4D 4L 2U 2L 2D")
    sender.let_workers_finish()
    receiver.open(message := sent(sender, "challenge", "North"))
    return message, receiver


def started(home=HOME, grade=0, seconds=0, rounds=5, **options):
    """Returns the host's tab. With no `seconds`, the party has no clock."""
    tab = Tab(PARTY, home=home, **options)
    tab.use("choose_party_grade", str(grade))
    tab.use("choose_rounds", str(rounds))
    tab.use("choose_round_length", str(seconds))
    tab.use("new_party")
    return tab


def invitation(tab):
    tab.use("invite")
    tab.use("copy")
    tab.use("dismiss")
    return tab.clipboard


def table(tab):
    return [(row.place, row.name, row.points) for row in tab.mode.rows]


def play_five(tab, wasted=(0,) * 5):
    """None gives up. Returns the puzzles."""
    puzzles = []
    for moves in wasted:
        tab.use("next")
        puzzles.append(tab.game.puzzle)
        tab.wait(65)
        if moves is None:
            tab.use("give_up")
            tab.use("confirm")
        else:
            tab.win(wasted=moves)
    tab.use("next")
    return puzzles
