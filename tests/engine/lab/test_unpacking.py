"""From the files that somebody gave to the program that is run, and back to a zip."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.archives import zipped
from engine.lab.grading import submissions
from engine.lab.programs import file_text, program_record, program_zip
from engine.lab.programs.bundle import Bundle, Program
from engine.lab.programs.unpacking import unpack
from tests.lab_cases import DASH
from tests.support import WAYS_TO_SAVE

HELPED = b"import helper"
LIBRARY = b"import API\ndef go():\n    API.moveForward()\n"
WEEK_3 = program_zip.MeantFor("5ed61d65861866fd", "Week 3")
OWN_API = b"def moveForward(): print('moveForward')"


def unpacked(files):
    return unpack(list(files.items()))


@pytest.mark.parametrize(
    ("files", "main"),
    [
        *(
            ({"API.py": OWN_API, name: DASH}, name)
            for name in ("shortest_path.py", "fastest.py", "contest.py", "test.py", "test_mouse.py")
        ),
        ({"main.py": b"print('Hi, PyCharm')", "mouse.py": DASH}, "mouse.py"),
        ({"latest.py": HELPED, "helper.py": DASH}, "latest.py"),
        ({"go.py": DASH, "test_go.py": b"import go", "tests/run.py": DASH}, "go.py"),
        ({"Main.py": DASH, "old.py": DASH, "drafts/main.py": DASH}, "Main.py"),
        ({"go.py": DASH, "unused.py": LIBRARY, "plot.py": b"print(1)"}, "go.py"),
        ({"src/main.py": DASH, "setup.py": b"setup()", "tools.py": b"print(1)"}, "src/main.py"),
        ({"run.py": b"import env", "env/__init__.py": DASH}, "run.py"),
    ],
)
def test_the_file_to_run_is_found_where_it_is_clear(files, main):
    program = unpacked(files)
    assert (program.bundle.main, program.mains.is_in_doubt) == (main, False)


@pytest.mark.parametrize(
    ("files", "mains"),
    [
        ({"left.py": DASH, "right.py": DASH}, ("left.py", "right.py")),
        ({"Main.py": DASH, "Main (1).py": DASH}, ("Main.py", "Main (1).py")),
        ({"new.py": DASH, "old/main.py": DASH}, ("old/main.py", "new.py")),
    ],
)
def test_where_it_is_not_clear_every_candidate_is_given(files, mains):
    assert unpacked(files).mains == (mains, True)


def test_every_file_is_kept_as_its_bytes_or_is_named():
    kept = {
        "main.py": DASH + b"open('map.png')",
        "env/go.py": b"x = 1\r\n",
        "q.bin": bytes(range(256)) * 6000,
        "notes.txt": "é".encode("utf-16"),
        "map.png": b"\x89PNG",
        "weights.zip": zipped({"w": b"1"}),
        "old.py": "# coding: shift_jis\n# 迷路\n".encode("shift_jis"),
    }
    others = {
        "report.pdf": b"%PDF-",
        "huge.dat": bytes(10_000_001),
        "mine/pyvenv.cfg": b"",
        "mine/bin/activate_this.py": b"",
        "venv/": b"",
        "link.txt/": b"",
    }
    program = unpacked(kept | others)
    assert program.bundle.files == kept
    assert set(program.left_out) == {"report.pdf", "huge.dat", "mine/", "venv/", "link.txt/"}
    smaller = program.small_enough_to_save()
    assert smaller.bundle.files.keys() == {"main.py", "env/go.py", "map.png", "old.py"}
    assert {"q.bin", "notes.txt", "weights.zip"} < set(smaller.left_out)


def test_a_name_as_macos_spells_it_can_be_imported():
    program = unpacked({"go.py": "import stratégie", "strate\u0301gie.py": DASH})
    assert (program.mains, "stratégie.py" in program.bundle.files) == ((("go.py",), False), True)


@pytest.mark.parametrize("way", ["crlf", "cr", "bom", "utf-16", "utf-16 without a mark"])
def test_a_python_file_shows_the_same_and_compiles_however_it_was_saved(way):
    text = "name = 'é'\nassert name\n"
    data = unpacked({"a.py": WAYS_TO_SAVE[way](text)}).bundle.files["a.py"]
    names = {}
    exec(compile(data, "a.py", "exec"), names)
    assert (file_text.text_of("a.py", data), names["name"]) == (text, "é")


def test_an_edit_keeps_to_the_files_own_coding_line():
    text = "#!/usr/bin/python\n# -*- coding: cp1252 -*-\nname = 'é'\n"
    assert file_text.bytes_of("a.py", text) == text.encode("cp1252")
    with pytest.raises(InputError, match="cp1252 cannot hold"):
        file_text.bytes_of("a.py", text + "# 迷路")


@pytest.mark.parametrize("encoding", ["cp12", "utf-16", "rot13", "utf-8", "shift_jis"])
def test_whatever_coding_line_is_typed_the_text_stays(encoding):
    text = f"# coding: {encoding}\n# 迷路\n"
    assert file_text.text_of("a.py", file_text.bytes_of("a.py", text)) == text


NAMES = ["main.py", "__main__.py", "a.py", "test_b.py", "lib/c.py", "env/d.py"]
programs = st.builds(
    lambda sources, data, top, choice: Bundle(
        top + sorted(sources)[choice % len(sources)],
        {top + name: content for name, content in (sources | {"q.bin": data}).items()},
    ),
    st.dictionaries(st.sampled_from(NAMES), st.sampled_from([DASH, b"import a", b""]), min_size=1),
    st.binary(),
    st.sampled_from(["", "mouse-main/"]),
    st.integers(0, 5),
)


@given(programs, st.booleans())
def test_an_export_reopens_whole_and_runs_the_file_that_was_chosen(bundle, is_handed_in):
    for _ in range(2):  # the second time, with another file chosen
        content = program_zip.write(bundle, OWN_API, WEEK_3 if is_handed_in else None)
        again = unpack([("mouse.zip", content)])
        assert (again.bundle.main, again.left_out, again.mains.is_in_doubt) == (
            bundle.main,
            (),
            False,
        )
        assert {n: d for n, d in again.bundle.files.items() if d != OWN_API} == {
            n: d for n, d in bundle.files.items() if d != OWN_API
        }
        bundle = again.bundle._replace(main=max(n for n in bundle.files if n.endswith(".py")))


@given(programs)
def test_a_zip_that_was_handed_in_is_one_submission_even_by_itself(bundle):
    content = program_zip.write(bundle, OWN_API, WEEK_3)
    (entrant,) = submissions.roster([("Ada.zip", content)]).entrants()
    assert (entrant.name, entrant.bundle.main) == ("Ada", bundle.main)


@given(programs)
def test_a_program_is_saved_whole(bundle):
    program = Program("1", "mine", bundle)
    assert program_record.read("mine", program_record.write(program)) == program


def test_an_export_does_not_speak_for_a_mouse_beside_it():
    export = program_zip.write(Bundle("go.py", {"go.py": DASH}), OWN_API, WEEK_3)
    assert unpacked({"a.zip": export, "plot.py": b"print(1)"}).mains == (("a/go.py",), False)
    assert unpacked({"a.zip": export, "fixed.py": DASH}).mains == (("a/go.py", "fixed.py"), True)
    assert unpacked({"a.zip": export, "b.zip": export}).mains == (("a/go.py", "b/go.py"), True)
