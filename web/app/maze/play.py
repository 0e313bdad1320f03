"""Walking a maze by hand, in daylight or in fog."""

from collections.abc import Sequence
from functools import lru_cache

from engine.commands import Request
from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import Direction, Grid, Square
from engine.maze import drawing, fog, text_game
from engine.maze.formats import link
from engine.maze.model import Maze, MazeGame
from engine.picture import Picture, Point, centre_of, square_at
from web.app.maze.chooser import classic_maze
from web.app.playing import GameScreen
from web.app.save_formats import Section
from web.app.view import Form, Item, Panel, Scene, Sprite

STEPS_HINTED = 6

_board_picture = lru_cache(maxsize=2)(drawing.board)
_ground_picture = lru_cache(maxsize=1)(drawing.ground)


class MazeScreen(GameScreen[MazeGame]):
    PATH = "maze"

    _steps_just_taken = 0
    _hints = 0
    _visited: frozenset[Square] | None = None  # in fog; undo does not make the robot forget

    def enter(self, argument: str) -> None:
        classic = classic_maze(self.shell)
        game = link.read_code(argument) if argument else Game.begin(classic)
        maze = game.puzzle
        self.argument = (
            "" if maze == classic and not (maze.title or game.moves) else link.write(game)
        )
        self._in_daylight = link.identity(maze)
        self._take_up(game)

    def do_toggle_fog(self) -> None:
        self.shell.turn("fog", on=self._visited is None)
        self._take_up(Game.begin(self.game.puzzle))

    def do_fast_run(self) -> None:
        known = fog.fewest_known_steps(self.game.puzzle, self._visited or frozenset())
        self.change(Game.begin(self.game.puzzle), f"Fast run. What you have seen allows {known}.")

    def do_forget(self) -> None:
        self._visited = frozenset()
        self.change(Game.begin(self.game.puzzle), "The fog is back.")

    def spelled(self, moves: tuple[Direction, ...]) -> str:
        return "".join(["URDL"[step] for step in moves])

    def replayed(self, start: MazeGame, moves: str) -> MazeGame:
        return start.play(*text_game.parse_line(moves)[0])

    def change(self, game: MazeGame, report: str) -> None:
        self._steps_just_taken = self._hints = 0
        if self._visited is not None:
            self._visited = self._visited.union(game.positions)
            seen = sum(1 << square for square in self._visited)
            self.shell.saves.put(Section.GAMES, self.identity.seen_key, f"{seen:x}")
        super().change(game, report)

    def verdict(self) -> str:
        return text_game.verdict(self.game)

    def walk(self, steps: Sequence[Direction]) -> None:
        self.refuse_if_solved()
        game, complaint = text_game.walk(self.game, steps)
        report = f"{_whereabouts(game)} {complaint}".strip()
        taken = len(game.moves) - len(self.game.moves)
        if not taken:
            raise IllegalMoveError(report)
        self.advance(game, report)
        self._steps_just_taken = taken

    def steer(self, direction: Direction) -> None:
        self.walk([direction])

    def tap(self, point: Point) -> None:
        here, square = self.game.position, square_at(self.grid, point)
        if square is None or square == here:
            return
        direction = self.grid.heading(here, square)
        if direction is None:
            raise InputError("Choose a square in the robot's row or column.")
        self.walk([direction] * ((square - here) // self.grid.stride(direction)))

    def do_command(self, form: Form) -> None:
        steps, request = text_game.parse_line(form["line"])
        if steps:
            self.walk(steps)
        elif request is Request.QUIT:
            self.shell.say("There is nothing to quit here: close the tab when you are done.")
        if request is Request.HINT and not self.game.solved:
            self.do_hint()

    def do_hint(self) -> None:
        self.refuse_if_solved()
        self._hints += 1
        caveat = "" if self._visited is None else " That is if no unseen wall is in the way."
        self.shell.say(text_game.hint(self._as_known, self.game.position) + caveat)

    def do_where(self) -> None:
        end = self.grid.name(min(self.game.puzzle.goals))
        self.shell.say(f"{_whereabouts(self.game)} The end is on {end}.")

    @property
    def grid(self) -> Grid:
        return self.game.puzzle.grid

    def describe(self, square: Square) -> str:
        if square in self._unseen:
            return f"{self.grid.name(square).capitalize()}: in fog."
        return text_game.square_report(self._as_known, square, self.game.position)

    def point_of_interest(self) -> Square:
        return self.game.position

    def shared(self) -> MazeGame:
        return self.game

    def panel(self) -> Panel:
        game, in_fog = self.game, self._visited is not None
        stats = [Item(str(len(game.moves)), detail="moves"), self.best_stat()]
        if game.solved or (self.shell.is_on("show_fewest") and not in_fog):
            fewest = game.puzzle.fewest_steps
            stats.insert(
                1, Item("none" if fewest is None else str(fewest), detail="fewest possible")
            )
        return super().panel() | {
            "maze": True,
            "fog": in_fog,
            "can_fast_run": not game.puzzle.goals.isdisjoint(self._visited or ()),
            "title": " · ".join(filter(None, (game.puzzle.title, text_game.position_line(game)))),
            "heading": "Steer the robot R to the end E",
            "stats": stats,
            "command_example": "Command: uurr",
            "keys": "Arrows or U R D L step · click along a corridor · Z undo · H hint",
        }

    def scene(self) -> Scene:
        game, grid = self.game, self.grid
        settled = len(game.positions) - self._steps_just_taken
        via = tuple(centre_of(grid, square) for square in game.positions[settled:-1])
        at = centre_of(grid, game.position)
        is_clear = self._visited is None
        seen = () if is_clear else drawing.misty(self._as_known, self._unseen)
        return Scene(
            frame=drawing.frame(grid),
            backdrop=(_board_picture if is_clear else _ground_picture)(game.puzzle),
            marks=seen + drawing.trail(grid, game.positions[:settled]),
            cues=drawing.trail(grid, game.positions[settled - 1 :]) + self._guide(),
            sprites=(Sprite("robot", at, drawing.robot(), via),),
            celebration=at if game.solved else None,
        )

    def text(self) -> str:
        last_line = self.game.result if self.game.solved else text_game.PROMPT
        return f"{text_game.screen(self.game, visited=self._visited)}\n{last_line}"

    @property
    def _as_known(self) -> Maze:
        maze = self.game.puzzle
        return maze if self._visited is None else fog.sensed(maze, self._visited)

    @property
    def _unseen(self) -> set[Square]:
        if self._visited is None:
            return set()
        return set(self.grid.squares) - fog.in_sight(self.game.puzzle, self._visited)

    def _take_up(self, game: MazeGame) -> None:
        maze, in_fog = game.puzzle, self.shell.is_on("fog")
        identity = self._in_daylight.in_fog() if in_fog else self._in_daylight
        self._visited = None
        if in_fog:
            key = identity.seen_key
            seen = self.shell.saves.load(Section.GAMES, key, lambda text: int(text, 16)) or 0
            self._visited = frozenset(s for s in maze.grid.squares if seen >> s & 1)
        self.resume(game, identity, "")
        if not self.game.solved:
            warning = text_game.UNREACHABLE if maze.fewest_steps is None else ""
            self.shell.say(f"{_whereabouts(self.game)} {warning}".strip())

    def _guide(self) -> Picture:
        """A few steps at the first hint, and the whole way at the second."""
        if not self._hints:
            return ()
        maze, squares = self._as_known, [self.game.position]
        for step in (maze.shortest_route(squares[0]) or [])[
            : STEPS_HINTED if self._hints == 1 else None
        ]:
            squares.append(maze.after(squares[-1], step))
        return drawing.guide(self.grid, squares)


def _whereabouts(game: MazeGame) -> str:
    return f"{text_game.position_line(game)}. {text_game.ways_report(game.puzzle, game.position)}"
