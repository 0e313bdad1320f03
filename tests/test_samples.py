"""What a release wrote opens in every later one. Add to samples/, but never change a file there.

sample_contents.json says what each file, address and code held when it was released.
"""

import json
import re

import pytest

from engine.files import sources
from engine.formats.reading import NO_CHOICES
from engine.lab.grading import assignment
from engine.lab.programs import unpacking
from engine.lab.runs import recording_record
from engine.lab.timing import profile_file
from engine.lab.timing.profiles import KIT
from engine.maze import formats as maze_formats
from engine.ricochet import formats as ricochet_formats
from engine.ricochet import tiles
from engine.ricochet.formats import challenge_link, game_id, party_link
from engine.ricochet.table import record as table_record
from engine.saves.formats import Section
from nobrakes.files import resource
from tests import fuzz
from tests.contents import contents
from tests.sources import read_source
from tests.support import CLASSIC, ROOT, SAMPLES, UNMARKED_SAMPLES, played
from tests.web.stand_in import DAY, NOON, Storage, Tab

CONTENTS = json.loads((ROOT / "tests" / "sample_contents.json").read_text())
FILES = sorted(path.name for path in SAMPLES.glob("[pm]*"))
SECTIONS = json.loads((SAMPLES / "saves-export-1.json").read_text())["sections"]
ADDRESSES = [
    line for path in sorted(SAMPLES.glob("addresses-*")) for line in path.read_text().split()
]
KEYS = [line.split() for line in (SAMPLES / "keys-1.txt").read_text().splitlines()[1:]]


@pytest.mark.parametrize("name", FILES)
def test_a_file_or_link_still_opens_whole(name):
    choices = UNMARKED_SAMPLES.get(name, NO_CHOICES)
    reading = sources.read((SAMPLES / name).read_bytes(), resource, choices=choices)
    assert contents(reading.settled()) == CONTENTS[name]


@pytest.mark.parametrize("name", [name for name in FILES if re.search("-[12]", name)])
def test_what_a_version_can_hold_is_still_written_as_it_was(name):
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
    assert set(tab.saves.entries(Section.GAMES)) == {game, f"{game} address", f"{game} day"}
    if in_fog:
        tab.use("toggle", "fog")
        assert tab.stat("your best") == "88"


@pytest.mark.parametrize(
    "text", [SECTIONS["drafts"]["ricochet/table"], (SAMPLES / "table-1.json").read_text()]
)
def test_a_table_game_still_opens_whole(text):
    record, saved = json.loads(text), table_record.FORMAT.from_text(text)
    table = saved.table
    assert contents(table.attempt) == CONTENTS[record["attempt"]]
    assert [chip.square for chip in table.pile] == record["pile"]
    assert [[bid.player, bid.moves] for bid in table.bids] == record["bids"]
    assert [list(table.players), list(table.scores)] == [record["players"], record["scores"]]
    for field in ("seed", "round", "phase", "deadline", "taker"):
        assert getattr(table, field) == record[field]
    assert saved.computer.name == record["computer"]
    assert json.loads(table_record.FORMAT.as_text(saved)) == {"version": 1} | record


def test_a_table_game_of_version_2_still_opens_whole():
    text = (SAMPLES / "table-2.json").read_text().strip()
    game = table_record.FORMAT.from_text(text)
    table, (first, passed) = game.table, game.table.history
    assert contents(table.attempt) == CONTENTS[json.loads(text)["attempt"]]
    assert (table.timer_seconds, table.tie_rule, table.fewest) == (30, "earlier-bid", 8)
    assert (table.failed, game.round_began, game.has_begun) == (((1, 1),), 1798200110.5, True)
    assert (first.chip.square, first.robots) == (39, (82, 32, 106, 24, 246))
    assert (first.bid, first.fewest, passed.bid, passed.fewest) == ((1, 4), 3, None, None)
    assert table_record.FORMAT.as_text(game) == text


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_still_leads_to_its_place(address):
    tab = Tab(address)
    expected = "#/lab/teach/none" if address == "#/lab/class" else address  # It names its class.
    expected = re.sub("/friend(?!/c)", "/party", expected)  # A match is a party.
    assert (tab.history, tab.view.status.is_complaint) == ([expected], False)
    if address in CONTENTS:
        assert contents(read_source(address, resource)) == CONTENTS[address]
        assert tab.game == read_source(address, resource)


