import pytest

from engine.formats.archives import unpack, zipped
from engine.maze import write_maze
from engine.maze.generators import training_maze
from tests.lab_cases import DASH, OPEN_4_CODE
from tests.web.stand_in import Tab

REPOSITORY = {"mouse-main/main.py": b"import API, planner", "mouse-main/planner.py": b"OLD = 1"}


@pytest.fixture
def tab():
    tab = Tab(f"#/lab/{OPEN_4_CODE}")
    tab.use("open_files", [("mouse.zip", zipped(REPOSITORY))])
    return tab


def add(tab, name):
    return tab.use("new_file", {"path": name})


def exported(tab):
    tab.use("download")
    return dict(unpack(tab.files["mouse.zip"]))


def names(tab):
    return [file.text for file in tab.mode.program.files]


@pytest.mark.parametrize(("typed", "name"), [(" aid ", "aid.py"), ("v1.0/aid", "v1.0/aid.py")])
def test_a_new_file_with_no_ending_is_python_and_invites_typing(tab, typed, name):
    add(tab, typed)
    assert (tab.mode.program.file_name, tab.screen.source.invitations) == (name, 1)


def test_added_files_go_inside_the_programs_folder_and_are_exported_there(tab):
    for name, source in (("lib/dash.py", DASH.decode()), ("extra.py", "import lib.dash")):
        add(tab, name)
        tab.edit(source)
    tab.use("choose_file", "mouse-main/planner.py")
    tab.edit("import extra")
    tab.run()
    assert (tab.stat("score"), names(tab)) == (
        "5.5",
        ["extra.py", "lib/dash.py", "main.py", "planner.py"],
    )
    assert exported(tab).keys() == {f"mouse-main/{name}" for name in (*names(tab), "API.py")}


def test_the_file_to_run_survives_an_export(tab):
    add(tab, "other.py")
    tab.edit(DASH.decode())
    tab.use("set_main", "mouse-main/other.py")
    exported(tab)
    tab.use("open_files", [("again.zip", tab.files["mouse.zip"])])
    tab.run()
    assert (tab.mode.program.name, tab.stat("score")) == ("again", "5.5")


@pytest.mark.parametrize(
    "name", ["../up.py", "/top.py", "a//b.py", "no-suffix.", "MAIN.py", "main.py/x.py"]
)
def test_a_bad_or_taken_name_changes_nothing(tab, name):
    assert not add(tab, name)
    tab.use("ask_for_name", "mouse-main/planner.py")
    assert not tab.use("rename_file", {"path": name})
    assert names(tab) == ["main.py", "planner.py"]


def test_files_are_renamed_moved_and_deleted(tab):
    tab.use("ask_for_name", "mouse-main/main.py")
    tab.use("rename_file", {"path": "src\\go.py"})
    assert [(f.text, f.detail) for f in tab.mode.program.files][1] == ("src/go.py", "runs first")
    assert not tab.use("delete_file", "mouse-main/src/go.py")
    assert "file to run" in tab.status
    tab.use("delete_file", "mouse-main/planner.py")
    assert len(names(tab)) == 2
    tab.use("confirm")
    assert names(tab.reloaded()) == ["go.py"]


@pytest.mark.parametrize("name", ["planner.py", "planner (1).py"])
def test_a_newer_file_replaces_the_old_once_that_is_agreed(tab, name):
    programs = tab.mode.program.choices
    tab.use("open_files", [(name, b"NEW = 1\r\n")])
    assert tab.view.question.title == "Replace planner.py?"
    tab.use("confirm")
    assert (tab.mode.program.choices, tab.screen.source.text) == (programs, "NEW = 1\n")
    assert names(tab) == ["main.py", "planner.py"]


def test_another_programs_main_file_is_a_new_program(tab):
    tab.use("open_files", [("main.py", DASH)])
    assert (tab.view.question, tab.mode.program.name) == (None, "main")


@pytest.mark.parametrize(
    ("name", "data", "code", "asks"),
    [
        ("table7.bin", b"\0" * 1_100_000, b"open(f'table{n}.bin')", True),
        (".weights", b"1", b"open('.weights')", True),
        (".gitignore", b"1", b"", False),
    ],
    ids=["too large", "hidden", "unused"],
)
def test_a_program_is_not_saved_without_a_file_that_it_may_need_unasked(name, data, code, asks):
    tab = Tab("#/lab")
    tab.use("open_files", [("big.zip", zipped({"main.py": DASH + code, name: data}))])
    if asks:
        assert tab.view.question.title == f"Open it without {name}?"
        assert tab.mode.program.name != "big"
        tab.use("confirm")
    assert (tab.mode.program.name, names(tab)) == ("big", ["main.py"])


def test_a_repository_with_500_mazes_opens_and_offers_them():
    drawings = (write_maze(training_maze(5, 5, seed), "drawing").encode() for seed in range(500))
    files = {f"mouse-main/mazes/{n}.txt": drawing for n, drawing in enumerate(drawings)}
    files |= REPOSITORY | {"mouse-main/planner.py": b"open('mazes/77.txt')"}
    tab = Tab()
    tab.use("open_files", [("mouse.zip", zipped(files))])
    assert tab.mode.program.offer == "It came with 500 mazes."
    tab.use("add_mazes")
    tab.render()
    assert tab.mode.use_all == "Compare on 500 mazes"
    tab.use("leave_gallery")
    assert tab.mode.program.offer == ""
    tab.run()
    assert (tab.mode.program.name, tab.status[-18:]) == ("mouse", "the program ended.")


def test_a_file_keeps_its_breakpoints_and_history_under_any_name_but_not_once_deleted():
    tab = Tab("#/lab")
    tab.use("toggle_breakpoint", "20")
    before = tab.screen.source
    tab.use("rename_file", {"path": "first.py"})  # which also copies the built-in program
    assert (names(tab)[0], tab.screen.source) == ("first.py", before)
    tab.use("rename_program", {"name": "mouse"})
    assert (tab.mode.program.name, tab.screen.source) == ("mouse", before)
    add(tab, "starter.py")
    assert not tab.screen.source.breakpoints
    tab.use("toggle_breakpoint", "1")
    tab.use("delete_file", "starter.py")
    tab.use("confirm")
    add(tab, "starter.py")
    assert not tab.screen.source.breakpoints
