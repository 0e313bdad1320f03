"""HTML as a tree of elements."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

EMPTY_TAGS = ("br", "hr", "img", "input", "link", "meta")


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict
    ancestors: list
    line: int
    children: list = field(default_factory=list)  # Each is an element or a text.


class _Parser(HTMLParser):
    def __init__(self, make_element):
        super().__init__()
        self.elements, self._open, self._make_element = [], [], make_element

    def handle_starttag(self, tag, attrs):
        element = self._make_element(tag, dict(attrs), self._open[:], self.getpos()[0])
        self.elements.append(element)
        self.handle_data(element)
        if tag not in EMPTY_TAGS:
            self._open.append(element)

    def handle_endtag(self, tag):
        if tag not in EMPTY_TAGS:
            assert self._open.pop().tag == tag, f"line {self.getpos()[0]}: </{tag}> closes nothing"

    def handle_data(self, data):
        if self._open:
            self._open[-1].children.append(data)


def elements_of(html, make_element=Element):
    """Returns every element, in the order of the text."""
    parser = _Parser(make_element)
    parser.feed(html)
    return parser.elements
