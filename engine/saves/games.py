"""The keys of the entries that go with a saved game. None of this spelling may change."""


def address_key(game_key: str) -> str:
    """Names the entry for the address that opens the game."""
    return f"{game_key} address"


def seen_key(game_key: str) -> str:
    """Names the entry for the squares that have been seen in fog."""
    return f"{game_key} seen"


def day_key(game_key: str) -> str:
    """Names the entry for the day on which the game was last played."""
    return f"{game_key} day"


def dealt_key(game_key: str) -> str:
    """Names the entry for what Endless knew of the puzzle when it dealt it."""
    return f"{game_key} dealt"


def main_key(key: str) -> str:
    """An entry whose key has a second word belongs with the entry that the first word names."""
    return key.partition(" ")[0]


def all_keys(game_key: str) -> tuple[str, ...]:
    return game_key, address_key(game_key), seen_key(game_key), day_key(game_key)
