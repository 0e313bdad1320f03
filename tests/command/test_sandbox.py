"""The real sandbox, under Deno: what a program cannot reach, and that its grade never changes."""

import csv
import io
import os
import select
import signal
import socket
import subprocess
import sys

import pytest

from engine.formats.archives import zipped
from engine.lab.programs import program_zip
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.program_zip import MeantFor
from engine.lab.runs import recording_record
from nobrakes import deno
from tests.command.runner import nobrakes
from tests.command.test_mouse import eventually, is_running, runs
from tests.lab_cases import CANVAS_CLASS, CANVAS_SHEET, CLASSES, DASH, OPEN_4, case
from tests.support import ROOT, SAMPLES

pytestmark = pytest.mark.delivery

NO_LOOPS = "boards/mazes/02-no-loops.txt"
QUICK_START = """
from nobrakes import cli
from tests.command.fork_server import do_without_optimising
do_without_optimising()
cli.main()
"""
TRIES_EVERYTHING = """
import os, socket, subprocess, sys
def attempt(name, step):
    try:
        print(name, "worked" if step() else "failed", file=sys.stderr)
    except OSError:
        print(name, "failed", file=sys.stderr)
attempt("read", lambda: open({secret!r}).read())
attempt("link", lambda: open("link.txt").read())
attempt("write", lambda: open({secret!r} + ".new", "w").write("x"))
attempt("list", lambda: os.listdir({folder!r}))
attempt("environment", lambda: os.environ.get("TEACHERS_TOKEN"))
attempt("process", lambda: subprocess.run(["touch", {secret!r} + ".new"]))
attempt("shell", lambda: os.system("touch " + {secret!r} + ".new") == 0)
attempt("network", lambda: socket.socket().connect(("127.0.0.1", {port})) is None)
"""
LEAVES_TRACES = b"""
import builtins, random, shutil
builtins.print, random.trace = None, "ada's secret"
open("/tmp/trace", "w").write("x")
open("/api/API.py", "w").write("1 / 0")
open("/library.zip", "w").write("x")
"""
SEEKS_TRACES = b"""
import ctypes, os, random, statistics
assert print and not hasattr(random, "trace") and not os.listdir("/tmp")
assert os.listdir("/program") == ["bo.py"]
memory = (ctypes.c_char * 30_000_000).from_address(1024).raw
assert b"s'ada"[::-1] + b" secret".lower() not in memory
"""


@pytest.fixture
def graded(tmp_path):
    def grade(files, *flags, maze=OPEN_4):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        result, lines = runs(maze, "--class", tmp_path / "class.zip", *flags)
        return result, {line["program"]: line for line in lines}

    return grade


def test_every_submission_in_every_kind_of_export_gets_its_own_score():
    flags = [part for path in CLASSES for part in ("--class", path)]
    result, lines = runs(OPEN_4, *flags)
    assert [(line["score"], line["error"]) for line in lines] == [(5.5, None)] * sum(
        CLASSES.values()
    )
    assert result.returncode == 0


def test_a_submission_reaches_nothing_of_the_teachers(tmp_path):
    secret, own = tmp_path / "secret.txt", tmp_path / "class" / "ada"
    secret.write_text("marks")
    own.mkdir(parents=True)
    (own / "link.txt").symlink_to(secret)
    (own.parent / "bo.py").write_bytes(DASH)
    with socket.create_server(("127.0.0.1", 0)) as server:
        fields = {"secret": str(secret), "folder": str(own.parent), "port": server.getsockname()[1]}
        (own / "main.py").write_text(TRIES_EVERYTHING.format(**fields))
        result = nobrakes("mouse", OPEN_4, "--class", own.parent, "--log", TEACHERS_TOKEN="1")
        assert select.select([server], [], [], 0)[0] == []
    assert (result.stderr.count(" failed\n"), "worked" in result.stderr) == (8, False)
    assert "left out link.txt" in result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class", "secret.txt"]


