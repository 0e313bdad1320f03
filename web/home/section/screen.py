"""A section's page, with a card for each of its modes."""

from typing import NamedTuple

from engine.addresses import Address
from web.shell.modes import listed_in, mode_at
from web.shell.screen import Display, Item, Screen, Status


class SectionView(NamedTuple):
    modes: list[Item]
    picture: None = None


class SectionScreen(Screen):
    def show(self) -> Display:
        section = mode_at(self.address).section
        cards = [Item(m.title, Address(m.route), m.about, icon=m.icon) for m in listed_in(section)]
        return Display(SectionView(cards), Status(""), section.title)


open_screen = SectionScreen
