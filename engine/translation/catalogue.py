"""One language's translations, as gettext reads them."""

import gettext
import io
import json
from collections.abc import Callable

from engine.locales import Locale
from engine.translation.recall import Recall, Template

# The build puts these two into each language's zip.
TRANSLATIONS, TEMPLATES = "messages.mo", "templates.json"


class Catalogue(Locale):
    def __init__(self, read: Callable[[str], bytes]) -> None:
        """`read` gives the content of each of the two files."""
        self._translations = gettext.GNUTranslations(io.BytesIO(read(TRANSLATIONS)))
        self._read = read
        self._recall: Recall | None = None

    def template(self, english: str, context: str = "", /) -> str:
        if context:
            return self._translations.pgettext(context, english)
        return self._translations.gettext(english)

    def plural_template(self, one: str, many: str, count: float, /) -> str:
        # Gettext counts in whole numbers, and a fraction takes the form that two does.
        return self._translations.ngettext(one, many, abs(int(count)) if count % 1 == 0 else 2)

    def recalled(self, english: str, /) -> str:
        if self._recall is None:
            self._recall = Recall(Template(*each) for each in json.loads(self._read(TEMPLATES)))
        return self._recall.message(english)
