"""A step's marked-up words, as rows for the page's templates."""

import re
from functools import lru_cache

from engine.lab.course import prose
from engine.lab.course.prose import Kind
from engine.locales import Locale
from engine.messages import said
from web.lab.course.view import BlockView, PointView, SpanView

_SPACE_IN_A_PAIR = re.compile(r"(\(-?\d+,) ")


def blocks(text: str, locale: Locale) -> list[BlockView]:
    """The text is worded first, since a translation has its own paragraphs and its own code."""
    return _blocks(said(text, locale))


@lru_cache(maxsize=32)
def _blocks(text: str) -> list[BlockView]:
    shown: list[BlockView] = []
    for kind, content in prose.blocks(text) if text else ():
        if kind is Kind.CODE:
            shown.append(BlockView([], content, []))
        elif kind is Kind.PARAGRAPH:
            shown.append(BlockView(_spans(content), "", []))
        elif shown and shown[-1].points:
            shown[-1].points.append(PointView(_spans(content)))
        else:
            shown.append(BlockView([], "", [PointView(_spans(content))]))
    return shown


def _spans(sentences: str) -> list[SpanView]:
    """A pair such as (3, 2) is kept on one line."""
    spans = prose.spans(sentences)
    return [
        SpanView(_SPACE_IN_A_PAIR.sub("\\1\N{NO-BREAK SPACE}", text), code) for text, code in spans
    ]
