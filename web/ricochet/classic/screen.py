"""Free play: the classic puzzle, a dealt board, or any that the player opens."""

from dataclasses import replace
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import located
from engine.game import Game
from engine.messages import sentences
from engine.ricochet.formats import link
from engine.ricochet.puzzles import dealing
from engine.ricochet.puzzles.goals import with_random_goal
from engine.ricochet.rules import Goal, Puzzle, RicochetGame
from web.ricochet.classic import words
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.titles import shown_title
from web.ricochet.wing import Ricochet
from web.ricochet.words import introduction
from web.shell.actions import Action, Dialog, Go
from web.shell.context import Context
from web.shell.screen import Screen
from web.shell.settings import BARRIERS, SILVER, TURN_RULE


class ClassicView(NamedTuple):
    offers_barriers: bool


class DealView(NamedTuple):
    barriers: bool
    silver: bool
    turn_rule: bool


class ClassicScreen(PuzzleScreen):
    def do_next(self) -> Go:
        return self._open(
            with_random_goal(self.puzzle, self.context.random, avoided=self.puzzle.goal)
        )

    def do_show_goal(self) -> Dialog:
        from web.ricochet.classic.goal import GoalDialog  # Start-up does without it.

        return GoalDialog(self.puzzle)

    def do_set_goal(self, robot: int | None, target: int, turn_rule: bool) -> Go:
        return self._open(replace(self.puzzle, goal=Goal(robot, target), turn_rule=turn_rule))

    def do_add_barriers(self) -> Go:
        """Adds those that are printed on the tiles, which a game ID or a dump leaves out."""
        with located(words.NO_BARRIERS_ADDED):
            return self._open(dealing.with_own_barriers(self.puzzle))

    def do_show_deal(self) -> Dialog:
        chosen = self.context.settings.values((BARRIERS, SILVER, TURN_RULE))
        return Dialog("deal", DealView(**chosen))

    def do_deal_board(self, barriers: bool, silver: bool, turn_rule: bool) -> Go:
        settings, robots = self.context.settings, dealing.robots_with(silver=silver)
        settings[BARRIERS], settings[SILVER], settings[TURN_RULE] = barriers, silver, turn_rule
        puzzle = dealing.deal_puzzle(self.context.random, robots, barriers=barriers)
        return self._open(replace(puzzle, turn_rule=turn_rule))

    def framing(self) -> Framing:
        view = ClassicView(dealing.lacks_own_barriers(self.puzzle.board))
        return Framing(view, words.NEW_GOAL, shown_title(self.puzzle.title))

    def _open(self, puzzle: Puzzle) -> Go:
        address = Address(self.address.route, link.PUZZLE_CODEC.write(puzzle))
        return Go(address, Action("restart_if_won"))


def open_screen(context: Context, address: Address) -> Screen | Address:
    wing = context.kept(Ricochet)
    classic: RicochetGame = Game.begin(wing.library.classic())
    game = link.read_code(address.argument) if address.argument else classic
    if daily := wing.dailies.address_of(game):
        return daily
    code = "" if game == classic and not game.puzzle.title else link.write(game)
    greeting = introduction(game.puzzle)
    if dealing.lacks_own_barriers(game.puzzle.board):
        greeting = sentences(greeting, words.LACKS_BARRIERS)
    return ClassicScreen(wing, address._replace(argument=code), game, greeting)
