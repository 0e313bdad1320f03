"""A player at the page, using only real keys, clicks and touches."""

import re
from functools import cached_property

from playwright.sync_api import expect

from engine.picture import centre_of
from web.shell import words
from web.shell.modes import MODES

START_MILLISECONDS = 90_000
SWIPE_PIXELS = 45
# Python then starts only when the test calls `releasePython()` in the page.
HOLD_PYTHON = """{
  const { compile } = WebAssembly;
  const held = new Promise((resolve) => (window.releasePython = resolve));
  WebAssembly.compile = (bytes) => held.then(() => compile(bytes));
}"""
READ_SECTION = """(section) => new Promise((resolve) => {
  indexedDB.open("nobrakes").onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("records").objectStore("records");
    const names = IDBKeyRange.bound(`${section}/`, `${section}0`);
    store.getAll(names).onsuccess = (event) => resolve(event.target.result);
    database.close();
  };
})"""


def entries(records):
    """Takes the section from each record's name, and the version from its text."""
    return {r["name"].partition("/")[2]: r["text"].partition(":")[2] for r in records}


class Player:
    def __init__(self, page, home):
        self.page, self.home = page, home
        self.status = page.get_by_role("status")

    def visit(self, address="#/ricochet"):
        self.page.goto(self.home + address)
        self.wait_until_ready()

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("body[data-ready]", timeout=START_MILLISECONDS)

    def hears(self, text):
        expect(self.status).to_contain_text(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def stat(self, name):
        return self.page.locator(".stats li:visible", has_text=name).first.locator("b")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    @property
    def is_small(self):
        return not self.page.get_by_role("navigation", name="Modes").is_visible()

    def reach(self, control):
        """It may be a press away, in the menu."""
        if not (control.is_visible() or self.page.locator("dialog[open]").count()):
            self.button("Menu").click()
            if not control.is_visible():
                self.keys("Escape")  # It has yet to appear on the screen itself.
        return control

    def press(self, name):
        self.reach(self.button(name)).click()

    def follow(self, name):
        """Goes to a mode or a section by the links that this size of screen has."""
        mode = next(mode for mode in MODES if mode.title == name)
        back = self.page.get_by_role("link", name="Back to")
        if back.is_visible():
            back.click()
        section = self.page.get_by_label("Sections").get_by_role("link", name=mode.section.title)
        if not (mode.about and section.get_attribute("aria-current")):
            section.click()
            expect(section).to_have_attribute("aria-current", "true")
        if mode.about and self.is_small:
            by_name = self.page.locator("main").get_by_role("link", name=re.compile(f"^{name}"))
            by_name.or_(self.page.locator(f"main a[href='#/{mode.route}']")).first.click()
        elif mode.about:
            self.page.get_by_label("Modes").get_by_role("link", name=name).click()
        expect(self.page).to_have_title(words.window_title(name))

    def bid(self, name, moves):
        self.page.get_by_role("button", name=f"{name}: bid").click()
        self.button(str(moves)).click()

    def command(self, *lines):
        """The Command box belongs to Text view, which is on only for as long as this takes."""
        box = self.page.get_by_label("Command", exact=True)
        was_hidden = not box.is_visible()
        if was_hidden:
            self.press("Text view")
        for line in lines:
            box.fill(line)
            box.press("Enter")
        if was_hidden:
            self.press("Text view")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def slide(self, moves):
        for robot, direction in moves:
            self.keys(str(robot + 1), f"Arrow{direction.word.title()}")

    def show_programs(self):
        if self.is_small:
            self.press("Code")
        self.page.get_by_role("button", name="Program:").click()

    def choose_program(self, name):
        self.show_programs()
        self.page.get_by_label("All programs").get_by_text(name, exact=True).click()

    def run_code(self, code):
        """Puts the code in place of what the editor has, and runs it."""
        if self.is_small:
            self.press("Code")
        self.page.get_by_role("textbox", name="Program", exact=True).click()
        self.keys("Control+a")
        self.page.keyboard.insert_text(code)
        self.keys("Control+Enter")

    def skip_to_the_end(self):
        expect(self.button("Stop")).to_be_hidden()
        self.page.get_by_label("Step", exact=True).press("End")

    def show_open(self, button):
        """Returns the dialog. The Mouse lab opens files in that of its programs."""
        if self.page.locator("#editor").count():
            self.show_programs()
        else:
            self.press(button)
        return self.page.locator("dialog[open]")

    def open_text(self, text, button="Open a board…"):
        self.show_open(button).get_by_label("Or paste it here").fill(text)
        self.press("Open")

    def upload(self, name, content, button="Open files…", hears="Opened"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.show_open(button).get_by_label("Choose a file").set_input_files(file)
        self.hears(hears)

    def saved(self, section):
        return entries(self.page.evaluate(READ_SECTION, section))

    def pixel(self, frame, point):
        box = self.page.evaluate("board.getBoundingClientRect().toJSON()")
        scale = min(box["width"] / frame.width, box["height"] / frame.height)
        return (
            box["x"] + box["width"] / 2 + (point.x - frame.middle.x) * scale,
            box["y"] + box["height"] / 2 + (point.y - frame.middle.y) * scale,
        )

    def click(self, frame, grid, square):
        self.page.mouse.click(*self.pixel(frame, centre_of(grid, square)))

    def swipe(self, frame, grid, square, direction):
        x, y = self.pixel(frame, centre_of(grid, square))
        across, down = ((0, -1), (1, 0), (0, 1), (-1, 0))[direction]
        self.touch("touchStart", (x, y))
        self.touch("touchMove", (x + across * SWIPE_PIXELS, y + down * SWIPE_PIXELS))
        self.touch("touchEnd")

    def touch(self, kind, *fingers, **details):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]}
        self._device.send("Input.dispatchTouchEvent", event | details)

    @cached_property
    def _device(self):
        return self.page.context.new_cdp_session(self.page)
