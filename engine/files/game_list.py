"""Finding the way back to each saved game. Its key is a checksum, so its address is saved too."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.files import sources
from engine.formats.notation import moves_played
from engine.maze import library as maze_library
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
    game: sources.AnyGame  # This is the game at its address, before any saved moves.
    moves_played: int


def keys(entries: Mapping[str, str], *, with_address: bool) -> list[str]:
    """Returns the keys of the games, the latest first."""
    own = (key for key in reversed(list(entries)) if key == games.main_key(key))
    return [key for key in own if (games.address_key(key) in entries) == with_address]


def listed(key: str, entries: Mapping[str, str], resource: sources.Resource) -> ListedGame | None:
    """Returns None if the game cannot be read."""
    with suppress(InputError):
        address = Address.read(entries[games.address_key(key)])
        game = sources.read_source(str(address), resource)
        return ListedGame(key, address, game, moves_played(entries[key]))
    return None


def recovered_addresses(sections: Sections, resource: sources.Resource, today: date) -> Entries:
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


def _candidates(sections: Sections, resource: sources.Resource, today: date) -> Iterator[str]:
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


def _keys_at(address: Address, resource: sources.Resource) -> Iterator[tuple[str, Address]]:
    game = sources.read_source(str(address), resource)
    address = address.flagged(Flag.MINE) if game.moves else address
    if isinstance(game.puzzle, Maze):
        for flag in (Flag.CLEAR, Flag.FOG):
            yield maze_link.NOTATION.keys(game, in_fog=flag is Flag.FOG)[1], address.flagged(flag)
    else:
        yield link.NOTATION.keys(game, in_fog=False)[1], address