@pytest.fixture(params=["storage", "export"])
def restored(request):
    text = (SAMPLES / f"saves-{request.param}-1.json").read_text()
    tab = Tab(storage=Storage(json.loads(text) if request.param == "storage" else {}))
    if request.param == "export":
        tab.open(text)
        tab.use("dismiss")
    return tab


def test_every_saved_entry_is_still_read_and_exported(restored):
    """Games gain their addresses."""
    restored.use("export_saves")
    exported = json.loads(restored.files["nobrakes-saves.json"])
    games = exported["sections"]["games"]
    exported["sections"]["games"] = {k: v for k, v in games.items() if not k.endswith(" address")}
    assert exported == json.loads((SAMPLES / "saves-export-1.json").read_text())


def test_every_saved_entry_still_reaches_its_screen(restored):
    tab = restored
    assert (tab.stat("move"), tab.stat("your best"), tab.mode.game.can_redo) == ("7", "8", True)
    tab.visit("#/ricochet/daily")
    assert (tab.screen.subtitle, tab.stat("move"), tab.mode.game.is_won) == (
        "Fri 25 Dec · Streak: 1 day",
        "8",
        True,
    )
    tab.visit("#/ricochet/table")
    seats = [(seat.text, seat.detail, *seat.cells) for seat in tab.mode.seats]
    assert seats == [("North", "9", ""), ("Steady computer", "–", "")]
    for mode in ("ricochet/build", "maze/build"):
        tab.visit(f"#/{mode}")
        assert contents(tab.game) == CONTENTS[SECTIONS["drafts"][mode]]
    tab.visit("#/maze")
    assert (tab.mode.in_fog, tab.screen.subtitle) == (True, "In fog")
    assert tab.status.startswith("Row 13, column 3.")
    for code in SECTIONS["mazes"]:
        tab.visit("#/lab/gallery")
        tab.use("show_maze", code)
        tab.use("use_maze", tab.dialog.first_use[0].value)
        assert contents(tab.game) == CONTENTS[code]
    tab.visit("#/lab")
    options = tab.run_options()
    assert (tab.mode.program.name, options["max_steps"], options["seconds"]) == (
        "my starter",
        900,
        5,
    )
    assert tab.screen.source.text == "import API\nAPI.moveForward()\n"
    assert tab.view.storage_warning == ""
    assert SECTIONS["games"].items() <= tab.saves.entries(Section.GAMES).items()


def test_the_days_of_saved_games_still_open():
    tab = Tab(time=NOON + 3 * DAY)
    tab.open((SAMPLES / "dated-games-1.json").read_text())
    tab.use("show_games")
    assert [game.cells for game in tab.dialog.games] == [("", "26 Dec"), ("Solved", "25 Dec")]


def test_game_addresses_a_history_a_comparison_and_a_programs_id_still_open_whole():
    text, tab = (SAMPLES / "records-1.json").read_text(), Tab()
    tab.open(text)
    for section, entries in json.loads(text)["sections"].items():
        assert section == "settings" or tab.saves.entries(section) == entries
    tab.use("show_games")
    details = ["Maze · In fog · 2 moves", "Classic · From a link · 3 moves", "Classic · 1 move"]
    assert [game.detail for game in tab.dialog.games] == details
    tab.visit("#/ricochet/build")
    walls = []
    for step in ("undo", "redo", "redo"):
        tab.use(step)
        walls.append(tab.game.puzzle.board.grid.walls_in_words(0))
    assert walls == [
        "Walls above and left.",
        "Walls above, right and left.",
        "Walls above, right, below and left.",
    ]
    tab.visit("#/lab/compare")
    (cell,) = (cell for row in tab.mode.results.rows for cell in row.cells if cell.text)
    assert (tab.mode.results.columns[2].text, cell.text) == ("turner", "2000")
    assert tab.status == "Stopped after 1 of 2 runs."
    assert tab.view.storage_warning == ""


