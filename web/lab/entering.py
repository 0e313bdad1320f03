"""The chip that enters a mouse in a comparison or a race."""

from web.shell.screen import Item


def entrant(name: str, key: str, *, is_entered: bool) -> Item:
    if is_entered:
        return Item(name, key, current=True, icon="check")
    return Item(name, key, icon="plus")
