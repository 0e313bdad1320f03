"""The little markup that a step's words have.

A blank line ends a paragraph. A paragraph that is indented by four spaces is code, and one whose
lines begin with "- " is a list. Within a sentence, `code` stands between backticks.
"""

import re
from enum import StrEnum
from typing import NamedTuple

INDENT = " " * 4


class Kind(StrEnum):
    PARAGRAPH = "paragraph"
    CODE = "code"
    POINT = "point"  # one item of a list


class Block(NamedTuple):
    kind: Kind
    text: str


def blocks(text: str) -> list[Block]:
    found: list[Block] = []
    for paragraph in text.strip("\n").split("\n\n"):
        if paragraph.startswith(INDENT):
            code = re.sub(f"(?m)^{INDENT}", "", paragraph)
            if found and found[-1].kind is Kind.CODE:
                code = f"{found.pop().text}\n\n{code}"
            found.append(Block(Kind.CODE, code))
        elif paragraph.startswith("- "):
            points = re.split(r"(?m)^- ", paragraph)[1:]
            found += [Block(Kind.POINT, " ".join(point.split())) for point in points]
        else:
            found.append(Block(Kind.PARAGRAPH, " ".join(paragraph.split())))
    return found


def spans(sentences: str) -> list[tuple[str, str]]:
    """Returns each run of words, with the code that follows it. A lone backtick stays as it is."""
    parts = re.split(r"`([^`]+)`", sentences)
    return list(zip(parts[::2], [*parts[1::2], ""], strict=True))
