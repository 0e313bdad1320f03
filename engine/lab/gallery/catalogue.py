"""What is known of each maze in a collection. It is found out a step at a time, by generators."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import NamedTuple, Self

from engine.errors import InputError
from engine.formats.typed import plain
from engine.lab.gallery.duplicates import Duplicates, Layout, Resemblance
from engine.lab.runs.yardsticks import MOST_CELLS
from engine.lab.timing.line import LineKind, search
from engine.lab.timing.profiles import Profile
from engine.maze.formats import link
from engine.maze.library import folder_and_title, maze_from
from engine.maze.model import Maze
from engine.maze.styles import as_walls


class Listed(NamedTuple):
    code: str
    folder: str
    title: str
    searched: str  # the text in which a search looks

    @classmethod
    def of(cls, code: str, saved_name: str) -> Self:
        folder, title = folder_and_title(saved_name)
        return cls(code, folder, title.removesuffix(".txt") or title, plain(saved_name).casefold())


class Facts(NamedTuple):
    width: int
    height: int
    steps: int | None  # The shortest route has this many, if there is a route.
    layout: Layout

    @classmethod
    def of(cls, maze: Maze) -> Self:
        return cls(maze.grid.width, maze.grid.height, maze.fewest_steps, Layout.of(maze))


class LineTime(NamedTuple):
    seconds: float
    is_proved: bool


class Catalogue:
    """Its dictionaries are keyed by share code, and lack the mazes that have yet to be reached."""

    def __init__(self, robot: Profile) -> None:
        self.listed: list[Listed] = []  # in order of folder, and then of title
        self.facts: dict[str, Facts | None] = {}  # None stands for a damaged code.
        self.resemblances: dict[str, Resemblance] = {}
        self.lines: dict[str, LineTime | None] = {}  # None stands for a maze that has no line.
        self.robot = robot
        self.is_studied = True  # whether every maze has its facts, and any resemblance

    def relist(self, own: Mapping[str, str]) -> None:
        """`own` has the saved names by share code. What is known of a maze that stays is kept."""
        # The list grows many times a second while files are read, so most of it is used again.
        listed = [each for each in self.listed if each.code in own]
        new_codes = own.keys() - {each.code for each in listed}
        listed += (Listed.of(code, own[code]) for code in new_codes)
        self.listed = sorted(listed, key=attrgetter("searched", "code"))
        self.resemblances, self.is_studied = {}, False

    def time_for(self, robot: Profile) -> None:
        self.robot, self.lines = robot, {}

    def is_unsolvable(self, code: str) -> bool:
        """A maze that has yet to be studied is not. A damaged one is."""
        if code not in self.facts:
            return False
        facts = self.facts[code]
        return facts is None or facts.steps is None

    def facts_of(self, code: str) -> Facts | None:
        """Reads the maze, unless that has been done."""
        if code not in self.facts:
            try:
                self.facts[code] = Facts.of(link.PUZZLE_CODEC.read(code))
            except InputError:  # An edited export may hold a bad code.
                self.facts[code] = None
        return self.facts[code]

    def studying(self) -> Iterator[None]:
        """Finds every maze's facts and resemblance, with a pause after each."""
        duplicates = Duplicates()
        for each in self.listed:
            facts = self.facts_of(each.code)
            if facts and (found := duplicates.add(each.title, facts.layout)):
                self.resemblances[each.code] = found
            yield
        self.is_studied = True

    def timing(self, code: str) -> Iterator[None]:
        """Finds one maze's line to beat, with many pauses."""
        facts, line = self.facts_of(code), None
        if facts and len(facts.layout.walls) <= MOST_CELLS:
            for found in search(as_walls(maze_from(code)), self.robot, LineKind.FASTEST):
                line = found
                yield
        self.lines[code] = LineTime(line.seconds, line.is_proved) if line else None
