"""What a release wrote opens in every later one. Add to samples/, but never change a file there.

sample_contents.json says what each file, address and code held when it was released.
"""

import json

import pytest

from engine.maze import formats as maze_formats
from engine.ricochet import formats as ricochet_formats
from engine.ricochet import table_record
from engine.sources import read_source
from nobrakes.files import resource
from tests import fuzz
from tests.app.stand_in import Storage, Tab
from tests.contents import contents
from tests.fuzz import SAMPLES
from tests.support import ROOT
from web.app.save_formats import Section

CONTENTS = json.loads((ROOT / "tests" / "sample_contents.json").read_text())
FILES = sorted(path.name for path in SAMPLES.glob("[pm]*"))
SECTIONS = json.loads((SAMPLES / "saves-export-1.json").read_text())["sections"]
KEYS = [line.split() for line in (SAMPLES / "keys-1.txt").read_text().splitlines()[1:]]


@pytest.mark.parametrize("name", FILES)
def test_a_file_or_link_still_opens_whole(name):
    assert contents(read_source((SAMPLES / name).read_bytes(), resource)) == CONTENTS[name]


@pytest.mark.parametrize("name", [name for name in FILES if "-1" in name])
def test_what_version_1_can_hold_is_still_written_as_it_was(name):
    text = (SAMPLES / name).read_text().strip()
    formats = maze_formats if name.startswith("maze") else ricochet_formats
    assert (
        formats.write_game(formats.read_game(text), "link" if "link" in name else "puzzle") == text
    )


@pytest.mark.parametrize("row", KEYS, ids=lambda row: row[0][:40])
def test_a_puzzle_still_finds_its_best_and_its_game(row):
    address, best, game, *in_fog = row
    bests = json.dumps({"version": 1, "entries": {best: "77"} | dict.fromkeys(in_fog, "88")})
    tab = Tab(address, Storage({"nobrakes/bests": bests}))
    assert tab.stat("your best") == "77"
    tab.keys("arrowup", "arrowdown", "arrowright")
    assert list(json.loads(tab.storage["nobrakes/games"])["entries"]) == [game]
    if in_fog:
        tab.act("toggle_fog")
        assert tab.stat("your best") == "88"


@pytest.mark.parametrize(
    "text", [SECTIONS["drafts"]["ricochet/table"], (SAMPLES / "table-1.json").read_text()]
)
def test_a_table_game_still_opens_whole(text):
    record, saved = json.loads(text), table_record.read(text)
    table = saved.table
    assert contents(table.attempt) == CONTENTS[record["attempt"]]
    assert [chip.square for chip in table.pile] == record["pile"]
    assert [[bid.player, bid.moves] for bid in table.bids] == record["bids"]
    assert [list(table.players), list(table.scores)] == [record["players"], record["scores"]]
    for field in ("seed", "round", "phase", "deadline", "taker"):
        assert getattr(table, field) == record[field]
    assert saved.computer.name == record["computer"]
    assert json.loads(table_record.write(saved)) == {"version": 1} | record


@pytest.mark.parametrize("address", (SAMPLES / "addresses-1.txt").read_text().split())
def test_an_address_still_leads_to_its_place(address):
    tab = Tab(address)
    assert (tab.history, tab.panel["complaint"]) == ([address], False)
    if address in CONTENTS:
        assert contents(read_source(address, resource)) == CONTENTS[address]
        assert tab.app.screen.shared() == read_source(address, resource)


@pytest.fixture(params=["storage", "export"])
def restored(request):
    text = (SAMPLES / f"saves-{request.param}-1.json").read_text()
    tab = Tab(storage=Storage(json.loads(text) if request.param == "storage" else {}))
    if request.param == "export":
        tab.open(text)
    return tab


def test_every_saved_entry_is_still_read_and_exported(restored):
    assert {section: restored.app.shell.saves.entries(section) for section in SECTIONS} == SECTIONS
    restored.act("export_saves")
    exported = json.loads(restored.files["nobrakes-saves.json"])
    assert exported == json.loads((SAMPLES / "saves-export-1.json").read_text())


def test_every_saved_entry_still_reaches_its_screen(restored):
    tab = restored
    assert (tab.stat("moves"), tab.stat("your best"), tab.panel["can_redo"]) == ("7", "8", True)
    tab.visit("#/ricochet/daily")
    assert (tab.panel["streak"], tab.stat("moves"), tab.panel["won"]) == (
        "Streak: 1 day",
        "8",
        True,
    )
    tab.visit("#/ricochet/table")
    seats = [(seat.text, *seat.cells) for seat in tab.panel["seats"]]
    assert seats == [("North", "9", "0"), ("Steady computer", "–", "0")]
    for mode in ("ricochet/build", "maze/build"):
        tab.visit(f"#/{mode}")
        assert contents(tab.app.screen.shared()) == CONTENTS[SECTIONS["drafts"][mode]]
    tab.visit("#/maze")
    assert (tab.panel["fog"], tab.panel["title"]) == (True, "Row 13, column 3")
    for code in SECTIONS["mazes"]:
        tab.act("kept_maze", {"code": code})
        assert contents(tab.game) == CONTENTS[code]
    tab.visit("#/lab")
    assert [tab.panel[name] for name in ("program_name", "source", "max_steps", "seconds")] == [
        "my starter",
        "import API\nAPI.moveForward()\n",
        "900",
        "5",
    ]
    assert tab.panel["storage_warning"] == ""
    assert SECTIONS["games"].items() <= tab.app.shell.saves.entries(Section.GAMES).items()


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_damaged_samples_raise_only_our_own_error(target):
    for seed in range(10 if target is fuzz.saves else 300):
        fuzz.try_seed(target, seed)


def test_the_labs_bare_address_opens_what_the_page_shows():
    assert read_source("#/lab", resource).puzzle == Tab("#/lab").app.screen.shared().puzzle
