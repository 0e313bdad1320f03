"""Runs that match mms and can be repeated, recordings, and classes."""

import csv
import io
import json
import subprocess
import sys
import urllib.request

import pytest

from engine.archives import zipped
from engine.maze.mouse import recording_record
from engine.maze.mouse.playback import Playback
from tests.command.runner import nobrakes
from tests.command.test_mouse import EASY, runs
from tests.lab_cases import CLASS, CLASS_SCORES, DASH, FOLDER, OPEN_4, case
from tests.support import ROOT, SAMPLES


@pytest.fixture
def saved(tmp_path):
    def save(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        return tmp_path / next(iter(files))

    return save


@pytest.mark.parametrize(
    ("name", "flags", "expected"),
    [
        ("laps_for_ever", ["--runs", 2], {"score": 7.1, "ended": "goal"}),
        ("waits_for_reset", ["--reset-on-arrival"], {"score": 7.5, "ended": "finished"}),
        ("paced_by_sleep", [], {"total-turns": 3}),
        ("stray_print", ["--time-limit", 1], {"ended": "time-limit"}),
        ("forged_score", [], {"score": 2000, "reached": False}),
    ],
)
def test_a_case_does_what_it_says(saved, name, flags, expected):
    _, (line,) = runs(OPEN_4, "--program", saved({"main.py": case(name)}), *flags)
    assert expected.items() <= (line | line["stats"]).items()


@pytest.mark.parametrize(
    "clock", ["time.monotonic()", "time.perf_counter_ns() / 1e9", "datetime.now().timestamp()"]
)
def test_a_skipped_sleep_advances_every_clock(saved, clock):
    source = f"import time\nfrom datetime import datetime\nt = {clock}\ntime.sleep(999)\n"
    program = saved({"main.py": f"{source}assert 999 <= {clock} - t < 1099".encode()})
    assert runs(OPEN_4, "--program", program)[1][0]["ended"] == "finished"


def test_an_api_in_a_folder_above_is_the_programs_own(saved):
    files = {"a/b/go.py": b"import API\nAPI.own()", "API.py": b"def own(): pass"}
    assert runs(OPEN_4, "--program", saved(files))[1][0]["ended"] == "finished"
    assert runs(OPEN_4, "--program", FOLDER / "api-one-folder-up.zip")[1][0]["score"] == 5.5


def test_a_seed_fixes_all_randomness_and_the_order_of_sets(saved):
    source = b"""import os, random, secrets, sys, uuid
random.seed()
print(random.random(), random.Random().random(), os.urandom(4), secrets.token_hex(4), uuid.uuid4(),
      *set("abcdefghijkl"), file=sys.stderr)"""
    program = saved({"main.py": source})
    logs = [nobrakes("mouse", OPEN_4, "--program", program, "--log", "--seed", n) for n in "001"]
    first, again, other = (log.stderr.split() for log in logs)
    assert first == again
    assert all(a != b for a, b in zip(first[1:6], other[1:6], strict=True))


def test_the_table_shows_a_score_in_full(saved):
    program = saved({"main.py": DASH.replace(b"moveForward()\n", b"moveForwardHalf(3)\n", 1)})
    assert " 2000 " in nobrakes("mouse", OPEN_4, "--program", program).stdout
    program = saved({"main.py": DASH + b"API.moveForwardHalf(3)"})
    assert " 5.75 " in nobrakes("mouse", OPEN_4, "--program", program).stdout


def playback_of(path, index=0):
    return Playback(recording_record.read(path.read_bytes()).recording(index))


def test_a_python_recording_has_the_line_and_the_log_of_each_step(saved, tmp_path):
    files = {"main.py": b"import lib.log", "lib/log.py": case("long_log"), "private.py": b""}
    runs(OPEN_4, EASY, "--program", saved(files), "--record", tmp_path / "run.json")
    playback = playback_of(tmp_path / "run.json", 1)
    assert playback.recording.run.program.files.keys() == {"main.py", "lib/log.py"}
    for step in (399, 2):
        playback.seek(step)
        assert playback.place == ("lib/log.py", 7)
        assert playback.log.splitlines()[-1].startswith(f"before step {step} ")


def test_any_command_is_recorded_with_its_drawing_and_its_end(tmp_path):
    script = "echo a >&2; echo moveForward; read r; echo setWall 0 1 n; echo b >&2; exit 3"
    runs(OPEN_4, "--run", script, "--record", tmp_path / "run.json")
    playback = playback_of(tmp_path / "run.json")
    playback.seek(1)
    assert (playback.log, playback.exchanges[-1][:2]) == ("a\n", ("moveForward", "ack"))
    recording = playback.recording
    assert (recording.ended, recording.log, recording.wrong_wall.moment.step) == (
        "error",
        "a\nb\n",
        1,
    )


@pytest.mark.delivery
def test_watch_serves_the_recording_beside_the_page():
    flags = ["--builtin", "starter", "--watch", "--no-open", "--port", "0"]
    command = [sys.executable, "-m", "nobrakes", "mouse", OPEN_4, *flags]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stderr if "http" in line).split()[4]
            home, screen = address.split("#")
            with urllib.request.urlopen(f"{home}recording.json") as response:
                (run,) = recording_record.read(response.read()).runs
        finally:
            server.terminate()
    assert screen == f"/lab/{run.maze}/recorded"


