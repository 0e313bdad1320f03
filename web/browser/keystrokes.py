"""What a press of a key means, on any keyboard. This is plain Python, so the tests reach it."""

import re
from typing import Any, NamedTuple, Self

from engine.formats.typed import plain

INPUT_METHOD_KEY_CODE = 229

# A German keyboard types these with AltGr, which Windows reports as Ctrl and Alt, and a Mac as Alt.
_BEHIND_ALT_GRAPH = ("[", "]", "\\")
_THEIR_OWN_KEYS = ("BracketLeft", "BracketRight", "Backslash")
# A Japanese keyboard has the yen sign where others have the backslash.
_JAPANESE_SIGNS = str.maketrans("\u00a5\uffe5\u30fb\u300c\u300d", "\\\\/[]")
_KANA = re.compile("[\u3041-\u30fa]")
_LETTER_OR_DIGIT = re.compile(r"(?:Key|Digit|Numpad)(\w)")
_UNNAMED = ("Process", "Unidentified")


class Keystroke(NamedTuple):
    key: str  # what it types, or a name such as Enter
    code: str = ""  # where it is on the keyboard; a phone's keys are nowhere
    control: bool = False
    meta: bool = False
    shift: bool = False
    alt: bool = False
    alt_graph: bool = False
    is_composing: bool = False
    key_code: int = 0

    @classmethod
    def of(cls, event: Any) -> Self:
        if not hasattr(event, "key"):  # Chromium sends such an event when it fills in a field.
            return cls("Unidentified")
        return cls(
            event.key,
            event.code,
            control=event.ctrlKey,
            meta=event.metaKey,
            shift=event.shiftKey,
            alt=event.altKey,
            alt_graph=event.getModifierState("AltGraph"),
            is_composing=event.isComposing,
            key_code=event.keyCode,
        )

    @property
    def is_for_input_method(self) -> bool:
        """Safari ends a composition before it sends the key that ended it, so only 229 tells.

        A phone composes even English words, and its Enter must still send them.
        """
        return self.key_code == INPUT_METHOD_KEY_CODE or (self.is_composing and bool(self.code))

    @property
    def steers_input_method(self) -> bool:
        """Whether it picks, confirms or cancels a word, and so must do nothing else in a field."""
        return self.is_for_input_method and self.key in ("Enter", "Escape", "Tab")

    @property
    def is_only_typing(self) -> bool:
        """Whether a field must hide it from every key map, such as the code editor's."""
        if self.is_for_input_method:
            return self.key not in _UNNAMED  # The editor needs these to follow a phone's typing.
        if self.meta or len(self.key) > 1 or self.key.isalnum():
            return False
        is_moved = self.key in _BEHIND_ALT_GRAPH and self.code not in _THEIR_OWN_KEYS
        return self.alt_graph or (self.control and self.alt and is_moved)

    @property
    def is_run(self) -> bool:
        """Whether it is Ctrl+Enter, which types nothing, and so is heard in a field too."""
        if self.is_composing or self.alt or self.alt_graph:
            return False
        return self.key == "Enter" and (self.control or self.meta)

    @property
    def shortcut(self) -> str | None:
        """The key in lower case, outside any field, or None if the press belongs to the browser."""
        key = self._latin_key.lower()
        if self.is_composing:
            return None
        if self.alt or self.alt_graph:
            return key if key in _BEHIND_ALT_GRAPH and not self.meta else None
        if (self.control or self.meta) and key not in ("z", "y"):
            return None
        if self.shift and key.startswith("arrow"):
            return f"shift+{key}"
        return "y" if key == "z" and self.shift else key

    @property
    def _latin_key(self) -> str:
        """An input method that is left on hides the letter. Its keyboards are all QWERTY."""
        if self.key == "Process" or _KANA.fullmatch(self.key):
            found = _LETTER_OR_DIGIT.fullmatch(self.code)
            return found[1] if found else self.code
        return plain(self.key.translate(_JAPANESE_SIGNS))
