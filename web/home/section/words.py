"""The words of the sections' pages."""

from types import MappingProxyType

from web.shell.modes import BUILD, CODE, TOGETHER

HEADINGS = MappingProxyType(
    {
        TOGETHER: "Who sees it first?",
        CODE: "Teach a mouse to think.",
        BUILD: "Make one of your own.",
    }
)
INTRODUCTIONS = MappingProxyType(
    {
        TOGETHER: "Play friends by link, round one screen, or beside the boxed game.",
        CODE: "Write Python that finds the centre of a maze. There is nothing to install.",
        BUILD: "Draw a puzzle or a maze, and send it as a link.",
    }
)
