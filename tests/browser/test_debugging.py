"""The debugger, recordings and grading, by real keys, clicks and drops."""

import csv
import io

import pytest
from playwright.sync_api import expect

from engine.lab.runs import recording_record
from tests.browser.conftest import PHONE
from tests.lab_cases import CLASS, CLASS_SCORES, OPEN_4_CODE, case
from tests.serving import serving
from tests.support import SAMPLES

LAPTOP = {"viewport": {"width": 1280, "height": 800}}


def go_to_step(player, step):
    player.page.get_by_label("Step", exact=True).fill(str(step))


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_run_is_stepped_and_run_to_a_breakpoint_both_ways(arrive, device):
    player = arrive(f"#/lab/{OPEN_4_CODE}", device=device)
    page, lit = player.page, player.page.locator(".cm-lit")
    player.upload("main.py", case("long_log"))
    player.press("Run")
    player.hears("End of run")
    go_to_step(player, 3)
    player.press("Back")
    expect(lit).to_have_text("    API.turnRight()")
    expect(page.get_by_role("button", name="n 2, changed")).to_be_visible()
    assert page.get_by_label("Log").inner_text().splitlines()[-1].startswith("before step 2 ")
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)  # the code does not pull the page
    if device is LAPTOP:
        for part in ("#editor", ".variables", ".output", ".playback"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert page.locator("#editor").bounding_box()["height"] > 250

    page.locator(".cm-lineNumbers").get_by_text("6", exact=True).click()
    for button, n in (("On to a breakpoint", 3), ("Back to a breakpoint", 2)):
        player.press(button)
        expect(page.get_by_role("button", name=f"n {n}, changed")).to_be_visible()
        expect(lit).to_contain_text("print")
    page.get_by_role("textbox", name="Program").focus()
    player.keys("Control+Home", "F9")
    expect(page.locator(".cm-breakpoint")).to_have_count(2)


def test_the_editor_follows_the_run_into_another_file(arrive):
    player = arrive("#/lab", device=LAPTOP)
    player.page.get_by_label("Mouse", exact=True).select_option("flood-fill")
    player.press("Run")
    player.hears("End of run")
    go_to_step(player, 1)
    expect(player.page.locator(".cm-lit")).to_have_text("        API.moveForward()")
    expect(player.page.locator(".cm-lit")).to_be_in_viewport()


def test_a_recording_that_is_served_beside_the_page_opens(arrive, site):
    content = (SAMPLES / "recording-1.json").read_bytes()
    with serving(site | {"recording.json": content}) as home:
        maze = recording_record.read(content).runs[0].maze
        player = arrive(f"#/lab/{maze}/recorded", where=f"{home}/")
        player.hears("scoring 5.5")
        player.press("First wrong wall at step 2 ›")
        expect(player.page.locator(".cm-lit")).to_contain_text("setWall")
        player.press("Run it for variables")
        player.sees("'turning'")


def test_a_class_is_graded_from_one_drop_of_its_folder(arrive, tmp_path):
    hidden = {".git/HEAD": b"", "zed/.q": b"", "zed/.git/HEAD": b"", "zed/main.py": b"open('.q')"}
    for name, content in (CLASS | hidden).items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_bytes(content)
    player = arrive()
    files = [str(tmp_path / "class"), str(SAMPLES / "assignment-1.json")]
    device = player.page.context.new_cdp_session(player.page)
    for kind in ("dragEnter", "dragOver", "drop"):
        data = {"items": [], "files": files, "dragOperationsMask": 1}
        device.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
    player.hears("Added 5 submissions")
    player.press("Grade")
    player.hears("Graded 5 submissions on 1 maze")
    with player.page.expect_download() as download:
        player.press("Save CSV")
    *rows, zed = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert {row["program"].lstrip("'"): float(row["Open"]) for row in rows} == CLASS_SCORES
    assert zed["left-out"] == ".q"