def test_a_refereed_round_still_opens_with_its_undo_and_redo():
    tab = Tab()
    tab.open((SAMPLES / "referee-1.json").read_text())
    assert tab.dialog.taken == "Imported 1 table game."
    tab.visit("#/ricochet/referee")
    puzzle = tab.game.puzzle
    assert puzzle.board == tiles.board_of((0xC, 0x5, 0xE, 0x3), barriers=True)
    assert (puzzle.robots, puzzle.goal, puzzle.turn_rule) == ((34, 77, 200, 170), (0, 49), True)
    routes = []
    for step in ("undo", "redo", "redo"):
        tab.use(step)
        routes.append(" ".join(map(str, tab.game.moves)))
    assert routes == ["", "4R", "4R 3U"]


def test_a_challenge_and_a_match_still_open_whole_and_are_written_as_they_were():
    code = (SAMPLES / "friend-challenge-1.txt").read_text().strip()
    game, name, hints = challenge = challenge_link.read(code)
    assert (game, name, hints) == (played(CLASSIC, "3R 2U 1D 2L 4D 4L 2U 2L 2D"), "North", 0)
    assert challenge_link.write(challenge) == code
    code = (SAMPLES / "friend-match-1.txt").read_text().strip()
    match = party_link.read(code)
    assert (match.grade, match.key, party_link.write(match)) == (
        0,
        "ea554be4f9a72a71",
        code,
    )
    assert [
        (side.id, side.name, [play and (len(play.moves), *play[1:]) for play in side.plays])
        for side in match.players
    ] == [
        (742579, "North", [(length, 65, 0) for length in (3, 4, 5, 4, 4)]),
        (619907, "South", [(3, 42, 1), (5, 65, 0), (0, 65, 0), None, None]),
    ]


def test_a_party_against_the_clock_still_opens_whole_and_is_written_as_it_was():
    code = (SAMPLES / "friend-party-2.txt").read_text().strip()
    party = party_link.read(code)
    assert (party.grade, party.schedule, party.key) == (1, (1798747200, 60, 20), "238aa9d933e42ee8")
    assert (game_id.write(party.puzzles[4]), party_link.write(party)) == (
        "B4A9+42+12AED35C+15",
        code,
    )
    assert [(player.id, player.name, player.renamings) for player in party.players] == [
        (90210331, "East", 0),
        (402653187, "North", 1),
        (1000000007, "Wëst", 0),
    ]
    plays = [play and (len(play.moves), *play[1:]) for play in party.players[2].plays]
    assert plays == [(8, 35, 0), None, (6, 9, 1), (6, 20, 0), (0, 0, 0)]
    rows = Tab(f"#/ricochet/party/{code}", time=1798750000).mode.rows
    assert [(row.name, row.points) for row in rows] == [("East", 8), ("North", 5), ("Wëst", 2)]


def test_a_party_that_was_saved_in_a_round_still_has_its_board_and_its_best():
    tab = Tab(time=1798747230)
    tab.open((SAMPLES / "saves-party-1.json").read_text())
    tab.visit("#/ricochet/party")
    tab.follow(tab.mode.parties[0].value)
    assert (tab.screen.subtitle, tab.stat("move"), tab.stat("your best")) == (
        "Round 1 of 5",
        "2",
        "6",
    )


def test_a_challenge_that_was_given_up_still_opens_and_is_written_as_it_was():
    code = (SAMPLES / "friend-challenge-2.txt").read_text().strip()
    challenge = challenge_link.read(code)
    assert (challenge, challenge_link.write(challenge)) == (
        (played(CLASSIC, ""), "South", 1),
        code,
    )


def test_challenges_and_an_unfinished_rated_puzzle_still_reach_their_screens():
    tab = Tab()
    tab.open((SAMPLES / "challenges-1.json").read_text())
    tab.open((SAMPLES / "friend-challenge-1.txt").read_text())
    assert tab.status == "You gave this one up. North took 9: they win it."
    tab.visit("#/ricochet/learn/3")
    tab.win(wasted=1)
    first = len(tab.game.moves)
    tab.use("restart")
    tab.win()
    tab.use("challenge")
    assert tab.dialog.text.startswith(f"I did it in {first}.")
    tab.visit("#/ricochet/endless")
    tab.use("next")
    assert tab.status.startswith("You had begun this puzzle")


