"""The words that both editors use."""

from engine.formats.text import counted

CLEARED = "Cleared. Undo brings it back."
TEXT_PROMPT = "The arrow keys choose a square."


def stroked(count: int, *, erases: bool) -> str:
    walls = counted(count, "wall")
    return f"Took down {walls}." if erases else f"Put up {walls}."