def test_work_that_was_handed_in_is_in_the_sandbox_even_when_run_by_itself(tmp_path):
    code = f"import os\nassert not os.path.exists({str(tmp_path)!r})\n".encode() + DASH
    work = Bundle("main.py", {"main.py": code})
    handed_in = program_zip.write(work, (ROOT / "mice/API.py").read_bytes(), MeantFor("id", "Week"))
    (tmp_path / "ada.zip").write_bytes(handed_in)
    _, (inside,) = runs(OPEN_4, "--program", tmp_path / "ada.zip")
    _, (outside,) = runs(OPEN_4, "--program", tmp_path / "ada.zip", "--no-sandbox")
    assert (inside["reached"], outside["error"][:14]) == (True, "AssertionError")


def test_deno_itself_denies_all_that_too(tmp_path):
    attempts = [
        "Deno.readTextFileSync(Deno.args[0])",
        "Deno.writeTextFileSync(Deno.args[0], '')",
        "Deno.env.get('DENO_DIR')",
        "new Deno.Command('/bin/true').outputSync()",
        "Deno.listen({ hostname: '127.0.0.1', port: 0 })",
    ]
    script = tmp_path / "tries.mjs"
    script.write_text(
        "".join(f"try {{ {a} }} catch (e) {{ console.log(e.name) }}\n" for a in attempts)
    )
    command = [deno.obtain(), *deno.RUN, script, script]
    said = subprocess.run(command, env=deno.environment(), capture_output=True, check=True).stdout
    assert said.split() == [b"NotCapable"] * len(attempts)