@pytest.mark.parametrize("form", ["storage", "export"])
def test_a_rating_a_first_win_its_help_and_a_match_still_reach_their_screens(form):
    text = (SAMPLES / f"saves-{form}-2.json").read_text()
    tab = Tab(storage=Storage(json.loads(text) if form == "storage" else {}), time=NOON + 300)
    if form == "export":
        tab.open(text)
        tab.use("dismiss")
    sections = json.loads((SAMPLES / "saves-export-2.json").read_text())["sections"]
    assert json.loads(tab.exported())["sections"] | {"settings": sections["settings"]} == sections
    tab.visit("#/ricochet/endless/progress")
    assert (tab.stat("rating"), tab.stat("to revisit")) == ("917", "1")
    tab.visit("#/ricochet/daily")
    tab.use("share_result")
    assert " Daily 💡4\n" in tab.clipboard
    tab.use("restart")
    assert "10 moves, with 4 hints. You have since done it in 8" in tab.status
    tab.visit("#/ricochet/friend")
    tab.follow(tab.mode.parties[0].value)
    assert tab.status == "North leads. You are in place 2 of 2, with 0 points."
    assert [row.points for row in tab.mode.rows] == [3, 0]
    assert tab.view.storage_warning == ""


def test_results_on_mini_and_hard_and_a_range_still_reach_their_screen():
    tab = Tab()
    tab.open((SAMPLES / "dailies-1.json").read_text())
    tab.visit("#/ricochet/daily")
    tab.use("share_result")
    assert tab.clipboard.splitlines()[1:4] == ["🟩🟩🟩 Mini 💡1", "⬜⬜⬜ Daily", "🟩🟩🟩 Hard"]
    assert tab.stat("fewest") == "8–10"


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_damaged_samples_raise_only_our_own_error(target):
    slow = dict.fromkeys((fuzz.tables, fuzz.friends, fuzz.rushes, fuzz.lab_files, fuzz.classes), 60)
    for seed in range((slow | {fuzz.saves: 10}).get(target, 300)):
        fuzz.try_seed(target, seed)


def test_the_labs_bare_address_opens_what_the_page_shows():
    assert read_source("#/lab", resource).puzzle == Tab("#/lab").game.puzzle


def test_a_recording_still_opens_whole_and_is_written_as_it_was():
    content = (SAMPLES / "recording-1.json").read_bytes()
    runs = recording_record.read(content)
    first = runs.recording(0)
    assert (runs.program.name, runs.seed, runs.rules.options.runs) == ("sample", 7, 3)
    assert first.moves == ["moveForward", "turnRight", "moveForward"]
    assert (first.score, first.log, first.wrong_wall.place) == (5.5, "turning\n", ("sample.py", 7))
    assert recording_record.write(runs) == content


def test_an_assignment_still_opens_whole_from_its_file_and_its_link():
    content = (SAMPLES / "assignment-1.json").read_bytes()
    given = assignment.read(content)
    assert assignment.read((SAMPLES / "assignment-link-1.txt").read_bytes()) == given
    assert (given.title, given.brief, given.target, given.seed) == ("Week 3", "Go north.", 6, 1)
    assert (given.rules.options.max_steps, given.starter.files) == (500, {"go.py": b"import API\n"})
    assert (assignment.write(given), given.key) == (content, "5ed61d65861866fd")


def test_an_assignments_work_a_class_and_a_comparison_still_reach_their_screens():
    tab = Tab()
    tab.open((SAMPLES / "records-2.json").read_text())
    assert "1 comparison, 1 assignment, 1 grade sheet" in tab.dialog.taken
    tab.visit((SAMPLES / "assignment-link-1.txt").read_text().strip())
    assert (tab.status, tab.mode.rows[0].cells[0]) == ("Passed 1 of 1 maze.", "5.5")
    tab.visit("#/lab/class")
    assert [(row.label, row.mean, row.remarks[:4]) for row in tab.mode.rows] == [
        ("=cy", "2000", "Zero"),
        ("ada", "5.5", ""),
        ("bo", "5.9", ""),
        ("dee", "2000", "dee."),
    ]
    tab.visit("#/lab/compare")
    assert (tab.screen.subtitle, tab.mode.batch.done) == ("Seed 9", 2)
    assert tab.view.storage_warning == ""


