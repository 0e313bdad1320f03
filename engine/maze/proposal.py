"""A maze as we have read it from a file, while the person corrects our guesses."""

from dataclasses import dataclass, replace
from typing import Self

from engine.errors import InputError
from engine.formats.reading import Choices, Guess, Reading, Source
from engine.game import Game
from engine.grid import Square
from engine.maze.formats import REGISTRY
from engine.maze.formats.marks import FLAGS, Role
from engine.maze.model import Maze, MazeGame


@dataclass(frozen=True)
class Proposal:
    data: str | bytes
    reading: Reading[MazeGame]
    is_swapped: bool = False
    other: "Proposal | None" = None  # the proposal as it was left at the last swap

    @property
    def maze(self) -> Maze:
        return self.reading.game.puzzle

    def with_end(self, role: Role, square: Square) -> Self:
        """Moves the start or the goal to a square. If the other is there, the two change places."""
        maze = self.maze
        if square in (maze.solid or ()):
            raise InputError("That square is solid. Choose an open one, or swap walls and floor.")
        start, goals, moved = maze.start, maze.goals, {FLAGS[role]}
        if role is Role.START:
            goals = frozenset({start}) if goals == {square} else goals - {square}
            start = square
        else:
            start, goals = min(goals) if square == start else start, frozenset({square})
        if start != maze.start and goals != maze.goals:
            moved = set(FLAGS.values())
        guesses = tuple(guess for guess in self.reading.guesses if guess.flag not in moved)
        return self._with(replace(maze, start=start, goals=goals), guesses)

    def swapped(self) -> "Proposal":
        """Swaps walls and floor. The file is read again, since its ends are sought on the floor."""
        left, is_swapped = replace(self, other=None), not self.is_swapped
        if self.other:
            return replace(self.other, other=left)
        reading = REGISTRY.read(Source(self.data, Choices(is_swapped=is_swapped)))
        maze = replace(reading.game.puzzle, title=self.maze.title)
        return replace(self._with(maze, reading.guesses), is_swapped=is_swapped, other=left)

    def _with(self, maze: Maze, guesses: tuple[Guess, ...]) -> Self:
        return replace(self, reading=Reading(Game.begin(maze), guesses))
