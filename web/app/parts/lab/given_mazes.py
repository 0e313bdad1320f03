"""Mazes that come beside people's programs."""

from collections.abc import Sequence

from engine.addresses import Mode
from engine.errors import located
from engine.files import sources
from engine.formats import archives
from engine.formats.text import File
from engine.maze import Maze, formats
from web.app.core.context import Context
from web.app.parts.kept_mazes import keep_mazes
from web.words import files as words


def kept_mazes(context: Context, given: Sequence[File]) -> list[Maze]:
    """They join the player's own."""
    mazes = []
    for name, content in archives.expanded(given):
        if formats.is_in(content):
            with located(words.did_not_open(name)):
                reading = sources.read_named(name, content, context.host.resource, Mode.CLASS)
                mazes.append(sources.only_maze(reading.settled()))
    keep_mazes(context.saves, mazes)
    return mazes
