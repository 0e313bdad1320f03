"""Seeing a stop in another language. A tour itself is played in English, whose buttons it names."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path

from nobrakes.site import build, languages
from tests.languages import made_up

UNTRANSLATED = Path(__file__).with_name("untranslated.js").read_text()
# It changes the setting as another tab would, since opening Settings would end the stop.
CHOOSE = """async (code) => {
  const records = await savedRecords;
  records.write([["settings/language", `1:${code}`]]);
  records.onChange(["settings/language"]);
}"""


@cache
def site_with_made_up_language():
    return build.site_with(languages.sources() | {made_up.CODE: made_up.source()})


def choose(page, code):
    page.evaluate(CHOOSE, code)
    page.wait_for_function("code => document.documentElement.lang === code", arg=code)


@contextmanager
def spoken(page, code):
    choose(page, code)
    yield
    choose(page, "en")


def untranslated(page, own_words):
    return page.evaluate(UNTRANSLATED, own_words)
