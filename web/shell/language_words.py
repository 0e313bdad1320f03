"""The words for choosing a language."""

from engine.messages import msg

AUTOMATIC = msg("Same as the browser")


def not_loaded(language: str, *, is_outdated: bool) -> str:
    if is_outdated:
        return msg("No Brakes has been updated. Reload the page to change the language.")
    return msg("{language} did not load. Check your connection and try again.", language=language)