def test_a_robot_a_timed_recording_and_a_timed_assignment_still_open_whole():
    text = (SAMPLES / "robot-1.toml").read_text(encoding="utf-8")
    robot = profile_file.read(text, "")
    assert robot == ("Club mouse", 180, 400, 3000.5, 1500, 3000, 600, 500, 400, 0.1, 1)
    assert profile_file.write(robot) == text
    content = (SAMPLES / "recording-2.json").read_bytes()
    runs = recording_record.read(content)
    assert (runs.rules.timing, runs.recording(0).result.score) == ((KIT, "apec"), 0.259)
    assert recording_record.write(runs) == content
    content = (SAMPLES / "assignment-2.json").read_bytes()
    given = assignment.read(content)
    assert assignment.read((SAMPLES / "addresses-5.txt").read_text().split()[-1]) == given
    assert (given.rules.timing, given.pass_mark) == ((KIT, "fastest"), (1, True))
    assert assignment.write(given) == content


def test_a_race_a_robot_and_a_timed_check_still_reach_their_screens():
    tab, (_, race, link) = Tab(), (SAMPLES / "addresses-5.txt").read_text().split()
    tab.open((SAMPLES / "records-3.json").read_text())
    assert "1 race, 1 assignment, 1 robot" in tab.dialog.taken
    tab.visit(race)
    assert (tab.screen.subtitle, tab.status) == (
        "APEC 2009 · Club mouse",
        "twice and Ann tie with 0.259 s.",
    )
    tab.visit(link)
    assert (tab.status, tab.mode.rows[0].cells[0]) == ("Passed 1 of 1 maze.", "0.938")
    assert tab.view.storage_warning == ""


def test_ieee_scores_from_when_a_run_went_on_after_a_crash_are_not_taken_for_todays():
    """`bumps` crashes on its only run, which then scored 33.083."""
    tab = Tab()
    tab.open((SAMPLES / "records-ieee-1.json").read_text())

    def run_again():
        if not tab.use("run"):  # Compare asks before it discards results.
            tab.use("confirm")
        tab.let_workers_finish()

    tab.visit("#/lab/teach/6a63e39849c63b20")
    assert {row.label.split()[-1]: row.points for row in tab.mode.rows} == {
        "once": "100",
        "bumps": "–",
    }
    run_again()
    assert [(row.label, row.points) for row in tab.reloaded().mode.rows] == [
        ("1. once", "100"),
        ("2. bumps", "0"),
    ]
    for address in ("#/lab/assignment/6a63e39849c63b20", "#/lab/compare"):
        tab.visit(address)
        assert ("Stopped after" in tab.status, "33.083" in str(tab.mode)) == (True, False)
        run_again()
        assert "Stopped after" not in tab.reloaded().status


def test_work_under_apec_2021_and_a_race_with_its_seed_and_robot_still_open():
    tab, text = Tab(), (SAMPLES / "records-apec-2021-1.json").read_text()
    tab.open(text)
    tab.visit("#/lab/teach/5d59b4b4e7f644f4")
    assert [row.mean for row in tab.mode.rows] == ["2.259", "3.092"]
    tab.visit("#/lab/compare")
    assert tab.screen.subtitle == "Seed 7 · APEC 2021 · kit"
    tab.visit("#/lab/contest/m1-aiatebqxaicabq5dkm")
    assert (tab.screen.subtitle, tab.status) == (
        "APEC 2021 · expert · Seed 7",
        "asks wins with 1.291 s.",
    )
    tab.use("choose_robot", "kit")
    assert "asks planned for another robot" in tab.status
    assert tab.view.storage_warning == ""
    content = (SAMPLES / "assignment-6.json").read_bytes()
    given = assignment.read(content)
    assert (given.rules.timing, given.revision) == ((KIT, "apec-2021"), 1)
    assert assignment.write(given) == content
    content = (SAMPLES / "recording-4.json").read_bytes()
    runs = recording_record.read(content)
    assert (runs.recording(0).result.score, recording_record.write(runs)) == (2.259, content)


def test_files_that_are_not_text_and_an_assignments_points_still_open_whole():
    content = (SAMPLES / "assignment-3.json").read_bytes()
    given = assignment.read(content)
    assert (given.points, given.starter.files["q.bin"]) == (12.5, b"\0\xff")
    assert given.starter.files["go.py"].startswith(b"# coding: cp1252\n# \xe9\n")
    assert assignment.write(given) == content
    content = (SAMPLES / "recording-3.json").read_bytes()
    runs = recording_record.read(content)
    assert (runs.program.bundle.files["q.bin"], runs.recording(0).score) == (b"\0\xff", 5.5)
    assert recording_record.write(runs) == content


