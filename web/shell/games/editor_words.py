"""The words that both editors use."""

from engine.messages import msg, plural

CLEARED = msg("Cleared. Undo brings it back.")
TEXT_PROMPT = msg("The arrow keys choose a square.")


def stroked(count: int, *, erases: bool) -> str:
    if erases:
        return plural("Took down {count} wall.", "Took down {count} walls.", count)
    return plural("Put up {count} wall.", "Put up {count} walls.", count)
