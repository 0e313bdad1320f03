"""What a release wrote opens in every later one. Add to samples/, but never change a file there."""

import json

import pytest

from engine.maze import Maze
from engine.ricochet import solve
from engine.sources import read_source
from nobrakes.files import resource
from tests import fuzz
from tests.app.stand_in import Storage, Tab
from tests.fuzz import SAMPLES

# Each file's fewest moves, and how many have been played in it.
GAMES = {
    "puzzle-link-1.txt": (4, 2),
    "puzzle-link-1-lettered.txt": (8, 0),
    "puzzle-link-1-custom.txt": (3, 0),
    "puzzle-file-1.txt": (4, 2),
    "puzzle-board.txt": (4, 0),
    "puzzle-id.txt": (4, 0),
    "puzzle-dump.txt": (4, 0),
    "maze-link-1.txt": (34, 3),
    "maze-link-1-blocks.txt": (46, 0),
    "maze-drawing.txt": (34, 0),
    "maze-narrow.txt": (34, 0),
    "maze-num.txt": (34, 0),
    "maze-binary.maz": (34, 0),
    "maze-c-array.txt": (34, 0),
    "maze-blocks.txt": (68, 0),
    "maze-python-list.txt": (2, 0),
    "maze-screen.txt": (46, 0),
}


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("[pm]*")))
def test_a_file_or_link_still_opens(name):
    game = read_source((SAMPLES / name).read_bytes(), resource)
    fewest = (
        game.puzzle.fewest_steps if isinstance(game.puzzle, Maze) else solve(game.puzzle).at_least
    )
    assert (fewest, len(game.moves)) == GAMES[name]


@pytest.mark.parametrize("address", (SAMPLES / "addresses-1.txt").read_text().split())
def test_an_address_still_leads_to_its_place(address):
    tab = Tab(address)
    assert (tab.history, tab.panel["complaint"]) == ([address], False)


@pytest.mark.parametrize("how", ["storage", "export"])
def test_saves_still_open_whole(how):
    text = (SAMPLES / f"saves-{how}-1.json").read_text()
    tab = Tab(storage=Storage(json.loads(text) if how == "storage" else {}))
    if how == "export":
        tab.open(text)
    assert (tab.stat("moves"), tab.stat("your best"), tab.panel["can_redo"]) == ("7", "8", True)
    for address, name, value in (
        ("#/ricochet/daily", "streak", "Streak: 1 day"),
        ("#/ricochet/table", "end_bidding", "End bidding now"),
        ("#/ricochet/build", "title", "Draft"),
        ("#/maze", "title", "Row 13, column 3"),
        ("#/maze/build", "title", "Room"),
        ("#/lab", "source", "import API\nAPI.moveForward()\n"),
        ("#/lab", "max_steps", "900"),
    ):
        tab.visit(address)
        assert tab.panel[name] == value
    assert tab.panel["storage_warning"] == ""


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_damaged_samples_raise_only_our_own_error(target):
    for seed in range(10 if target is fuzz.saves else 300):
        fuzz.try_seed(target, seed)


@pytest.mark.parametrize("address", ["#/ricochet", "#/maze", "#/lab", "#/ricochet/learn/block"])
def test_an_address_without_a_code_opens_what_the_page_shows(address):
    assert read_source(address, resource).puzzle == Tab(address).app.screen.shared().puzzle
