"""Free play: the classic puzzle, or any board with a goal of the player's choosing."""

from dataclasses import replace

from engine.ricochet import read_puzzle
from engine.ricochet.board import COLOURS
from engine.ricochet.goals import with_random_goal
from engine.ricochet.rules import Goal
from web.app.ricochet.play import PuzzleScreen
from web.app.view import Form, Item, Panel

ANY_ROBOT = "any"


class ClassicScreen(PuzzleScreen):
    def enter(self, _argument: str) -> None:
        if not hasattr(self, "game"):
            self.begin(read_puzzle(self.shell.host.resource("boards/classic-board.txt")))

    def do_open(self, source: str | bytes) -> None:
        self.begin(read_puzzle(source), "Board opened. Play it, or choose another goal.")

    def do_random_goal(self) -> None:
        self.begin(with_random_goal(self.game.puzzle, self.shell.chance))

    def do_set_goal(self, form: Form) -> None:
        robot = None if form["robot"] == ANY_ROBOT else int(form["robot"])
        self.begin(replace(self.game.puzzle, goal=Goal(robot, int(form["target"]))))
        self.shell.dialog = ""

    def panel(self) -> Panel:
        puzzle = self.game.puzzle
        robots = [
            Item(f"Robot {n + 1} ({COLOURS[n]})", str(n), current=n == puzzle.goal.robot)
            for n in range(len(puzzle.robots))
        ]
        robots.append(Item("Any robot", ANY_ROBOT, current=puzzle.goal.robot is None))
        squares = {puzzle.goal.square, *(target.square for target in puzzle.board.targets)}
        targets = sorted(
            Item(puzzle.board.place_name(square), str(square), current=square == puzzle.goal.square)
            for square in squares
        )
        return super().panel() | {"classic": True, "goal_robots": robots, "goal_targets": targets}
