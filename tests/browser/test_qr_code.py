from playwright.sync_api import expect

from tests.browser.conftest import everywhere
from tests.browser.probes import running_first

# With this, `showCode(text)` shows a view that has one field.
ADD_A_CODE = running_first("""
from js import document, window
from pyodide.ffi import create_proxy
from engine.locales import ENGLISH
from web.browser.bindings import Bindings
holder = document.body.appendChild(document.createElement("div"))
holder.innerHTML = '<svg class="qr-code" role="img" aria-label="QR code" data-qr-code="link"></svg>'
holder.dataset.view = "Probe"  # The page then leaves it out of its own bindings.
bindings = Bindings(holder)
window.showCode = create_proxy(lambda text: bindings.show({"link": text}, ENGLISH))
""")
DIAGONAL = """(path) => [-1, 0, 1, 2, 3, 4, 5, 6, 7].map(
  (at) => +path.isPointInFill(new DOMPoint(at + 0.5, at + 0.5))).join("")"""


@everywhere
def test_a_code_is_dark_on_white_under_forced_colours_and_follows_its_text(arrive, where):
    page = arrive(
        where=where, script=ADD_A_CODE, color_scheme="dark", forced_colors="active", workers=False
    ).page
    code, squares = (
        page.get_by_label("QR code", exact=True),
        page.locator("[aria-label='QR code'] path"),
    )
    # The second text comes before the library does. It needs 61 squares a side.
    page.evaluate("showCode('a'); showCode('a'.repeat(300))")
    expect(code).to_have_attribute("viewBox", "-4 -4 69 69")
    expect(code).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(squares).to_have_css("fill", "rgb(0, 0, 0)")
    assert squares.evaluate(DIAGONAL) == "010111010"  # Every code has a target in this corner.
    for text, is_shown in (("", False), ("a", True), ("a" * 3000, False), ("é", True)):
        page.evaluate("(text) => showCode(text)", text)
        expect(code).to_be_visible(visible=is_shown)
        expect(squares).to_have_count(int(is_shown))
