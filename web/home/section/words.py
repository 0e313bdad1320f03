"""The words of the sections' pages."""

from types import MappingProxyType

from engine.messages import msg
from web.shell.modes import BUILD, CODE, TOGETHER

HEADINGS = MappingProxyType(
    {
        TOGETHER: msg("Who sees it first?"),
        CODE: msg("Teach a mouse to think."),
        BUILD: msg("Make one of your own."),
    }
)
INTRODUCTIONS = MappingProxyType(
    {
        TOGETHER: msg("Play friends by link, round one screen, or beside the boxed game."),
        CODE: msg("Write Python that finds the centre of a maze. There is nothing to install."),
        BUILD: msg("Draw a puzzle or a maze, and send it as a link."),
    }
)
