"""Finding the way back to each saved game. Its key is a checksum, so its address is saved too."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.home.addressed import AnyGame, Resource, game_at
from engine.maze import library as maze_library
from engine.maze.fog import Fog
from engine.maze.formats import link as maze_link
from engine.maze.model import Maze
from engine.ricochet.formats import link
from engine.ricochet.puzzles.library import Library
from engine.saves import games
from engine.saves.formats import Entries, Section, Sections

DAYS_SEARCHED = 31


class ListedGame(NamedTuple):
    key: str
    address: Address
    game: AnyGame  # as the player left it
    fog: Fog | None  # what has been seen of a maze that is played in fog
    played_on: date | None  # Releases 1.x saved no date.


def keys(entries: Mapping[str, str], *, with_address: bool) -> list[str]:
    """Returns the keys of the games, the latest first."""
    own = (key for key in reversed(list(entries)) if key == games.main_key(key))
    return [key for key in own if (games.address_key(key) in entries) == with_address]


def listed(key: str, entries: Mapping[str, str], resource: Resource) -> ListedGame | None:
    """Returns None if the game cannot be read."""
    with suppress(KeyError, ValueError):
        address = Address.read(entries[games.address_key(key)])
        given: Any = game_at(address, resource)
        notation = maze_link.NOTATION if isinstance(given.puzzle, Maze) else link.NOTATION
        game, fog = notation.codec(given).read(entries[key]), None
        if Flag.FOG in address.flags:
            fog = Fog.read(game.puzzle, entries.get(games.seen_key(key), "0")).after(game)
        day = entries.get(games.day_key(key))
        return ListedGame(key, address, game, fog, date.fromisoformat(day) if day else None)
    return None


def recovered_addresses(sections: Sections, resource: Resource, today: date) -> Entries:
    """Finds the addresses of games that were saved without one, where it can."""
    lost = set(keys(sections.get(Section.GAMES, {}), with_address=False))
    found = {}
    for address in _candidates(sections, resource, today):
        if not lost:
            break
        with suppress(InputError):
            for key, place in _keys_at(Address.read(address), resource):
                if key in lost:
                    lost.remove(key)
                    found[games.address_key(key)] = str(place)
    return found


def _candidates(sections: Sections, resource: Resource, today: date) -> Iterator[str]:
    """Yields every address at which the first release, which saved none, could have had a game."""
    settings = sections.get(Section.SETTINGS, {})
    yield from ("ricochet", "maze")
    yield from (settings.get(key, "") for key in ("last ricochet puzzle", "last maze puzzle"))
    yield f"ricochet/endless/{settings.get('last endless')}"
    yield from (f"ricochet/learn/{step}" for step in Library(resource).steps())
    recent = (str(today - timedelta(back)) for back in range(-1, DAYS_SEARCHED))
    yield from (f"ricochet/daily/{day}" for day in (*recent, *sections.get(Section.DAILIES, {})))
    graded = (maze_link.PUZZLE_CODEC.write(maze.read(resource)) for maze in maze_library.GRADED)
    yield from (f"maze/{code}" for code in (*graded, *sections.get(Section.MAZES, {})))


def _keys_at(address: Address, resource: Resource) -> Iterator[tuple[str, Address]]:
    game = game_at(address, resource)
    address = address.flagged(Flag.MINE) if game.moves else address
    if isinstance(game.puzzle, Maze):
        for flag in (Flag.CLEAR, Flag.FOG):
            yield maze_link.NOTATION.keys(game, in_fog=flag is Flag.FOG)[1], address.flagged(flag)
    else:
        yield link.NOTATION.keys(game, in_fog=False)[1], address
