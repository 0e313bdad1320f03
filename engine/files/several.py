"""Files that are opened together, each of which should be a puzzle or a maze."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from engine.errors import InputError, at_place
from engine.files import lab_kinds, sources
from engine.formats import archives
from engine.formats.reading import not_opened
from engine.formats.text import File, decode
from engine.home.addressed import AnyGame, Resource
from engine.lab import lab_files
from engine.lab.grading import course_systems
from engine.lab.programs import bundle
from engine.maze import Maze, formats
from engine.messages import msg_in, plural, sentences

# A collection has at least this many mazes, and at least this many for each script that it has.
LEAST_IN_A_COLLECTION = 50


class SeveralGames(NamedTuple):
    games: list[tuple[str, AnyGame]]  # each with the path of its file
    guessed: list[str]  # the names of the files in which something was assumed
    refusals: dict[str, str]  # why each file that was left out did not open

    @property
    def mazes(self) -> list[tuple[str, Maze]]:
        """Each comes with the path of its file."""
        return [(path, game.puzzle) for path, game in self.games if isinstance(game.puzzle, Maze)]


class MazeCollection(NamedTuple):
    """So many mazes that they are left unread, for the page to read a few at a time."""

    files: Sequence[File]


def read(files: Iterable[File], expected: str, resource: Resource) -> SeveralGames:
    found = SeveralGames([], [], {})
    for name, content in files:
        try:
            reading = sources.read_named(name, content, resource, expected)
            game = sources.without_questions(reading)
        except InputError as error:
            found.refusals[name] = str(error)
            continue
        found.games.append((name, game))
        if reading.guesses:
            found.guessed.append(name)
    return found


def read_some(files: Sequence[File], expected: str, resource: Resource) -> SeveralGames:
    """Raises InputError if none of them opens."""
    found = read(files, expected, resource)
    if not found.games:
        first, *others = found.refusals.items()
        more = plural("Nor did {count} more.", "Nor did {count} more.", len(others))
        raise InputError(sentences(refusal(*first), more if others else ""))
    return found


def refusal(name: str, cause: str) -> str:
    """Says why a file did not open, as a sentence."""
    if not cause.endswith("."):
        cause = msg_in("a clause as a sentence", "{clause}.", clause=cause)
    return at_place(not_opened(name), cause)


def as_collection(given: Sequence[File]) -> MazeCollection | None:
    """Returns None unless the files are many mazes, with nothing of a student's or a club's.

    A published collection may have a few scripts that look after it, none of them a mouse.
    """
    files = sources.without_notes(archives.expanded_where_sound(archives.without_folders(given)))
    scripts = [file for file in files if lab_kinds.has_code([file])]
    needed = LEAST_IN_A_COLLECTION * max(len(scripts), 1)
    if len(files) < needed or any(bundle.is_mouse(decode(content)) for _, content in scripts):
        return None
    if any(map(_is_lab_work, (*given, *files))) or any(archives.is_zip(s) for _, s in scripts):
        return None
    mazes = (content for _, content in files if formats.is_in(content))
    if len(list(islice(mazes, needed))) < needed:
        return None
    archives.check_total(files)
    return MazeCollection(files)


def _is_lab_work(file: File) -> bool:
    top, slash, _ = file[0].partition("/")
    return bool(course_systems.owner_of(top + slash)) or lab_files.is_any(*file)
