"""Babel's extractor for our HTML. web/loader/markup_words.js finds the same messages on the page.

An element's own text is a message, with a field for each element inside it.
"""

import re
from collections import Counter

from tests.html_tree import Element, elements_of

ATTRIBUTES = ("aria-label", "aria-description", "placeholder", "title", "alt", "label")
IN_A_SENTENCE = ("a", "b", "code", "em", "kbd", "output", "span", "strong")
NEVER_TRANSLATED = ("code", "script", "style")


def has_letters(text):
    return any(character.isalpha() for character in text)


def is_outside(node):
    """A control at either end of a label is no part of its words."""
    return not node.strip() if isinstance(node, str) else node.tag not in IN_A_SENTENCE


def own_text(element):
    nodes = list(element.children)
    has_words = any(isinstance(node, str) and has_letters(node) for node in nodes)
    if not has_words or "data-text" in element.attributes:
        return ""
    for end in (0, -1):
        while is_outside(nodes[end]):
            nodes.pop(end)
    text, seen = "", Counter()
    for node in nodes:
        if isinstance(node, str):
            text += node
        else:
            seen[node.tag] += 1
            text += f"{{{node.tag}{seen[node.tag] if seen[node.tag] > 1 else ''}}}"
    return re.sub(r"[ \n]+", " ", text).strip(" ")


def messages_in(element):
    attributes = element.attributes
    if element.tag in NEVER_TRANSLATED or attributes.get("translate") == "no":
        return
    for text in (own_text(element), *(attributes.get(name) or "" for name in ATTRIBUTES)):
        if has_letters(text) and "data-context" in attributes:
            yield element.line, "msg_in", (attributes["data-context"], text), []
        elif has_letters(text):
            yield element.line, "msg", text, []
    for child in element.children:
        if isinstance(child, Element):
            yield from messages_in(child)


def extract(file, _keywords, _comment_tags, **_options):
    for element in elements_of(file.read().decode()):
        if not element.ancestors:
            yield from messages_in(element)
