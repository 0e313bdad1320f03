"""Saved games as the rows of a list, each with its picture."""

from functools import lru_cache
from typing import Any

from engine.home import game_list
from engine.home.game_list import ListedGame
from engine.maze import drawing as maze_drawing
from engine.maze.model import Maze
from engine.ricochet import drawing
from engine.saves import games
from engine.saves.formats import Section
from web.home import words
from web.shell.context import Context
from web.shell.screen import Item

GAMES_KEPT = 512


class GameRows:
    """Get it by `context.kept(GameRows)`. A game is read and drawn again only when it changes."""

    def __init__(self, context: Context) -> None:
        self._host, self._saves = context.host, context.saves
        self._read_once = lru_cache(GAMES_KEPT)(self._read)

    def keys(self) -> list[str]:
        """Returns the keys of the games that can be listed, the latest first."""
        return game_list.keys(self._saves.entries(Section.GAMES), with_address=True)

    def get(self, key: str) -> tuple[ListedGame, Item] | None:
        """Returns None if the game has gone, or cannot be read."""
        saved = self._saves.entries(Section.GAMES)
        own = tuple((each, saved[each]) for each in games.all_keys(key) if each in saved)
        if (found := self._read_once(key, own)) is None:
            return None
        entry, row = found
        day = words.day_played(entry.played_on, self._host.today())
        return entry, row._replace(cells=(words.SOLVED if entry.game.solved else "", day))

    def row_with(self, key: str, moves: str) -> Item | None:
        """Returns the row that a game would have if these moves were saved for it."""
        address = self._saves.get(Section.GAMES, games.address_key(key))
        found = self._read_once(key, ((key, moves), (games.address_key(key), address)))
        return found[1] if found else None

    def _read(self, key: str, own: tuple[tuple[str, str], ...]) -> tuple[ListedGame, Item] | None:
        if (entry := game_list.listed(key, dict(own), self._host.resource)) is None:
            return None
        game: Any = entry.game
        if entry.fog:
            picture = maze_drawing.scene(game, entry.fog)
        elif isinstance(game.puzzle, Maze):
            picture = maze_drawing.thumbnail(game)
        else:
            picture = drawing.thumbnail(game)
        return entry, Item(words.game_name(entry), key, words.game_detail(entry), picture=picture)
