"""A made-up language, whose words are a third longer than English and never plain ASCII."""

import math
import re

from babel.messages.catalog import Catalog

from tests.languages import updating

# It borrows the code of Greek, so that the browser's dates and lists are not English either.
CODE = "el"
GROWTH = 0.3

ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# A field, code between backticks, an indented line of code, or else a word.
PIECE = re.compile(r"\{[^{}]*\}|`[^`]*`|^    .*|(?P<word>[A-Za-z]+)", re.MULTILINE)


def made_up(english):
    def longer(piece):
        if not piece["word"]:
            return piece[0]
        word = piece["word"].translate(ACCENTS)
        extra = max(math.floor(GROWTH * len(word) + 0.5), word.isascii())
        return word + "ñéíçá"[:extra]

    return PIECE.sub(longer, english)


def source():
    """Returns the text of its .po file. It has the messages that the German catalogue has."""
    catalogue = updating.updated(Catalog(CODE), updating.read("de"))
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(map(made_up, message.id))
        elif message.id:
            message.string = made_up(message.id)
    return updating.text_of(catalogue)
