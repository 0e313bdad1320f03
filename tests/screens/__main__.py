"""Takes a screenshot of every screen, and sets them side by side: `python -m tests.screens`."""

import argparse
import re
from pathlib import Path
from xml.etree import ElementTree as ET

from playwright.sync_api import expect, sync_playwright

from nobrakes.site import build
from tests.browser.browsers import launch_for_tests
from tests.browser.player import Player
from tests.screens import faults
from tests.screens.stops import LAPTOP, PHONE, each_size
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
    parser.add_argument("--out", type=Path, default=Path("dist/screens"))
    return parser.parse_args()


def photograph(player, name, device, folder):
    """Returns the pictures' paths under each size, and prints any fault in the layout."""
    pictures = {size: [] for size in device.sizes}
    for size in device.sizes:
        for stale in folder.glob("{}x{}/".format(*size) + f"{name}-*.png"):
            stale.unlink()
    player.visit(TOURS[name].START)
    for number, stop in enumerate(TOURS[name].tour(player), 1):
        stop_name = "-".join(re.findall(r"\w+", stop.name.lower()))
        for size in each_size(player.page, device):
            path = folder / "{}x{}".format(*size) / f"{name}-{number:02}-{stop_name}.png"
            player.page.evaluate(NEXT_FRAME)
            player.page.screenshot(path=path)
            pictures[size].append(path)
            for fault in faults.of_layout(player, stop, device):
                print(f"{path.relative_to(folder)}: {fault}")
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
    folder = chosen.out / chosen.theme
    devices = [device for device in (PHONE, LAPTOP) if chosen.device in (None, device.name)]
    expect.set_options(timeout=45_000)
    with serving(build.cached_site()) as address, sync_playwright() as playwright:
        browser = launch_for_tests(playwright, "chromium")
        look = {"color_scheme": chosen.theme, "reduced_motion": "reduce"}
        for name in chosen.tours or TOURS:
            for device in devices:
                with browser.new_page(service_workers="block", **look, **device.window) as page:
                    pictures = photograph(Player(page, f"{address}/"), name, device, folder)
                for (width, height), paths in pictures.items():
                    set_side_by_side(browser, paths, folder / f"{name}-{width}x{height}.html")


if __name__ == "__main__":
    main()
