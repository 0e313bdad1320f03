"""Joining every folder's HTML and CSS: the lab's for its zip, and the rest for index.html."""

import re
from collections.abc import Iterable

from engine import wings
from nobrakes.site import Files, look
from nobrakes.site.sources import in_web, text

SHELL_STYLES = ("tokens", "elements", "languages", "layout", "bar", "stage", "panel", "dialogs")

_INCLUDE = re.compile(r"<!-- include (\S+) -->")
# The page does without comments and indentation. The HTML's one-word comments are slots.
_SPARE_IN_STYLE = re.compile(r"/\*.*?\*/|^\s+", re.DOTALL | re.MULTILINE)
_SPARE_IN_MARKUP = re.compile(r"<!-- (?!\w+ -->).*?-->|^\s+(?=<)", re.DOTALL | re.MULTILINE)


def page_markup() -> str:
    """Returns index.html with the HTML of every folder but the lab's in it."""
    page = _with_parts("index.html").replace("<!-- screens -->", _markup(is_lab=False))
    return lean_markup(page)


def page_style() -> str:
    """The shell's sheets come first, in order, so that a wing or a mode overrules them."""
    shell = [f"web/shell/style/{name}.css" for name in SHELL_STYLES]
    sheets = _style(dict.fromkeys([*shell, *_part_of_web("*.css", is_lab=False)]))
    sources = ("index.html", *in_web("*.html"), *in_web("*.py"))
    return "\n".join([sheets, look.icon_rules("".join(map(text, sources))), look.font_face()])


def lab_screens() -> Files:
    return {
        wings.LAB_MARKUP: lean_markup(_markup(is_lab=True)).encode(),
        wings.LAB_STYLE: _style(_part_of_web("*.css", is_lab=True)).encode(),
    }


def lean_markup(markup: str) -> str:
    return _SPARE_IN_MARKUP.sub("", markup)


def _part_of_web(pattern: str, *, is_lab: bool) -> list[str]:
    return [path for path in in_web(pattern) if path.startswith(f"web/{wings.LAB}/") == is_lab]


def _markup(*, is_lab: bool) -> str:
    """A .part.html is only ever included."""
    names = _part_of_web("*.html", is_lab=is_lab)
    return "\n".join(_with_parts(name) for name in names if not name.endswith(".part.html"))


def _style(names: Iterable[str]) -> str:
    return _SPARE_IN_STYLE.sub("", "\n".join(map(text, names)))


def _with_parts(name: str) -> str:
    return _INCLUDE.sub(lambda found: _with_parts(found[1]), text(name))
