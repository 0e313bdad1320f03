"""Makes the manual's pictures from the screenshots that `python -m tests.screens` has taken.

It also needs those of the tour `daily` with `--language de` and with `--language ja`.
"""

import base64
from xml.etree import ElementTree as ET

from playwright.sync_api import sync_playwright

from tests.browser.browsers import launch_for_tests
from tests.support import ROOT

SCREENSHOTS = ROOT / "dist" / "screens" / "light"
# Each picture has its number of columns, and then the size, tour and stop of each screenshot.
PICTURES = {
    "phone.png": (
        5,
        ("390x664", "start", "warm-up-4"),
        ("390x664", "home", "home-after-playing"),
        ("390x664", "daily", "daily"),
        ("390x664", "play", "classic-won"),
        ("390x664", "party", "standings"),
    ),
    "player.png": (
        4,
        ("390x664", "start", "warm-up-4"),
        ("390x664", "daily", "daily-won"),
        ("390x664", "play", "long-win"),
        ("390x664", "rush", "results"),
    ),
    "group.png": (
        4,
        ("390x664", "party", "the-lobby"),
        ("390x664", "party", "standings"),
        ("390x664", "together", "choosing-a-bid"),
        ("390x664", "together", "the-fewest"),
    ),
    "student.png": (2, ("1280x800", "course", "a-pass"), ("1280x800", "workbench", "in-a-run")),
    "teacher.png": (
        2,
        ("1280x800", "teach", "a-new-assignment"),
        ("1280x800", "teach", "a-graded-class"),
    ),
    "club.png": (2, ("1280x800", "races", "a-race"), ("1280x800", "races", "the-coach")),
    "contributor.png": (
        3,
        ("390x664", "daily", "daily"),
        ("de/390x664", "daily", "daily"),
        ("ja/390x664", "daily", "daily"),
    ),
}
PHONE_WIDTH, WIDEST = 406, 2046  # The first has a screenshot's gap in it.
STYLE = """
body {{ display: grid; grid-template-columns: repeat({columns}, 1fr); gap: 16px; margin: 16px; }}
img {{ width: 100%; border-radius: 16px; box-shadow: 0 0 0 1px #8886; }}
"""


def sheet(columns, stops):
    body = ET.Element("body")
    ET.SubElement(body, "style").text = STYLE.format(columns=columns)
    for size, tour, stop in stops:
        (path,) = (SCREENSHOTS / size).glob(f"{tour}-??-{stop}.png")
        data = base64.b64encode(path.read_bytes()).decode()
        ET.SubElement(body, "img", src=f"data:image/png;base64,{data}")
    return ET.tostring(body, encoding="unicode", method="html")


def main():
    with sync_playwright() as playwright:
        browser = launch_for_tests(playwright, "chromium")
        page = browser.new_page()
        for name, (columns, *stops) in PICTURES.items():
            is_of_phones = stops[0][0] == "390x664"
            width = columns * PHONE_WIDTH + 16 if is_of_phones else WIDEST
            page.set_viewport_size({"width": width, "height": 100})
            page.set_content(f"<!doctype html>{sheet(columns, stops)}")
            path = ROOT / "docs" / "images" / name
            page.screenshot(path=path, full_page=True, omit_background=True)
            print(f"Wrote docs/images/{name}")


if __name__ == "__main__":
    main()
