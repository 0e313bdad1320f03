"""The mazes that ship with the game."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.formats.text import as_title
from engine.maze.formats import read_maze
from engine.maze.generators import contest_maze, seeded_title, training_maze
from engine.maze.model import Maze
from engine.messages import msg, msg_in

CLASSIC = "boards/classic-maze.txt"
AFTER_FOLDER = " › "
LONGEST_FOLDER = 200
YOUR_MAZE, UNTITLED = msg("Your maze"), msg("Untitled")


class Graded(NamedTuple):
    title: str
    side: int
    seed: int
    is_contest: bool = True

    @property
    def path(self) -> str:
        return (
            f"boards/mazes/{GRADED.index(self) + 1:02}-{self.title.lower().replace(' ', '-')}.txt"
        )

    def generate(self) -> Maze:
        if self.is_contest:
            return contest_maze(self.side, self.seed)
        return training_maze(self.side, self.side, self.seed)

    def read(self, resource: Callable[[str], bytes]) -> Maze:
        return replace(_shipped(resource(self.path)), title=self.title)


# The mazes are in order of size, and then of the length of the shortest route.
GRADED = (
    Graded(msg_in("a maze's title", "First steps"), 5, 5, is_contest=False),
    Graded(msg_in("a maze's title", "No loops"), 7, 2, is_contest=False),
    Graded(msg_in("a maze's title", "Small contest"), 8, 21),
    Graded(msg_in("a maze's title", "Small and twisty"), 8, 8),
    Graded(msg_in("a maze's title", "Club night"), 16, 13),
    Graded(msg_in("a maze's title", "Qualifier"), 16, 35),
    Graded(msg_in("a maze's title", "Regional"), 16, 23),
    Graded(msg_in("a maze's title", "National"), 16, 14),
    Graded(msg_in("a maze's title", "Final"), 16, 15),
    Graded(msg_in("a maze's title", "Half-size heat"), 32, 18),
    Graded(msg_in("a maze's title", "Half-size final"), 32, 38),
)
FIRST_CONTEST = GRADED[4]  # where the lab and the editor begin


@cache  # Many screens list these mazes, and the large ones are slow to read.
def _shipped(content: bytes) -> Maze:
    return read_maze(content)


def classic(resource: Callable[[str], bytes]) -> Maze:
    return _shipped(resource(CLASSIC))


def following(maze: Maze, resource: Callable[[str], bytes]) -> Graded | None:
    """Returns the graded maze after this one. The classic maze leads to the first."""
    if maze == classic(resource):
        return GRADED[0]
    for graded, after in pairwise(GRADED):
        if maze.title == graded.title and maze == graded.read(resource):
            return after
    return None


def title_of_seed(seed: int) -> str:
    """The name of one contest maze in a set of them."""
    digits = f"{seed:03}"
    return msg("Seed {seed}", seed=digits)


def shown_title(title: str) -> str:
    """Links and saves hold a title's English. One that we gave is made a message again."""
    ours = [YOUR_MAZE, UNTITLED, *(each.title for each in GRADED)]
    if found := re.fullmatch(r"Seed ([0-9]{3,9})", title):
        ours.append(title_of_seed(int(found[1])))
    return next((each for each in ours if each == title), None) or seeded_title(title)


def saved_name(folder: str, title: str) -> str:
    """Returns the name under which one of the user's mazes is saved."""
    return f"{as_title(folder, LONGEST_FOLDER)}{AFTER_FOLDER}{title}" if folder else title


def folder_and_title(name: str) -> tuple[str, str]:
    """Reverses `saved_name`."""
    folder, _, title = name.rpartition(AFTER_FOLDER)
    return folder, shown_title(title) or UNTITLED


def by_title(own: Mapping[str, str]) -> list[tuple[str, str]]:
    """The user's mazes, each as a title and a share code. `own` has the saved names by code."""
    return sorted((folder_and_title(name)[1], code) for code, name in own.items())


@lru_cache(maxsize=256)  # every program in a comparison meets the same mazes
def maze_from(source: str | tuple[int, int]) -> Maze:
    """Returns the maze for a share code, or for a contest maze's side and seed."""
    return read_maze(source) if isinstance(source, str) else contest_maze(*source)
