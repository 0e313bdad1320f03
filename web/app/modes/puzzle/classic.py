"""Free play: the classic puzzle, a dealt board, or any that the player opens."""

from dataclasses import replace

from engine.addresses import Address, Mode
from engine.game import Game
from engine.ricochet import dealing
from engine.ricochet.formats import link
from engine.ricochet.goals import with_random_goal
from engine.ricochet.rules import Goal, RicochetGame
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Go, Press, unknown
from web.app.core.context import Context
from web.app.core.settings import Switch
from web.app.core.view import options
from web.app.modes.puzzle.view import SourceView
from web.app.parts import board_view
from web.words import puzzle_sources as words
from web.words.ricochet import INTRODUCTION


class SetGoal(DataAction):
    robot: int | None
    target: int
    turn_rule: bool


class DealBoard(DataAction):
    silver: bool
    turn_rule: bool


class Classic:
    def __init__(self, context: Context, game: RicochetGame) -> None:
        self._context, self.game, self.greeting = context, game, INTRODUCTION
        is_classic = game.puzzle == context.library.classic() and not (
            game.puzzle.title or game.moves
        )
        self.address = Address(Mode.CLASSIC, "" if is_classic else link.write(game))

    def act(self, action: Action) -> FollowUp:
        random, settings = self._context.random, self._context.settings
        match action:
            case Press.NEXT:
                puzzle = with_random_goal(self.game.puzzle, random)
            case SetGoal(robot, target, turn_rule):
                puzzle = replace(self.game.puzzle, goal=Goal(robot, target), turn_rule=turn_rule)
            case DealBoard(silver, turn_rule):
                settings.turn(Switch.SILVER, on=silver)
                settings.turn(Switch.TURN_RULE, on=turn_rule)
                puzzle = dealing.deal_puzzle(random, dealing.COLOURED_ROBOTS + silver)
                puzzle = replace(puzzle, turn_rule=turn_rule)
            case _:
                unknown(action)
        return Go(Address(Mode.CLASSIC, link.write(Game.begin(puzzle))), Press.RESTART_IF_WON)

    def view(self) -> SourceView:
        context, puzzle = self._context, self.game.puzzle
        squares = {puzzle.goal.square, *(target.square for target in puzzle.board.targets)}
        names = {
            s: puzzle.board.place_name(s) for s in squares if context.overlay.dialog is Dialog.GOAL
        }
        return SourceView(
            words.NEW_GOAL,
            puzzle.title,
            is_classic=True,
            offers_lesson=context.settings.is_on(Switch.OFFER_LESSON) and not self.address.argument,
            goal_robots=board_view.scorers(puzzle),
            goal_targets=sorted(options(names, puzzle.goal.square)),
            turn_rule=puzzle.turn_rule,
            deals_silver=context.settings.is_on(Switch.SILVER),
            deals_turn_rule=context.settings.is_on(Switch.TURN_RULE),
        )
