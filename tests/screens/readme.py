"""Makes the manual's pictures from the screenshots that `python -m tests.screens` has taken."""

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
    "ricochet.png": (
        2,
        ("1280x800", "home", "home-after-playing"),
        ("1280x800", "daily", "daily-won"),
    ),
    "course.png": (1, ("1280x800", "course", "a-pass")),
    "lab.png": (
        2,
        ("1280x800", "workbench", "in-a-run"),
        ("1280x800", "teach", "a-graded-class"),
        ("1280x800", "races", "a-winner"),
        ("1280x800", "races", "a-comparison"),
    ),
}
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
            page.set_viewport_size({"width": 2046 if columns > 1 else 1312, "height": 100})
            page.set_content(f"<!doctype html>{sheet(columns, stops)}")
            path = ROOT / "docs" / "images" / name
            page.screenshot(path=path, full_page=True, omit_background=True)
            print(f"Wrote docs/images/{name}")


if __name__ == "__main__":
    main()
