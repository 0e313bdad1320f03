"""A maze as we have read it from a file, while the person answers questions and corrects it."""

from dataclasses import dataclass, replace
from typing import Self

from engine.errors import InputError
from engine.formats.reading import GRID_FLAG, NO_CHOICES, OPEN_FLAG, Choices, Reading, Source
from engine.game import Game
from engine.grid import Square
from engine.maze.formats import REGISTRY, blocks, link
from engine.maze.formats.marks import FLAGS, Role
from engine.maze.model import Maze, MazeGame
from engine.messages import msg


@dataclass(frozen=True)
class Proposal:
    data: str | bytes
    reading: Reading[MazeGame]
    choices: Choices = NO_CHOICES

    @classmethod
    def without_a_file(cls, game: MazeGame) -> Self:
        """A block maze is written out as a grid, so that its walls and floor can be swapped."""
        maze = game.puzzle
        if not maze.solid or maze.start in maze.goals:
            return cls(link.write(game), Reading(game))
        text = blocks.write(maze)
        floors = blocks.read(Source(text)).floors if blocks.likeness(Source(text)) else ()
        return cls(text, Reading(game, floors=floors))

    @property
    def maze(self) -> Maze:
        """The maze to show. It may not be used while there is a question."""
        return self.reading.game.puzzle

    @property
    def game(self) -> MazeGame | None:
        return None if self.reading.questions else self.reading.game

    def asks(self, flag: str) -> bool:
        return any(each.flag == flag for each in self.reading.questions)

    @property
    def has_walls(self) -> bool:
        """Whether the walls are settled. The ends are placed only after that."""
        return not (self.asks(GRID_FLAG) or self.asks(OPEN_FLAG))

    def has_end(self, role: Role) -> bool:
        return self.has_walls and not self.asks(FLAGS[role])

    def with_grid(self, number: int) -> Self:
        return self._read_again(Choices(grid=number))

    def with_floor(self, symbols: tuple[str, ...]) -> Self:
        """Ends that were placed by hand stay, if they are still on open squares."""
        try:
            return self._read_again(self.choices._replace(open=symbols))
        except InputError:
            return self._read_again(Choices(open=symbols, grid=self.choices.grid))

    def with_end(self, role: Role, square: Square) -> Self:
        """Puts the start or the goal on a square. If the other is there, the two change places."""
        maze, place = self.maze, self.maze.grid.row_column(square)
        if not self.has_walls:
            raise InputError(msg("Answer the question about the walls first."))
        if square in (maze.solid or ()):
            raise InputError(msg("That square is solid. Choose an open one."))
        if self.game:
            return self._moved(role, square)
        if role is Role.START and not (self.has_end(Role.GOAL) and square in maze.goals):
            return self._read_again(self.choices._replace(start=place))
        if role is Role.GOAL and not (self.has_end(Role.START) and square == maze.start):
            return self._read_again(self.choices._replace(goals=(place,)))
        raise InputError(msg("The other end is there. Choose another square."))

    def _moved(self, role: Role, square: Square) -> Self:
        """The file is not read again, since a new end could raise new questions about its walls."""
        maze = self.maze
        start, goals, moved = maze.start, maze.goals, {FLAGS[role]}
        if role is Role.START:
            goals = frozenset({start}) if goals == {square} else goals - {square}
            start = square
        else:
            start, goals = min(goals) if square == start else start, frozenset({square})
        if start != maze.start and goals != maze.goals:
            moved = set(FLAGS.values())
        guesses = tuple(guess for guess in self.reading.guesses if guess.flag not in moved)
        game: MazeGame = Game.begin(replace(maze, start=start, goals=goals))
        place = maze.grid.row_column
        choices = self.choices._replace(start=place(start), goals=tuple(map(place, goals)))
        return replace(
            self, reading=replace(self.reading, game=game, guesses=guesses), choices=choices
        )

    def _read_again(self, choices: Choices) -> Self:
        reading = REGISTRY.read(Source(self.data, choices))
        game: MazeGame = Game.begin(replace(reading.game.puzzle, title=self.maze.title))
        return replace(self, reading=replace(reading, game=game), choices=choices)
