import re

import pytest
from playwright.sync_api import expect

from nobrakes.files import resource
from tests.browser.edits import TYPED, edit_of, saved_text
from tests.lab_cases import DASH, ELBOW


def editor_of(player):
    return player.page.get_by_role("textbox", name="Program")


def type_at_top(player, text):
    editor_of(player).focus()
    player.keys("Control+Home")
    player.page.keyboard.type(text)


def undo(player):
    editor_of(player).focus()
    player.keys("Control+z")


def shows_first(player, text):
    expect(editor_of(player).locator(".cm-line").first).to_have_text(text)


@pytest.mark.parametrize(
    ("where", "engine", "edits"),
    [
        (
            "hosted",
            "chromium",
            [edit_of("starter", "starter.py", 2), edit_of("flood-fill", "mouse.py")],
        ),
        ("file", "firefox", [edit_of("flood-fill", "mouse.py", 60)]),  # far enough to scroll
    ],
    ids=["chromium", "firefox"],
)
def test_arrowing_through_a_file_and_typing_changes_only_that_line(arrive, where, engine, edits):
    player = arrive("#/lab", where=where, engine=engine, workers=False)
    chosen = ""
    for name, file, lines, expected in edits:
        if name != chosen:
            player.choose_program(chosen := name)
        player.press(file)
        editor_of(player).wait_for()
        player.page.locator("#editor").click(position={"x": 80, "y": 12})  # line 1
        player.keys(*["ArrowDown"] * lines, "End")
        player.page.keyboard.type(TYPED)
        expect(editor_of(player)).to_contain_text(TYPED)
        assert saved_text(player.saved("programs"), f"my {name}", file) == expected


def check_each_file_keeps_its_own_undo_history(player):
    texts = {file: resource(f"mice/{file}").decode() for file in ("flood_fill.py", "mouse.py")}
    firsts = {file: text.partition("\n")[0] for file, text in texts.items()}
    player.choose_program("flood-fill")
    for file in texts:
        player.press(file)
        type_at_top(player, "#")
    player.choose_program("flood-fill")  # the built-in one has no history to reach into
    undo(player)
    shows_first(player, firsts["flood_fill.py"])
    player.follow("Maze")
    player.follow("Mouse lab")
    player.choose_program("my flood-fill")
    player.show_programs()
    player.press("Rename the program")
    player.page.get_by_label("Name", exact=True).fill("mine")
    player.press("Rename")
    player.press("Close")
    for file, first in firsts.items():
        player.press(file)
        shows_first(player, f"#{first}")
        undo(player)
        shows_first(player, first)
        assert saved_text(player.saved("programs"), "mine", file) == texts[file]


def check_a_refused_paste_leaves_the_text_and_its_history(player):
    player.upload("main.py", b"import API\n")
    type_at_top(player, "#")
    player.page.keyboard.insert_text("x" * 1_000_001)
    player.hears("1 MB at most")
    shows_first(player, "#import API")
    undo(player)
    shows_first(player, "import API")


def check_enter_ends_the_line_unless_a_suggestion_is_picked_or_an_api_name_unfinished(player):
    player.upload("main.py", b"import API\n")
    editor_of(player).click()
    player.keys("Control+Home", "F9")  # marks are redrawn as the text changes
    player.keys("Control+End")
    suggestions = player.page.get_by_role("listbox", name="Completions")
    player.page.keyboard.type("prin")
    expect(suggestions).to_be_visible()
    player.page.wait_for_timeout(200)  # the list ignores keys for its first 75 ms
    player.keys("Enter")
    player.page.keyboard.type("prin")
    expect(suggestions).to_be_visible()
    player.page.wait_for_timeout(200)
    player.keys("ArrowDown", "Enter")
    expect(editor_of(player).locator(".cm-line")).to_have_text(["import API", "prin", "print"])

    logged = []
    player.page.on("console", lambda message: logged.append(message.text))
    player.keys("Control+a")
    player.page.keyboard.type("import API as m\nm.setT")
    expect(suggestions.get_by_role("option").first).to_have_text(
        "setText(x, y, text)Write a number or a few letters on a cell."
    )
    player.page.wait_for_timeout(200)
    player.keys("ArrowDown", "Tab", "x", "End", "Enter")
    for text, key in (
        ("m.", "Tab"),
        (";m.wa", "Enter"),
        (";m.turnLeft", "Enter"),
        ("m.", "Escape"),
    ):
        player.page.keyboard.type(text)
        expect(suggestions).to_be_visible()
        player.page.wait_for_timeout(200)
        player.keys(key)
        expect(suggestions).to_be_hidden()
    for text in (' "m.', '" # m.'):
        player.page.keyboard.type(text)
        player.keys("Control+Space")
        player.page.wait_for_timeout(300)  # A list would have opened by now.
        expect(suggestions).to_be_hidden()
    calls = "m.setText(x)\nm.moveForward();m.wallFront();m.turnLeft"
    shows(player, f'import API as m\n{calls}\nm. "m." # m.')
    assert not [text for text in logged if "Content Security Policy" in text]


