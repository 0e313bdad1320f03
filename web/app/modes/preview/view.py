from dataclasses import dataclass

from web.app.core.view import Item


@dataclass(frozen=True)
class PreviewView:
    ends: list[Item]
    guesses: list[Item]
    is_blocks: bool
    can_edit: bool
    accept: str
