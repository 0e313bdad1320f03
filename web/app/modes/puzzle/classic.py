"""Free play: the classic puzzle, a dealt board, or any that the player opens."""

from dataclasses import replace

from engine.addresses import Address, Mode
from engine.errors import located
from engine.game import Game
from engine.ricochet.formats import link
from engine.ricochet.puzzles import dealing
from engine.ricochet.puzzles.goals import with_random_goal
from engine.ricochet.rules import Goal, RicochetGame
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Go, Press
from web.app.core.context import Context
from web.app.core.settings import Switch
from web.app.core.view import options
from web.app.modes.puzzle.source import Framing
from web.app.modes.puzzle.view import ClassicView, SourceView
from web.app.parts.board import scorers
from web.words import ricochet as words


class SetGoal(DataAction):
    robot: int | None
    target: int
    turn_rule: bool


class DealBoard(DataAction):
    barriers: bool
    silver: bool
    turn_rule: bool


class AddBarriers(DataAction):
    """Those printed on its tiles, which a game ID or a dump leaves out."""


class Classic:
    def __init__(self, context: Context, game: RicochetGame) -> None:
        self._context, self._puzzle = context, game.puzzle
        self.game, self.greeting = game, words.introduction(game.puzzle)
        is_classic = game == Game.begin(context.library.classic()) and not game.puzzle.title
        self.address = Address(Mode.CLASSIC, "" if is_classic else link.write(game))

    def act(self, action: Action, _: RicochetGame) -> FollowUp:
        random, settings = self._context.random, self._context.settings
        match action:
            case Press.NEXT:
                puzzle = with_random_goal(self._puzzle, random, avoided=self._puzzle.goal)
            case SetGoal(robot, target, turn_rule):
                puzzle = replace(self._puzzle, goal=Goal(robot, target), turn_rule=turn_rule)
            case AddBarriers():
                with located(words.NO_BARRIERS_ADDED):
                    puzzle = dealing.with_own_barriers(self._puzzle)
            case DealBoard(barriers, silver, turn_rule):
                settings.turn(Switch.BARRIERS, on=barriers)
                settings.turn(Switch.SILVER, on=silver)
                settings.turn(Switch.TURN_RULE, on=turn_rule)
                robot_count = dealing.COLOURED_ROBOTS + silver
                puzzle = dealing.deal_puzzle(random, robot_count, barriers=barriers)
                puzzle = replace(puzzle, turn_rule=turn_rule)
            case _:
                return action
        return Go(Address(Mode.CLASSIC, link.write(Game.begin(puzzle))), Press.RESTART_IF_WON)

    def frame(self, _: RicochetGame) -> Framing:
        is_on, board, goal = self._context.settings.is_on, self._puzzle.board, self._puzzle.goal
        squares = (goal.square, *(target.square for target in board.targets))
        names = {s: board.place_name(s) for s in squares if self._context.shows(Dialog.GOAL)}
        classic = ClassicView(
            offers_lesson=is_on(Switch.OFFER_LESSON) and not self.address.argument,
            offers_barriers=dealing.lacks_own_barriers(board),
            robots=scorers(self._puzzle),
            targets=sorted(options(names, goal.square)),
            turn_rule=self._puzzle.turn_rule,
            deals_barriers=is_on(Switch.BARRIERS),
            deals_silver=is_on(Switch.SILVER),
            deals_turn_rule=is_on(Switch.TURN_RULE),
        )
        return Framing(SourceView(words.NEW_GOAL, classic), self._puzzle.title)
