"""A mode as a card."""

from engine.addresses import Address
from web.home.pictures import Pictures
from web.shell.context import Context
from web.shell.modes import Mode
from web.shell.screen import Item


def card(context: Context, mode: Mode, address: Address) -> Item:
    picture = context.kept(Pictures).of_mode(mode)
    return Item(mode.title, address, mode.about, icon=mode.icon, picture=picture)
