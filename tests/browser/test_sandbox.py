"""The page's sandbox is the terminal's: nothing leads to the maze, and the grades are the same."""

import csv
import io

from playwright.sync_api import expect

from engine.formats.archives import zipped
from tests.browser.conftest import PHONE
from tests.command.runner import nobrakes
from tests.lab_cases import CANVAS_CLASS, CANVAS_SHEET, DASH, OPEN_4_CODE, case
from tests.support import SAMPLES

ASSIGNMENT = SAMPLES / "assignment-1.json"
COUNTS_UNTIL_CUT_OFF = b"""import API, json
for n in range(10**9):
    json.dumps([sum(divmod(each, 7)) for each in range(2000)])
    try: API.moveForward(0)
    except API.MouseCrashedError: pass
"""


def choose_file(player, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    player.page.get_by_label(label).set_input_files(file)


def downloaded_rows(player, button):
    with player.page.expect_download() as download:
        player.press(button)
    return list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def grades_on_the_page(player, files):
    player.press("Options…")
    player.page.get_by_label("Seconds").fill("1")
    player.press("Apply")
    choose_file(player, "Add work…", "class.zip", zipped(files))
    player.hears(f"Added {len(files)} submissions")
    player.press("Grade")
    player.hears(f"Graded {len(files)} submissions")
    rows = player.page.locator("[role=rowgroup] > [role=row]").all()
    return [
        (row.locator(".total").first.text_content(), row.locator(".remarks").text_content())
        for row in rows
    ]


def test_the_page_and_the_terminal_give_the_same_grades(arrive, tmp_path):
    files = {f"{name}.py": case(name) for name in ("depends_on_everything", "laps_for_ever")}
    files |= {"counts.py": COUNTS_UNTIL_CUT_OFF, "copy.py": case("depends_on_everything")}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    flags = ["--class", tmp_path / "class.zip", "--time-limit", 1, "--csv", tmp_path / "grades.csv"]
    nobrakes("mouse", OPEN_4_CODE, *flags)
    rows = csv.DictReader(io.StringIO((tmp_path / "grades.csv").read_text("utf-8-sig")))
    in_terminal = [(row["mean-score"], row["error"]) for row in rows]
    copy, counts, original, laps = in_terminal
    player = arrive(f"#/lab/class/{OPEN_4_CODE}", cores=2)
    assert grades_on_the_page(player, files) == in_terminal
    # Only these two could depend on the browser.
    sensitive = {name: files[name] for name in ("counts.py", "depends_on_everything.py")}
    player = arrive(f"#/lab/class/{OPEN_4_CODE}", where="file", engine="firefox")
    assert grades_on_the_page(player, sensitive) == [counts, original]
    assert (copy, original[1], laps[0]) == (original, "", "7.1")
    assert "time limit: it drove into the wall" in counts[1]


def test_a_teacher_on_a_phone_settles_a_doubt_and_fills_in_a_grade_book(arrive):
    player = arrive("#/lab/class", device=PHONE)
    files = CANVAS_CLASS | {"northada_77_9005_main (1).py": DASH}
    choose_file(player, "Add work…", "week.json", ASSIGNMENT.read_bytes())
    expect(player.page.get_by_role("heading", name="Week 3")).to_be_visible()
    choose_file(player, "Add work…", "class.zip", zipped(files))
    player.button("Grade").tap()
    player.hears("Open northada to choose the file to run")
    player.page.get_by_role("button", name="northada").tap()
    player.button("main (1).py").tap()
    player.hears("Graded 4 submissions on 1 maze. Choose one")
    player.button("Close").tap()
    player.button("Export…").tap()
    choose_file(player, "Canvas or Moodle…", "book.csv", CANVAS_SHEET)
    player.sees("Absent, Eve")
    assert [row[-1] for row in downloaded_rows(player, "Save the filled sheet")[2:4]] == [
        "20.00",
        "0.00",
    ]


def check_a_large_grid_scrolls_under_its_headings_and_sorts_by_key_or_click(player):
    names = [f"student {number:02}" for number in range(60)]
    choose_file(player, "Add work…", "class.zip", zipped({f"{name}.py": DASH for name in names}))
    player.hears("Added 60 submissions")
    heading = player.page.get_by_role("columnheader", name="Student")
    first_row = player.page.get_by_role("rowheader").first
    player.button("Student").focus()
    for order, first in (("descending", names[-1]), ("ascending", names[0])):
        player.keys("Enter")
        expect(heading).to_have_attribute("aria-sort", order)
        expect(first_row).to_have_text(first)
    player.button(names[-1]).focus()
    expect(player.button(names[-1])).to_be_in_viewport()
    expect(heading).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    maze = player.page.get_by_role("columnheader", name="No loops")
    maze.click()
    expect(maze).to_have_attribute("aria-sort", "ascending")
    expect(player.page.locator(".grades [aria-sort]")).to_have_count(1)


def check_a_refusal_is_on_the_screen_beside_its_button_until_the_next_press(player):
    player.press("Create")
    refusal = player.page.locator(".controls").get_by_text("Give a target")
    expect(refusal).to_be_in_viewport(ratio=1)
    expect(player.button("Create")).to_be_in_viewport()
    player.page.get_by_label("Target score").fill("9")
    expect(refusal).to_be_hidden()


def test_a_teachers_screens_keep_what_matters_in_view(arrive):
    player = arrive("#/lab/teach/none", workers=False)
    check_a_large_grid_scrolls_under_its_headings_and_sorts_by_key_or_click(player)
    player.page.set_viewport_size({"width": 1366, "height": 500})
    player.visit("#/lab/teach/new")
    player.sees("Target score")
    check_a_refusal_is_on_the_screen_beside_its_button_until_the_next_press(player)
