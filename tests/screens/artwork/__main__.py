"""Draws the PNG files of web/install afresh, with the page's own logo, tokens and robots."""

from pathlib import Path
from xml.etree import ElementTree as ET

from playwright.sync_api import sync_playwright

from engine import Game, svg
from engine.ricochet import drawing, read_puzzle
from engine.ricochet.rules import slide_of
from nobrakes.site import look, sources
from tests.browser.browsers import launch_for_tests
from tests.support import ROOT, moves

HERE = Path(__file__).parent
PICTURES = (  # each file's name, the element that it shows, and its size
    ("icon-192.png", "#icon", (192, 192)),
    ("icon-512.png", "#icon", (512, 512)),
    ("preview.png", "#preview", (1200, 630)),
)
PLAYED, WINNING = "2D 1U 1R 1D", "1L"


def board():
    game = Game.begin(read_puzzle((HERE / "board.txt").read_text())).play(*moves(PLAYED))
    won = game.play(*moves(WINNING))
    assert won.solved
    last = slide_of(won, len(game.moves))
    scene = drawing.scene(game, cues=drawing.landing(game.puzzle.board.grid, last))
    root = ET.Element("svg", {"viewBox": svg.view_box(scene), "class": "picture"})
    for tag, attributes, text in svg.of_scene(scene):
        ET.SubElement(root, tag, attributes).text = text
    return ET.tostring(root, encoding="unicode")


def main():
    sheets = (sources.text(f"web/shell/style/{name}.css") for name in ("tokens", "elements"))
    html = (HERE / "artwork.html").read_text().replace("<!-- board -->", board())
    html = html.replace("<!-- logo -->", sources.text("web/shell/logo.part.html"))
    with sync_playwright() as playwright:
        page = launch_for_tests(playwright, "chromium").new_page()
        page.set_content(html)
        page.add_style_tag(content="\n".join([*sheets, look.font_face()]))
        page.evaluate("document.fonts.load('1em Nunito')")
        for name, element, (width, height) in PICTURES:
            page.set_viewport_size({"width": width, "height": height})
            page.locator(element).screenshot(path=ROOT / "web" / "install" / name)
            print(f"Wrote web/install/{name}")


if __name__ == "__main__":
    main()
