"""A club night, on a desktop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.lab_cases import ELBOW_CODE, TWICE
from tests.support import SAMPLES

RECORDING = (SAMPLES / "recording-2.json").read_bytes()


@pytest.mark.parametrize(("where", "device"), [("hosted", DESKTOP), ("file", PHONE)])
def test_a_program_races_and_is_timed_again_for_the_clubs_own_robot(arrive, where, device):
    player = arrive(f"#/lab/contest/{ELBOW_CODE}", where=where, device=device)
    page = player.page
    player.sees("0.934 s, optimum")
    player.upload("twice.py", TWICE)
    player.button("Race").dblclick()
    player.hears("twice wins with 0.938 s.")
    expect(player.stat("seconds")).to_have_text("0.938")
    assert page.locator(".speeds path").first.bounding_box()["width"] > 200
    player.press("Robot…")
    page.get_by_label("Acceleration").fill("3")
    player.press("Apply")
    player.sees("acceleration must be from 100 to 100000 mm/s², not '3'")
    player.keys("Escape")
    player.press("Open files…")
    page.get_by_label("Choose a file").set_input_files(SAMPLES / "robot-1.toml")
    player.hears("Saved the robot “Club mouse”")
    page.get_by_label("Contest", exact=True).select_option("apec")
    player.reload()
    player.hears("twice wins with 0.259 s.")
    expect(page.get_by_role("table", name="Leader board")).to_contain_text("1 touch")


def test_no_name_turns_our_words_round_and_real_names_are_whole(arrive):
    player = arrive(f"#/lab/contest/{ELBOW_CODE}")
    names = ["\u202eAnn", "Bo\u2067", "שרה", "نیک\u200cبخت"]
    files = [{"name": f"{n}.json", "mimeType": "", "buffer": RECORDING} for n in names[:2]]
    files += [{"name": f"{n}.py", "mimeType": "", "buffer": TWICE} for n in names[2:]]
    player.press("Open files…")
    player.page.get_by_label("Choose a file").set_input_files(files)
    player.hears("Opened")
    assert player.page.locator(".leaders .text").all_text_contents() == ["Ann", "Bo", *names[2:]]
    assert not re.search("[\u202e\u2067]", player.page.content())