@pytest.mark.parametrize(
    ("version", "main", "others"),
    [(0, "other.py", {"main.py"}), (1, "go.py", {"main.py", "q.bin"})],
)
def test_a_programs_zip_still_runs_the_file_that_was_chosen(version, main, others):
    name = f"zipped-program-{version}.zip"
    program = unpacking.unpack([(name, (SAMPLES / name).read_bytes())])
    assert (program.bundle.main, program.mains.is_in_doubt) == (main, False)
    assert program.bundle.files.keys() == {main, "API.py", *others}


def test_a_class_with_its_students_and_a_program_with_its_data_still_reach_their_screens():
    tab = Tab()
    tab.open((SAMPLES / "records-4.json").read_text())
    tab.visit("#/lab/class")
    assert [(row.label, row.points, row.remarks[:19]) for row in tab.mode.rows] == [
        ("eastbo (late)", "0", "it was cut off at t"),
        ("northada", "–", "it is not clear whe"),
        ("southcy", "0", "no file was handed "),
        ("westdee", "12.5", "left out report.pdf"),
    ]
    tab.visit("#/lab")
    assert [file.text for file in tab.mode.program.files] == ["main.py", "q.bin"]
    assert tab.view.storage_warning == ""


def test_a_corrected_assignment_still_opens_whole_and_names_its_first_version():
    content = (SAMPLES / "assignment-4.json").read_bytes()
    given = assignment.read(content)
    assert (given.id, given.revision, given.target) == ("5ed61d65861866fd", 1, 5.6)
    assert assignment.write(given) == content


def test_an_assignment_of_steps_still_opens_whole_from_its_file_and_its_link():
    content = (SAMPLES / "assignment-5.json").read_bytes()
    given = assignment.read(content)
    assert (given.steps, given.seed, given.points) == (("near-cells", "breadth-first"), 7, 20)
    assert (assignment.write(given), given.key) == (content, "b773e5d0cd4724c2")
    corrected = assignment.read((SAMPLES / "assignment-link-5.txt").read_bytes())
    assert corrected == given.corrected_to(given._replace(steps=(*given.steps, "route-back")))


def test_a_class_of_steps_and_a_students_marks_still_reach_their_screens():
    tab = Tab()
    tab.open((SAMPLES / "records-5.json").read_text())
    tab.visit("#/lab/teach/b773e5d0cd4724c2")
    assert tab.mode.summary.endswith("seed 42")
    assert [(row.label, row.points, row.remarks[:20]) for row in tab.mode.rows] == [
        ("ada", "10", "Breadth first: ZeroD"),
        ("bo", "0", "saw the model answer"),
    ]
    tab.visit("#/lab/assignment/b773e5d0cd4724c2")
    assert (tab.status, tab.view.storage_warning) == (
        "Passed 1 of 2 steps, for 10 of 20 points.",
        "",
    )


@pytest.mark.parametrize("form", ["records", "export"])
def test_a_class_with_its_hidden_maze_its_code_and_a_half_typed_correction_still_open(form):
    stored = json.loads((SAMPLES / "saves-records-1.json").read_text())
    tab = Tab("#/ricochet", Storage(records=stored if form == "records" else {}))
    if form == "export":
        tab.open((SAMPLES / "saves-export-3.json").read_text())
    assert tab.stat("move") == "1"
    tab.visit("#/lab/class/5ed61d65861866fd")
    assert [(row.label, row.scores[0].text, row.points) for row in tab.mode.rows] == [
        ("eastbo (late)", " ", "0"),
        ("northada", "5.5", "50"),
        ("southcy", " ", "0"),
        ("westdee", "5.5", "50"),
    ]
    tab.use("show_student", "northada_77")
    tab.use("watch_row", "1")
    assert (tab.screen.heading, [file.text for file in tab.mode.program.files]) == (
        "Hidden: secret 1",
        ["main.py", "q.bin"],
    )
    tab.visit("#/lab/assignment/5ed61d65861866fd/correct")
    assert (tab.run_options()["max_steps"], tab.view.storage_warning) == (77, "")
