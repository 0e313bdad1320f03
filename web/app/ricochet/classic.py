"""Free play: the classic puzzle, a dealt board, or any that the player opens."""

from dataclasses import replace

from engine.game import Game
from engine.ricochet import dealing
from engine.ricochet.board import COLOURS
from engine.ricochet.formats import link, write_puzzle
from engine.ricochet.goals import with_random_goal
from engine.ricochet.rules import Goal, Puzzle
from web.app.ricochet.puzzle import PuzzleScreen
from web.app.view import Form, Item, Panel

ANY_ROBOT = "any"


def scorer_choices(puzzle: Puzzle) -> list[Item]:
    robots = [
        Item(f"Robot {n + 1} ({COLOURS[n]})", str(n), current=n == puzzle.goal.robot)
        for n in range(len(puzzle.robots))
    ]
    return [*robots, Item("Any robot", ANY_ROBOT, current=puzzle.goal.robot is None)]


def chosen_scorer(value: str) -> int | None:
    return None if value == ANY_ROBOT else int(value)


class ClassicScreen(PuzzleScreen):
    PATH = "ricochet"

    def enter(self, argument: str) -> None:
        classic = self.shell.library.classic()
        game = link.read_code(argument) if argument else Game.begin(classic)
        is_classic = game.puzzle == classic and not (game.puzzle.title or game.moves)
        self.argument = "" if is_classic else link.write(game)
        self.begin(game)

    def do_random_goal(self) -> None:
        self._start(with_random_goal(self.game.puzzle, self.shell.random))

    def do_set_goal(self, form: Form) -> None:
        goal = Goal(chosen_scorer(form["robot"]), int(form["target"]))
        self._start(replace(self.game.puzzle, goal=goal, turn_rule="turn_rule" in form))

    def do_deal(self) -> None:
        puzzle = dealing.deal_puzzle(self.shell.random, self.shell.robot_count)
        self._start(replace(puzzle, turn_rule=self.shell.is_on("turn_rule")))

    def do_classic_board(self) -> None:
        self.shell.go(f"#/{self.PATH}")

    def panel(self) -> Panel:
        panel = super().panel() | {
            "classic": True,
            "lesson_offered": self.shell.is_on("offer_lesson") and not self.argument,
        }
        if self.shell.dialog != "goal":
            return panel
        puzzle = self.game.puzzle
        squares = {puzzle.goal.square, *(target.square for target in puzzle.board.targets)}
        return panel | {
            "goal_robots": scorer_choices(puzzle),
            "goal_turn_rule": puzzle.turn_rule,
            "goal_targets": sorted(
                Item(puzzle.board.place_name(s), str(s), current=s == puzzle.goal.square)
                for s in squares
            ),
        }

    def _start(self, puzzle: Puzzle) -> None:
        self.shell.go(f"#/{self.PATH}/{write_puzzle(puzzle, 'link')}", then=("restart",))
