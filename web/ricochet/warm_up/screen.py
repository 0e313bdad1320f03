"""Opening the warm-up."""

from engine.addresses import Address
from web.shell.context import Context


def open_screen(_context: Context, _address: Address) -> Address:
    return Address("ricochet/learn", "slide")
