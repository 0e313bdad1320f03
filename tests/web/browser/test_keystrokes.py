import pytest

from web.browser.keystrokes import Keystroke

WINDOWS_ALT_GR = {"control": True, "alt": True, "alt_graph": True}
COMPOSING = {"is_composing": True, "key_code": 229}


@pytest.mark.parametrize(
    "held",
    [WINDOWS_ALT_GR, {"control": True, "alt": True}, {"alt_graph": True}, {"alt": True}],
    ids=["Windows", "Windows without AltGr", "Linux", "Mac"],
)
@pytest.mark.parametrize(("key", "code"), [("[", "Digit8"), ("]", "Digit9"), ("\\", "Minus")])
def test_signs_behind_alt_gr_are_shortcuts_and_letters_are_not(held, key, code):
    assert Keystroke(key, code, **held).shortcut == key
    assert Keystroke("z", "KeyY", **held).shortcut is None
    assert Keystroke("ArrowLeft", "ArrowLeft", **held).shortcut is None


@pytest.mark.parametrize(
    ("stroke", "shortcut"),
    [
        (Keystroke("/", "Digit7", shift=True), "/"),
        (Keystroke("\\", "Digit7", shift=True, alt=True), "\\"),
        (Keystroke("=", "Digit0", shift=True), "="),
        (Keystroke("z", "KeyY", control=True), "z"),
        (Keystroke("y", "KeyZ", control=True), "y"),
        (Keystroke("Z", "KeyY", meta=True, shift=True), "y"),
        (Keystroke(",", "NumpadDecimal"), ","),
        (Keystroke("Dead", "Equal"), "dead"),
        (Keystroke("ArrowUp", "ArrowUp", shift=True), "shift+arrowup"),
        (Keystroke("+", "BracketRight", control=True), None),
        (Keystroke("[", "Digit5", alt=True, meta=True), None),
        (Keystroke("¥", "IntlYen"), "\\"),
        (Keystroke("Process", "KeyU", key_code=229), "u"),
        (Keystroke("Process", "ArrowUp", key_code=229), "arrowup"),
        (Keystroke("ふ", "Digit2"), "2"),
        (Keystroke("\uff52", "KeyR"), "r"),
        (Keystroke("。", "Period"), "."),
        (Keystroke("「", "BracketRight"), "["),
        (Keystroke("u", "KeyU", **COMPOSING), None),
    ],
)
def test_a_shortcut_is_what_the_key_is_labelled(stroke, shortcut):
    assert stroke.shortcut == shortcut


@pytest.mark.parametrize("key", "{[]}\\@~|")
def test_what_alt_gr_types_is_hidden_from_the_editors_keys(key):
    assert Keystroke(key, "Digit8", **WINDOWS_ALT_GR).is_only_typing


def test_the_editor_keeps_its_own_keys():
    assert not Keystroke("[", "BracketLeft", control=True, alt=True).is_only_typing
    assert not Keystroke("/", "Digit7", control=True, shift=True).is_only_typing
    assert not Keystroke("Unidentified", key_code=229).is_only_typing


@pytest.mark.parametrize("key", ["Enter", "Escape", "Tab"])
@pytest.mark.parametrize("how", [COMPOSING, {"key_code": 229}, {"is_composing": True}])
def test_a_key_that_ends_a_composition_does_nothing_else(key, how):
    stroke = Keystroke(key, key, **how)
    assert (stroke.steers_input_method, stroke.is_only_typing) == (True, True)
    assert not Keystroke(key, key).steers_input_method


def test_a_phones_enter_sends_a_word_that_is_still_underlined():
    assert not Keystroke("Enter", is_composing=True, key_code=13).steers_input_method


def test_only_a_plain_control_enter_runs():
    assert Keystroke("Enter", "Enter", control=True).is_run
    assert not Keystroke("Enter", "Enter", control=True, **COMPOSING).is_run
    assert not Keystroke("Enter", "Enter", **WINDOWS_ALT_GR).is_run
