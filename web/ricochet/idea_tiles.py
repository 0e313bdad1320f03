"""Each idea as a row with its name and its icon, for Learn's contents and the progress page."""

from types import MappingProxyType

from engine.ricochet.learning.ideas import Idea
from web.ricochet.idea_words import NAMES
from web.shell.screen import Item

TILES = MappingProxyType(
    {
        tile.value: tile
        for tile in (
            Item(NAMES[Idea.ALONE], Idea.ALONE, icon="corner-down-right"),
            Item(NAMES[Idea.STANDING], Idea.STANDING, icon="arrow-right-to-line"),
            Item(NAMES[Idea.BLOCKER], Idea.BLOCKER, icon="traffic-cone"),
            Item(NAMES[Idea.CLEARING], Idea.CLEARING, icon="door-open"),
            Item(NAMES[Idea.GOAL_BLOCKS], Idea.GOAL_BLOCKS, icon="shield"),
            Item(NAMES[Idea.SECOND_BLOCKER], Idea.SECOND_BLOCKER, icon="layers"),
            Item(NAMES[Idea.LEAPFROG], Idea.LEAPFROG, icon="rabbit"),
            Item(NAMES[Idea.BARRIER], Idea.BARRIER, icon="slash"),
        )
    }
)
