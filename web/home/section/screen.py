"""A section's page, with a card for each of its modes."""

from typing import NamedTuple

from web.home.cards import card
from web.home.section import words
from web.shell.modes import mode_at
from web.shell.places import Places
from web.shell.screen import Display, Item, Screen, Status


class SectionView(NamedTuple):
    heading: str
    introduction: str
    modes: list[Item]


class SectionScreen(Screen):
    def show(self) -> Display:
        section, places = mode_at(self.address).section, self.context.kept(Places)
        modes = places.linked_in(section)
        cards = [card(self.context, mode, places.last_at(mode)) for mode in modes]
        view = SectionView(words.HEADINGS[section], words.INTRODUCTIONS[section], cards)
        return Display(view, Status(""), section.title)


open_screen = SectionScreen
