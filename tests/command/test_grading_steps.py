"""`nobrakes mouse` with an assignment of the course's steps."""

import csv
import io
import json
import signal
import time

import pytest

from engine.formats.archives import zipped
from engine.lab.runs.protocol import Accepted
from engine.wire import Crashed
from nobrakes import cli
from nobrakes.mouse import deno_machine
from tests.command.runner import nobrakes
from tests.lab_cases import CANVAS_SHEET, OPEN_4
from tests.step_cases import BREADTH, HALF_RIGHT, NEAR, STEP_CLASS
from tests.support import SAMPLES
from tests.web.lab.test_set_steps import with_work
from tests.web.lab.test_teaching import finish
from tests.web.stand_in import Worker

WEEK_5 = SAMPLES / "assignment-5.json"


class StandInMachine:
    now = staticmethod(time.monotonic)

    def __init__(self, _cores):
        self.cores, self._workers = 1, []

    def start_worker(self, listener, kind):
        self._workers.append(Worker(listener, kind))
        return self._workers[-1]

    def listen(self, _seconds):
        next(each for each in self._workers if each.is_alive and each.jobs).do_one_job()


@pytest.fixture
def mouse(monkeypatch, capsys):
    monkeypatch.setattr(deno_machine, "DenoMachine", StandInMachine)
    usual = signal.getsignal(signal.SIGTERM)  # The command sets a handler of its own.

    def run(*arguments):
        status = cli.main(["mouse", str(WEEK_5), *map(str, arguments)])
        return status, *capsys.readouterr()

    yield run
    signal.signal(signal.SIGTERM, usual)


def folder(path, files):
    for name, code in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(code)
    return path


@pytest.mark.delivery
def test_the_real_sandbox_gives_the_pages_sheet(tmp_path):
    (work := tmp_path / "all.zip").write_bytes(zipped(STEP_CLASS))
    (book := tmp_path / "book.csv").write_bytes(CANVAS_SHEET.replace(b"Week 3", b"Week 5"))
    flags = "--class", work, "--csv", tmp_path / "grades.csv", "--grade-book", book, "--seed", 42
    result = nobrakes("mouse", WEEK_5, *flags)
    tab = with_work(STEP_CLASS)
    tab.use("show_hidden_cases")
    tab.use("set_seed", {"seed": "42"})
    tab.use("dismiss")
    finish(tab)
    tab.use("download")
    assert result.returncode == 1, result.stderr
    assert (tmp_path / "grades.csv").read_bytes() == tab.files["Week 5 grades.csv"]
    assert b'"North, Ada",77,an,A,20' in (tmp_path / "book-filled.csv").read_bytes()


def test_one_students_folder_has_a_line_of_json_for_each_step(mouse, tmp_path):
    work = folder(tmp_path, {"near_cells.py": NEAR.answer, "Breadth-First.py": HALF_RIGHT})
    status, out, _ = mouse("--program", work, "--json", "--seed", 0, "--points", 2)
    near, breadth = map(json.loads, out.splitlines())
    assert (status, near["step"], near["passed"], near["seed"]) == (1, "near-cells", True, 0)
    assert (breadth["main"], breadth["out_of"]) == ("Breadth-First.py", 2)
    assert 1 < breadth["points"] == round(1 + breadth["share"], 2) < 2
    assert all(check["message"] for check in breadth["checks"] if not check["passed"])


def test_a_file_in_doubt_has_no_points_until_main_names_it(mouse, tmp_path):
    files = {
        "near_cells.py": NEAR.answer,
        "breadth_first.py": "",
        "breadth_first-1.py": BREADTH.answer,
    }
    work, sheet = folder(tmp_path / "ada", files), tmp_path / "grades.csv"
    status, out, errors = mouse("--class", work)
    assert (status, out.split()[-2:]) == (1, ["?", "ada"])
    assert "--main ada/breadth_first.py" in errors
    assert mouse("--class", work, "--main", "ada/breadth_first-1.py", "--csv", sheet)[0] == 0
    (row,) = csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig")))
    assert (row["points"], row["main"]) == ("20", "near_cells.py; breadth_first-1.py")


def test_work_for_another_assignment_is_graded_only_if_asked(mouse, tmp_path):
    note = {"format": "nobrakes-program", "main": "near_cells.py", "assignment": ["0" * 16, "Old"]}
    work = folder(
        tmp_path, {"near_cells.py": NEAR.answer, "nobrakes-program.json": json.dumps(note)}
    )
    assert mouse("--program", work)[:2] == (2, "")
    status, out, errors = mouse("--program", work, "--other-assignment", "grade")
    assert (status, out.splitlines()[-1]) == (1, "10 of 20 points")
    assert "it lacks breadth_first.py" in errors


@pytest.mark.parametrize(
    "arguments",
    [
        ["--builtin", "starter"],
        ["--run", "true"],
        [OPEN_4, "--class", "all.zip"],
        ["--class", "all.zip", "--no-sandbox"],
        ["--class", "all.zip", "--max-steps", "5"],
        ["--class", "all.zip", "--contest", "apec"],
        ["--program", "work.zip", "--record", "runs.json"],
        ["--program", "work.zip", "--start", "0,0"],
    ],
)
def test_what_is_for_mazes_is_refused_in_one_line(mouse, arguments):
    status, out, errors = mouse(*arguments)
    assert (status, out, errors.count("\n"), "steps" in errors) == (2, "", 1, True)


@pytest.mark.parametrize(("flags", "expected"), [([], None), (["--count-undecided"], 0)])
def test_checks_that_break_down_give_no_points_unless_they_are_counted(
    mouse, monkeypatch, tmp_path, flags, expected
):
    monkeypatch.setattr(Worker, "do_one_job", lambda self: self.say(Accepted(), Crashed("gone")))
    work = folder(tmp_path, {"ada/near_cells.py": NEAR.answer, "bo/near_cells.py": NEAR.answer})
    status, out, err = mouse("--class", work, "--json", *flags)
    first = json.loads(out.splitlines()[0])
    assert (status, first["points"], first["share"]) == (1, expected, expected)
    assert ("--count-undecided" in err) == (not flags)
