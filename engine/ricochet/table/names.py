"""The names of the seats that nobody has named. The saves hold them in English."""

from types import MappingProxyType

from engine.messages import msg

LONE_PLAYER = msg("You")
# These are in the order of the computer's strengths.
COMPUTERS = (msg("Gentle computer"), msg("Steady computer"), msg("Sharp computer"))

_BY_STORED_NAME = MappingProxyType({name: name for name in (LONE_PLAYER, *COMPUTERS)})


def shown(stored: str) -> str:
    """Returns one of those names as a message again, and any other name as it is."""
    return _BY_STORED_NAME.get(stored, stored)