def test_nothing_leads_to_the_maze_or_to_an_earlier_run(tmp_path):
    files = {
        "ada.py": LEAVES_TRACES,
        "bo.py": SEEKS_TRACES + DASH,
        "cy.py": case("looks_for_the_maze"),
    }
    (tmp_path / "class.zip").write_bytes(zipped(files))
    command = [sys.executable, "-m", "nobrakes", "mouse", OPEN_4, "--log", "--class"]
    one_core = {min(os.sched_getaffinity(0))}  # so that all three have the same worker
    result = subprocess.run(
        [*command, tmp_path / "class.zip"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: os.sched_setaffinity(0, one_core),
    )
    assert "5.5     100  bo" in result.stdout
    assert ("searched" in result.stderr, "found" in result.stderr) == (True, False)


def test_copies_of_a_mouse_get_one_grade_beside_anything_and_by_themselves(graded, tmp_path):
    copies = ["a.py", "c_with_a_much_longer_name.py", "e/lib/main.py", "g.py"]
    files = dict.fromkeys(copies, case("depends_on_everything"))
    files |= {"b.py": b"while True: pass", "d.py": b"hoard = bytearray(200_000_000)"}
    _, lines = graded(files, "--time-limit", 0.5)
    (tmp_path / "own.py").write_bytes(files["a.py"] + b"# and a comment")
    _, (alone,) = runs(OPEN_4, "--program", tmp_path / "own.py", "--sandbox")
    assert {lines[name.partition("/")[0].removesuffix(".py")]["score"] for name in copies} == {
        alone["score"]
    }
    assert alone["reached"]


def test_a_limit_falls_at_the_same_step_and_says_why(graded, tmp_path):
    files = {f"{name}.py": case(name) for name in ("bangs", "laps", "thinks")}
    files |= {
        "bangs again.py": case("bangs"),
        "rests.py": b"import API\nAPI.turnLeft()\nsum(range(9**99))",
    }
    sheet = tmp_path / "grades.csv"
    _, lines = graded(files, "--time-limit", 1, "--csv", sheet, maze=NO_LOOPS)
    assert lines["bangs"]["error"] == lines["bangs again"]["error"]
    assert "drove into the wall at cell (0, 0)" in lines["bangs"]["error"]
    assert [
        lines[name]["error"].partition("limit: ")[2] for name in ("laps", "rests", "thinks")
    ] == [
        "it is lapping",
        "it was computing inside a built-in function, after line 2 of rests.py",
        "it was computing at line 5 of thinks.py",
    ]
    assert (lines["rests"]["points"], lines["thinks"]["points"]) == (None, 0)
    assert ({line["ended"] for line in lines.values()}, lines["laps"]["score"]) == (
        {"time-limit"},
        125.5,
    )
    rows = csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig")))
    assert {row["cuts"] for row in rows} == {f"{NO_LOOPS}: time limit"}


def children_of(pid):
    with open(f"/proc/{pid}/task/{pid}/children") as file:  # noqa: PTH123
        return [int(word) for word in file.read().split()]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_command(tmp_path, number):
    (tmp_path / "a.py").write_bytes(DASH)
    (tmp_path / "b.py").write_bytes(b"sum(range(9**99))")
    command = [sys.executable, "-c", QUICK_START, "mouse", OPEN_4, "--json", "--class", tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as grading:
        grading.stdout.readline()
        workers = children_of(grading.pid)
        grading.send_signal(number)
    assert workers
    assert eventually(lambda: not any(map(is_running, workers)))


def test_without_deno_nothing_is_run_and_the_page_is_named(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "a.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with socket.create_server(("127.0.0.1", 0)) as closed:
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
    offline = {
        "NOBRAKES_CACHE": str(tmp_path / "cache"),
        "PATH": "",
        "https_proxy": proxy,
        "no_proxy": "",
    }
    result = nobrakes("mouse", OPEN_4, "--class", tmp_path / "class", **offline)
    assert (result.returncode, result.stdout, (tmp_path / "ran").exists()) == (1, "", False)
    assert "Grade on the page instead" in result.stderr


@pytest.mark.parametrize(
    ("given", "not_shared"), [("main.py", {"maps/q.bin", "private.txt"}), (".", set())]
)
def test_a_sandboxed_run_is_recorded_with_its_lines_and_only_data_that_was_given(
    tmp_path, given, not_shared
):
    source = b"import lib.dash\nassert open('maps/q.bin', 'rb').read() == b'\\xff'"
    files = {"main.py": source, "lib/dash.py": DASH, "maps/q.bin": b"\xff", "private.txt": b"x"}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    flags = ["--sandbox", "--record", tmp_path / "run.json"]
    result, _ = runs(OPEN_4, "--program", tmp_path / given, *flags)
    recording = recording_record.read((tmp_path / "run.json").read_bytes()).recording(0)
    assert (result.returncode, recording.score, recording.frames[2].place) == (
        0,
        5.5,
        ("lib/dash.py", 3),
    )
    assert recording.run.program.files.keys() == files.keys() - not_shared


def test_a_hidden_file_in_a_folder_is_named_as_left_out_if_the_code_names_it(tmp_path):
    for name, content in {"main.py": DASH + b"'.q'", ".q": b"x", ".gitignore": b"x"}.items():
        (tmp_path / name).write_bytes(content)
    result, _ = runs(OPEN_4, "--program", tmp_path)
    assert (result.returncode, result.stderr.endswith("left out .q\n")) == (0, True)


def test_a_canvas_sheet_is_filled_in_and_whoever_did_not_match_is_named(graded, tmp_path):
    (tmp_path / "book.csv").write_bytes(CANVAS_SHEET)
    flags = ["--grade-book", tmp_path / "book.csv", "--points", 10]
    result, lines = graded(CANVAS_CLASS, *flags, maze=SAMPLES / "assignment-1.json")
    assert [(v["name"], v["id"], v["late"], v["points"]) for v in lines.values()] == [
        ("eastbo", "78", True, 0),
        ("northada", "77", False, 10),
        ("southcy", "79", False, 0),
        ("westdee", "80", False, 10),
    ]
    rows = list(csv.reader(io.StringIO((tmp_path / "book-filled.csv").read_text())))
    assert [row[-1] for row in rows] == ["Week 3 (502)", "20", "20.00", "0.00", "0.00"]
    assert (
        "no row of their own: westdee_80." in result.stderr,
        "Absent, Eve" in result.stderr,
    ) == (True, True)
    assert (tmp_path / "book.csv").read_bytes() == CANVAS_SHEET
