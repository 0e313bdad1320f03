"""The catalogues as the page reads them, for tests that have no browser."""

from functools import cache

from engine.locales import ENGLISH
from engine.translation.catalogue import Catalogue
from nobrakes.site import catalogues, languages


def locale_from(source):
    return Catalogue(languages.python_files(list(catalogues.entries(source))).__getitem__)


@cache
def locale_of(code):
    return ENGLISH if code == "en" else locale_from(languages.sources()[code])
