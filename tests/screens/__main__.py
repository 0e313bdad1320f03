"""Takes a screenshot of every screen, and sets them side by side: `python -m tests.screens`."""

import argparse
import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree as ET

from playwright.sync_api import expect, sync_playwright

from nobrakes.site import build
from tests.browser.browsers import launch_for_tests
from tests.browser.player import Player
from tests.languages import made_up
from tests.screens import faults, languages
from tests.screens.stops import LAPTOP, PHONE, own_words_of, resize
from tests.screens.tours import TOURS
from tests.serving import serving

SHEET_WIDTH = 2000
SHEET_STYLE = """
body { display: flex; flex-wrap: wrap; gap: 12px; background: #88a; font: bold 14px sans-serif; }
figure { margin: 0; }
img { display: block; max-width: 650px; border-radius: 8px; }
"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.screens", description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"any of {', '.join(TOURS)}; all by default")
    parser.add_argument("--device", choices=[PHONE.name, LAPTOP.name], help="both by default")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument(
        "--language",
        type=lambda codes: codes.split(","),
        default="en",
        help=f"one code or several, such as de,ja; {made_up.CODE} is made up",
    )
    parser.add_argument("--size", help="only this one of the device's, such as 320x568")
    parser.add_argument("--out", type=Path, default=Path("dist/screens"))
    return parser.parse_args()


def folder_of(chosen, code):
    folder = chosen.out / chosen.theme
    return folder if code == "en" else folder / code


def passes(name, codes):
    """Returns the languages of each playing of the tour."""
    return [[code] for code in codes] if languages.keeps_its_language(TOURS[name]) else [codes]


def photograph(player, name, device, codes, chosen):
    """Returns the pictures' paths under each language and size, and prints any fault."""
    tour = TOURS[name]
    own_words = own_words_of(tour)
    sizes = [size for size in device.sizes if chosen.size in (None, "{}x{}".format(*size))]
    pictures = {(code, size): [] for code in codes for size in sizes}
    for code, size in pictures:
        for stale in folder_of(chosen, code).glob("{}x{}/".format(*size) + f"{name}-*.png"):
            stale.unlink()
    played_in = codes[0] if languages.keeps_its_language(tour) else "en"
    player.visit(tour.START)
    languages.choose(player.page, played_in)
    for number, stop in enumerate(tour.tour(player), 1):
        file_name = "-".join([name, f"{number:02}", *re.findall(r"\w+", stop.name.lower())])
        next_action = faults.next_action_of(player, stop)
        for (code, size), paths in pictures.items():
            languages.choose(player.page, code)
            resize(player.page, size)
            path = folder_of(chosen, code) / "{}x{}".format(*size) / f"{file_name}.png"
            player.page.evaluate(NEXT_FRAME)
            player.page.screenshot(path=path)
            paths.append(path)
            seen = faults.of_layout(player, stop, device, next_action, own_words)
            if code == made_up.CODE:
                seen += languages.untranslated(player.page, own_words)
            for fault in seen:
                print(f"{path.relative_to(chosen.out / chosen.theme)}: {fault}", flush=True)
        languages.choose(player.page, played_in)
        resize(player.page, device.sizes[0])
    return pictures


def set_side_by_side(browser, pictures, sheet):
    html = ET.Element("html")
    ET.SubElement(html, "style").text = SHEET_STYLE
    body = ET.SubElement(html, "body")
    for path in pictures:
        figure = ET.SubElement(body, "figure")
        ET.SubElement(figure, "figcaption").text = path.stem
        ET.SubElement(figure, "img", src=path.relative_to(sheet.parent).as_posix())
    ET.ElementTree(html).write(sheet, method="html")
    with browser.new_page(viewport={"width": SHEET_WIDTH, "height": 100}) as page:
        page.goto(sheet.resolve().as_uri())
        page.screenshot(path=sheet.with_suffix(".png"), full_page=True)
    print(f"Wrote {sheet.with_suffix('.png')}")


def main():
    chosen = arguments()
    is_made_up = made_up.CODE in chosen.language
    site = languages.site_with_made_up_language() if is_made_up else build.cached_site()
    devices = [device for device in (PHONE, LAPTOP) if chosen.device in (None, device.name)]
    expect.set_options(timeout=45_000)
    with serving(site) as address, sync_playwright() as playwright:
        browser = launch_for_tests(playwright, "chromium")
        look = {"color_scheme": chosen.theme, "reduced_motion": "reduce", "locale": "en-GB"}
        for name in chosen.tours or TOURS:
            for device, codes in product(devices, passes(name, chosen.language)):
                with browser.new_page(service_workers="block", **look, **device.window) as page:
                    player = Player(page, f"{address}/")
                    pictures = photograph(player, name, device, codes, chosen)
                for (code, (width, height)), paths in pictures.items():
                    sheet = folder_of(chosen, code) / f"{name}-{width}x{height}.html"
                    set_side_by_side(browser, paths, sheet)


if __name__ == "__main__":
    main()