@pytest.mark.parametrize("is_zipped", [False, True])
def test_each_submission_is_graded_by_itself(saved, tmp_path, is_zipped):
    saved({"class.zip": zipped(CLASS)} | {f"class/{name}": data for name, data in CLASS.items()})
    path, sheet = tmp_path / ("class" + ".zip" * is_zipped), tmp_path / "grades.csv"
    result, lines = runs(OPEN_4, OPEN_4, "--class", path, "--csv", sheet)
    assert [(line["program"], line["score"]) for line in lines[::2]] == [*CLASS_SCORES.items()]
    assert lines[0]["error"] == "ZeroDivisionError: division by zero (=cy.py, line 3)"
    assert (result.returncode, len(lines), lines[2]["error"]) == (1, 8, None)
    assert "8 of 8 runs" in result.stderr
    assert "index.html" in result.stderr
    rows = list(csv.reader(io.StringIO(sheet.read_text("utf-8-sig"))))
    assert [row[:3] for row in rows[1:3]] == [["'=cy", "2000", "0"], ["ada", "5.5", "2"]]


def test_no_run_sees_the_files_of_another_and_a_hang_stops_nobody(saved, tmp_path):
    once = b"open('seen', 'x')\n" + DASH
    saved({"c/a.py": b"while True: pass", "c/b.py": once.decode().encode("utf-16")})
    _, lines = runs(OPEN_4, OPEN_4, "--class", tmp_path / "c", "--time-limit", 2)
    assert [line["ended"] for line in lines] == ["time-limit"] * 2 + ["finished"] * 2
    assert sorted(path.name for path in (tmp_path / "c").iterdir()) == ["a.py", "b.py"]


def test_a_submission_cannot_import_the_built_in_mice_and_classes_add_up(saved, tmp_path):
    saved({"c/a.py": b"import champion\nchampion.main()", "late/b.py": b""})
    _, lines = runs(OPEN_4, "--class", tmp_path / "c", "--class", tmp_path / "late")
    assert [line["error"][:19] for line in lines] == ["ModuleNotFoundError", "it ended without mo"]


@pytest.mark.parametrize("sample", ["assignment-1.json", "assignment-link-1.txt"])
def test_an_assignment_brings_its_mazes_limits_and_target(saved, tmp_path, sample):
    saved({"c/ada.py": DASH, "c/bo.py": b"import API\nwhile True: API.turnLeft()"})
    given = SAMPLES / sample
    given = given.read_text().strip() if "link" in sample else given
    _, lines = runs(given, EASY, "--class", tmp_path / "c")
    assert [(line["maze"], line["passed"]) for line in lines[:2]] == [("Open", True), (EASY, False)]
    assert lines[2]["stats"]["total-turns"] == 500
    assert (
        runs(given, "--program", tmp_path / "c/bo.py", "--max-steps", 7)[1][0]["stats"][
            "total-turns"
        ]
        == 7
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--class", "no-such-folder"], "cannot be read"),
        (["--program", "tests/benchmarks/native.c"], "--run"),
        (["--builtin", "starter", "--record", "mice/API.py"], "it is a program"),
        (["--class", OPEN_4], "a folder or a zip"),
        (["--class", "mice", "--record", "x"], "one program"),
        (["--builtin", "starter", "--csv", "boards"], "it is a folder"),
        (["--builtin", "starter", "--record", OPEN_4], "files to read"),
        (["--builtin", "starter", "--watch", "--max-steps", 200_001], "200,000"),
    ],
)
def test_what_cannot_work_is_refused_before_any_run(flags, cause):
    result = nobrakes("mouse", OPEN_4, *flags)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_one_programs_json_lines_are_as_they_were():
    line = json.loads(nobrakes("mouse", OPEN_4, "--builtin", "starter", "--json").stdout)
    assert [*line] == ["maze", "reached", "score", "stats", "ended"]
