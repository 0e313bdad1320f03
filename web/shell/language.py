"""Keeping the page in the language that the browser or Settings has chosen."""

from engine.locales import ENGLISH
from engine.saves.formats import LANGUAGE_KEY
from web.shell import language_words, settings
from web.shell.context import Context, Service
from web.shell.screen import Item, options

# It is empty if the browser chooses. The loader reads it too.
LANGUAGE = settings.text(LANGUAGE_KEY)


class LanguageFollower(Service):
    """The setting may change in another tab, or by an import, so it is read at each tick."""

    def __init__(self, context: Context) -> None:
        self._context, self._languages = context, context.host.languages
        self._followed: str | None = None
        context.locale = self._languages.locale(ENGLISH.code) or ENGLISH
        self._follow()

    def tick(self, _now: float, /) -> None:
        self._follow()

    def try_again(self) -> None:
        self._followed = None

    def _follow(self) -> None:
        setting = self._context.settings[LANGUAGE]
        if setting == self._followed:
            return
        self._followed, self.failure = setting, ""
        code = self._languages.chosen_by(setting)
        if locale := self._languages.locale(code):
            self._context.locale = locale
            return

        def on_done(has_arrived: bool) -> None:
            if has_arrived:
                self.try_again()
            elif setting == self._followed:
                name, is_outdated = self._languages.names[code], self._context.host.is_outdated
                self.failure = language_words.not_loaded(name, is_outdated=is_outdated)

        self._languages.fetch(code, on_done)


def choices(context: Context) -> list[Item]:
    names, setting = context.host.languages.names, context.settings[LANGUAGE]
    return options({"": language_words.AUTOMATIC, **names}, setting if setting in names else "")
