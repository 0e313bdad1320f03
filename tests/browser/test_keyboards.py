"""A Japanese input method and a German keyboard, with the browser's own events."""

from playwright.sync_api import expect

from tests.browser.test_editor import editor_of, shows_first

ALT, CONTROL = 1, 2
KEY_CODES = {"Enter": 13, "Escape": 27, "Tab": 9, "F9": 120}


class Keyboard:
    def __init__(self, page):
        self._send = page.context.new_cdp_session(page).send

    def press(self, key, code, key_code, modifiers=0, text=""):
        event = {"key": key, "code": code, "windowsVirtualKeyCode": key_code}
        event["modifiers"] = modifiers
        self._send("Input.dispatchKeyEvent", event | {"type": "keyDown", "text": text})
        self._send("Input.dispatchKeyEvent", event | {"type": "keyUp"})

    def compose(self, *stages):
        for text in stages:
            ends = {"selectionStart": len(text), "selectionEnd": len(text)}
            self._send("Input.imeSetComposition", {"text": text} | ends)

    def steer(self):
        """Presses each key that would do something else, were no word being composed."""
        for key, key_code in KEY_CODES.items():
            self.press(key, key, key_code, text="\r" if key == "Enter" else "")
        self.press("Enter", "Enter", 229, CONTROL)

    def confirm(self, text):
        """Safari sends the Enter afterwards."""
        self._send("Input.insertText", {"text": text})
        self.press("Enter", "Enter", 229, text="\r")


def test_composing_and_alt_gr_only_type(arrive):
    player = arrive("#/ricochet", workers=False)
    page, keyboard = player.page, Keyboard(player.page)

    def go(address):
        page.evaluate("address => location.hash = address", address)

    keyboard.press("Process", "Digit2", 229)
    keyboard.press("Process", "KeyU", 229)
    expect(player.stat("move")).to_have_text("1")
    player.press("Text view")
    box = page.get_by_label("Command", exact=True)
    box.focus()
    keyboard.compose("\uff13", "\uff13\uff52")
    keyboard.steer()
    keyboard.confirm("\uff13\uff52")
    expect(box).to_have_value("\uff13\uff52")
    player.keys("Enter")
    expect(player.stat("move")).to_have_text("2")

    go("#/lab/assignment/new")
    title = page.get_by_label("Title", exact=True)
    title.focus()
    keyboard.compose("m", "め", "めい", "めいろ")
    keyboard.confirm("迷路")
    expect(title).to_have_value("迷路")

    go("#/lab")
    editor_of(player).focus()
    player.keys("Control+Home")
    first = editor_of(player).locator(".cm-line").first.inner_text()
    keyboard.compose("m", "め", "めいろ")
    keyboard.steer()
    keyboard.confirm("迷路")
    shows_first(player, f"迷路{first}")
    expect(player.button("Stop")).to_be_hidden()
    # Windows types the sign unless the editor takes the key, as it would to fold the code.
    page.evaluate("addEventListener('keydown', (event) => window.lastKey = event, true)")
    for key, code, key_code in (("[", "Digit8", 56), ("]", "Digit9", 57), ("\\", "Minus", 219)):
        keyboard.press(key, code, key_code, CONTROL | ALT)
        assert not page.evaluate("lastKey.defaultPrevented")

    player.show_programs()
    pasted = page.locator("dialog[open]").get_by_label("Or paste it here")
    pasted.focus()
    keyboard.compose("め")
    keyboard.steer()
    keyboard.confirm("目")
    expect(pasted).to_have_value("目")
    player.keys("Escape")
    expect(pasted).to_be_hidden()
