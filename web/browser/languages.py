"""The browser's side of `web.shell.host.Languages`. web/loader/language.js holds their files."""

from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from zipimport import zipimporter

from js import language

from engine.locales import ENGLISH, Locale
from web.browser import site_files
from web.browser.intl import PageLocale
from web.mounting import mount

Attempt = Callable[[Callable[[], Awaitable[object]], Callable[[bool], object]], None]


def _zip_of(code: str) -> str:
    return f"languages/{code}.zip"


class BrowserLanguages:
    def __init__(self, attempt: Attempt) -> None:
        self.names: dict[str, str] = language.names.to_py()
        self._attempt = attempt
        self._locales: dict[str, Locale] = {}
        self._add(ENGLISH.code, ENGLISH)

    def chosen_by(self, setting: str) -> str:
        return str(language.chosenBy(setting))

    def locale(self, code: str) -> Locale | None:
        is_new = code not in self._locales and language.hasWords(code)
        if is_new and (content := site_files.if_arrived(_zip_of(code))):
            path = f"/language-{code}.zip"
            Path(path).write_bytes(content)
            mount(path)
            catalogue = import_module("engine.translation.catalogue").Catalogue
            self._add(code, catalogue(zipimporter(path).get_data))
        return self._locales.get(code)

    def fetch(self, code: str, on_done: Callable[[bool], object]) -> None:
        async def fetch() -> None:
            await language.fetchWords(code)
            await site_files.array(_zip_of(code))

        self._attempt(fetch, on_done)

    def _add(self, code: str, words: Locale) -> None:
        self._locales[code] = PageLocale(code, language.tagOf(code), words)
