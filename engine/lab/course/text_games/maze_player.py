"""Finding out which maze a student's game draws, and which letters move its robot."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import TypeAlias

from engine.game import Game
from engine.grid import DIRECTIONS, MAX_SIDE, Direction, Grid, Square
from engine.lab.course import mazes
from engine.lab.course.model import Case, Expected, Stage
from engine.lab.course.step import Examiner, Verdict
from engine.lab.course.text_games import openings
from engine.lab.course.text_games.maze_reader import END, ROBOT, SOLID, DrawnMaze, mazes_in
from engine.lab.course.text_games.player import SECONDS_A_LINE, Play, Player
from engine.maze import Maze, text_game
from engine.maze.library import maze_from
from engine.maze.model import MazeGame, centre
from engine.maze.mouse.simulator import Ending

MAZE_FILE = """\
# The classic maze, our own design. 0 is open, 1 is solid. Start: row 15, column 1. \
End: row 8, column 8.
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 1
1 0 1 1 1 1 1 1 1 1 1 1 1 0 1 0 1
1 0 0 0 0 0 1 0 0 0 0 0 0 0 1 0 1
1 0 1 0 1 0 1 0 1 1 1 0 1 1 1 0 1
1 0 1 0 1 0 1 0 0 0 1 0 1 0 0 0 1
1 1 1 0 1 0 1 1 1 1 1 0 1 0 1 1 1
1 0 1 0 1 0 1 0 0 0 0 0 1 0 1 0 1
1 0 1 0 1 0 1 0 0 0 1 0 1 0 1 0 1
1 0 1 0 1 0 1 0 0 0 1 0 1 0 0 0 1
1 0 1 0 1 0 1 1 1 1 1 0 1 1 1 1 1
1 0 1 0 1 0 1 0 0 0 0 0 1 0 0 0 1
1 0 1 0 1 0 1 1 1 0 1 0 1 0 1 0 1
1 0 0 0 1 0 1 0 0 0 1 0 0 0 1 0 1
1 0 1 1 1 0 1 0 1 1 1 1 1 1 1 0 1
1 0 1 0 0 0 0 0 1 0 0 0 0 0 0 0 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
"""
CLASSIC = Case(Stage.MAZE_GAME, MAZE_FILE, seconds=SECONDS_A_LINE)

MazePlay: TypeAlias = Play[DrawnMaze]
Walk: TypeAlias = list[Direction]


@dataclass(frozen=True)
class MazePlayer:
    player: Player[DrawnMaze]
    maze: Maze  # as the game drew it
    # This has what to type for each way that the robot has been seen to go.
    keys: Mapping[Direction, str] = field(default_factory=dict)

    def play(self, walk: Sequence[Direction], *more: str) -> MazePlay:
        return self.player.play([(key,) for key in (*(self.keys[way] for way in walk), *more)])

    def squares_along(self, walk: Sequence[Direction]) -> list[Square]:
        """The start, and the square after each step, whether it is taken or blocked."""
        grid = self.maze.grid

        def after(square: Square, way: Direction) -> Square:
            return square if grid.is_walled(square, way) else square + grid.stride(way)

        return list(accumulate(walk, after, initial=self.maze.start))

    def walk_to(
        self, is_wanted: Callable[[Square], bool], before: Sequence[Direction] = ()
    ) -> Walk | None:
        """Extends a walk to the nearest wanted square, by ways that work and not through E."""
        walks = {self.squares_along(before)[-1]: list(before)}
        for square in (queue := list(walks)):
            if is_wanted(square):
                return walks[square]
            for way, beyond in self.maze.grid.exits(square):
                if way in self.keys and beyond not in walks and square not in self.maze.goals:
                    walks[beyond] = [*walks[square], way]
                    queue.append(beyond)
        return None

    def walk_ending(self, way: Direction, before: Sequence[Direction] = ()) -> Walk | None:
        """Extends a walk until it has taken a step that way, which does not reach E."""
        grid, goals = self.maze.grid, self.maze.goals

        def is_open(square: Square) -> bool:
            beyond = square + grid.stride(way)
            return not grid.is_walled(square, way) and goals.isdisjoint((square, beyond))

        walk = self.walk_to(is_open, before)
        return None if walk is None else [*walk, way]

    def verdict(self, play: MazePlay, walk: Sequence[Direction], message: str) -> Verdict:
        """Reports a fault in the last entry of a play, which began with that walk."""

        def screen(count: int) -> str:
            game: MazeGame = Game.begin(self.maze)
            game, _ = text_game.walk(game, walk[:count])
            return screen_for(game) + (f"\n{game.result}" if game.solved else "")

        return play.verdict(message, screen, Expected(squares=(self.squares_along(walk)[-1],)))


def screen_for(game: MazeGame) -> str:
    """Draws the game as the step's text does, with no numbers around the maze."""
    maze, width = game.puzzle, game.puzzle.grid.width
    marks = dict.fromkeys(maze.solid or (), "**") | dict.fromkeys(maze.goals, f"{END} ")
    marks[game.position] = f"{ROBOT} "
    squares = [marks.get(square, "  ") for square in maze.grid.squares]
    rows = ("".join(squares[first : first + width]) for first in maze.grid.squares[::width])
    return "\n".join([*rows, text_game.position_line(game)])


