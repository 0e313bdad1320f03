"""Seeing a stop in another language. Most tours are played in English, whose buttons they name."""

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


def keeps_its_language(tour):
    """Only Python changes the language, so a tour that holds it back is played once in each."""
    return getattr(tour, "HOLDS_PYTHON", False)


def worded(page, english):
    """Returns a message of the HTML in the page's language."""
    return page.evaluate("english => msg(english)", english)


def choose(page, code):
    page.evaluate(CHOOSE, code)
    page.wait_for_function("code => document.documentElement.lang === code", arg=code)


def untranslated(page, own_words):
    return page.evaluate(UNTRANSLATED, own_words)