def check_errors_are_marked_at_their_line_and_control_enter_runs(player):
    page = player.page
    message, underline = page.locator(".cm-message"), page.locator(".cm-underline")
    player.upload("main.py", b"import API\n")
    editor_of(player).click()
    page.keyboard.insert_text("x" + "+x" * 10_000)  # Compiling this would end the page's Python.
    page.wait_for_timeout(1500)
    player.keys("Control+a")
    page.keyboard.insert_text("import API\nx = '🐭' + 1 2")
    expect(message).to_contain_text("SyntaxError: invalid syntax")
    expect(underline).to_have_text("2")
    player.keys("Backspace", "Backspace")
    expect(underline).to_have_count(0)

    player.keys("Control+Enter")
    player.hears("error in main.py, line 2")
    expect(message).to_contain_text("TypeError: can only concatenate")
    type_at_top(player, "\n")
    expect(page.locator(".cm-error")).to_have_text("x = '🐭' + 1")
    page.get_by_label("Step", exact=True).focus()
    player.keys("Meta+Enter")
    player.hears("error in main.py, line 3")
    shows(player, "\nimport API\nx = '🐭' + 1")
    editor_of(player).focus()
    player.keys("Control+End", "0")
    expect(message).to_have_count(0)
    player.keys("Shift+Home")
    page.keyboard.insert_text("API.turnleft()")
    player.keys("Control+Enter")
    expect(message).to_contain_text("Did you mean “turnLeft”?")


def lines_of(player):
    return editor_of(player).locator(".cm-line")


def shows(player, text):
    """`to_have_text` would overlook white space."""
    expect(lines_of(player)).to_have_count(text.count("\n") + 1)
    assert lines_of(player).all_text_contents() == text.split("\n")


# » is indentation that Enter gives, → is Tab, and ← is Backspace.
PROGRAM = '''"""A mouse's plan."""
TURNS = [
→"left",
»{"back": (1, 2)},
»←]
def plan(case):
»"""Says which way.

»Note:
»It's "quick"."""
»for turn in TURNS:  # each
»»if max(case,
»»→0):
»»»break
»»»←←else:
»»case = f"{turn!r}"→# none
»»←←print(plan(1))'''


def check_a_program_typed_key_by_key_comes_out_as_typed(player):
    player.upload("main.py", b"import API\n")
    editor_of(player).click()
    player.keys("Control+End")
    keys = PROGRAM.replace("»", "")
    player.keys(*({"→": "Tab", "←": "Backspace", "\n": "Enter"}.get(key, key) for key in keys))
    text = re.sub("[»→]", "    ", re.sub("»»←←|»←", "", PROGRAM))
    shows(player, f"import API\n{text}")


def check_enter_tab_and_backspace_indent_as_the_file_does(player):
    player.upload("main.py", b"import API\n")
    for step in ("\t", "  "):
        editor_of(player).click()
        player.keys("Control+a")
        player.page.keyboard.insert_text(f"while a:\n{step}if b:\n{step * 2}c")
        player.keys("Enter", "d", "Enter", "Backspace", *"if e:", "Enter", "f")
        player.keys("Enter", "Backspace", "Backspace", "Tab", "g")
        lines = "while a:", "»if b:", "»»c", "»»d", "»if e:", "»»f", "»g"
        shows(player, "\n".join(lines).replace("»", step))

    player.upload("go.cpp", b'#include "API.h"\n')
    editor_of(player).click()
    player.keys("Control+End")
    player.page.keyboard.type("int main()\n{\nif (1)\n{\nAPI::turnL")
    expect(player.page.locator("#editor").get_by_role("option").first).to_contain_text("turnLeft()")
    player.page.wait_for_timeout(200)  # The list ignores keys for its first 75 ms.
    player.page.keyboard.type("\n;\n}\n}")
    body = "    if (1)\n    {\n        API::turnLeft();\n    }"
    shows(player, f'#include "API.h"\nint main()\n{{\n{body}\n}}')


def check_a_file_that_is_dropped_on_the_code_is_opened_and_not_typed(player, tmp_path):
    player.upload("main.py", b"import API\n")
    shows(player, "import API\n")
    (maze := tmp_path / "elbow.txt").write_text(ELBOW)
    box = lines_of(player).first.bounding_box()
    session = player.page.context.new_cdp_session(player.page)
    data = {"items": [], "files": [str(maze)], "dragOperationsMask": 1}
    drag = {"x": box["x"] + 40, "y": box["y"] + 5, "data": data}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", drag | {"type": kind})
    player.sees("elbow.txt")
    shows(player, "import API\n")
    expect(player.page.locator(".cm-dropCursor")).to_have_count(0)


def check_the_editor_shows_a_file_in_the_encoding_that_it_names(player):
    player.upload("main.py", "# coding: shift_jis\n# 迷路\n".encode("shift_jis") + DASH)
    expect(player.page.get_by_role("textbox", name="Program")).to_contain_text("迷路")


def test_the_editor_in_one_sitting(arrive, tmp_path):
    player = arrive("#/lab")
    check_each_file_keeps_its_own_undo_history(player)
    check_a_refused_paste_leaves_the_text_and_its_history(player)
    check_errors_are_marked_at_their_line_and_control_enter_runs(player)
    check_a_program_typed_key_by_key_comes_out_as_typed(player)
    check_enter_ends_the_line_unless_a_suggestion_is_picked_or_an_api_name_unfinished(player)
    check_enter_tab_and_backspace_indent_as_the_file_does(player)
    check_the_editor_shows_a_file_in_the_encoding_that_it_names(player)
    check_a_file_that_is_dropped_on_the_code_is_opened_and_not_typed(player, tmp_path)