def robot_on(play: MazePlay, count: int) -> list[Square] | None:
    """Returns the squares that show R after that entry, or None if no maze was drawn."""
    drawn = play.sight(count).drawing
    return drawn.squares_of(ROBOT) if drawn else None


def maze_of(drawn: DrawnMaze | None) -> Maze | None:
    """Returns None if it cannot be played. Without an E, the end is taken to be the centre."""
    if (
        drawn is None
        or not (robots := drawn.squares_of(ROBOT))
        or max(drawn.width, drawn.height) > MAX_SIDE
    ):
        return None
    size, solid = Grid.build(drawn.width, drawn.height), drawn.squares_of(SOLID)
    goals = set(drawn.squares_of(END) or centre(size).difference(solid)) - {robots[0]}
    return Maze.of_blocks(size, solid, robots[0], goals) if goals else None


def introduced(examiner: Examiner) -> MazePlayer:
    """Returns a player that knows the maze, but has tried no key yet."""
    player = openings.opened(Player(examiner, CLASSIC, mazes_in), "U")
    classic = maze_from(MAZE_FILE)
    maze = maze_of(player.play().sight(0).drawing)
    if maze and maze != classic:
        player = replace(player, case=player.case._replace(drawn=mazes.code_of(maze)))
    return MazePlayer(player, maze or classic)


def player_for(examiner: Examiner) -> MazePlayer:
    usual = introduced(examiner)
    if not maze_of(usual.play([]).sight(0).drawing):
        return usual
    best = _with_keys(usual)
    # In a game that pauses, no more than the first step is seen to work.
    if len(best.keys) < 2 and (first := next(usual.maze.grid.exits(usual.maze.start), None)):
        for habit in usual.player.habits((first[0].letter,)):
            if len((found := _with_keys(replace(usual, player=habit))).keys) > 2:
                return replace(found, player=habit.with_plain_pauses(usual.player))
    return best


def _with_keys(player: MazePlayer) -> MazePlayer:
    """Each way that works may open a route to a square where another can be tried."""
    untried = list(DIRECTIONS)
    while walk := next(filter(None, map(player.walk_ending, untried)), None):
        untried.remove(way := walk[-1])
        for key in _keys_to_try(way):
            play = player.play(walk[:-1], key)
            if player.squares_along(walk)[-1] in (robot_on(play, len(walk)) or ()):
                player = replace(player, keys={**player.keys, way: key})
                break
            if play.attempt.end.ending is Ending.TIME_LIMIT:
                break
    return player


def _keys_to_try(way: Direction) -> Iterator[str]:
    """A game that has mixed up its directions can still be steered."""
    yield way.letter
    yield way.letter.lower()
    yield from (way.turned(quarters).letter for quarters in (2, 1, 3))
