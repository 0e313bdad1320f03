"""One graded puzzle after another. The next is dealt in the worker while this one is played."""

from dataclasses import replace

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.game import Game
from engine.ricochet.dealing import COLOURED_ROBOTS, GRADES, grade_of
from engine.ricochet.formats import link
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.actions import Action, DataAction, FollowUp, Go, Press
from web.app.core.context import Context
from web.app.core.settings import Choice, Switch
from web.app.core.view import options
from web.app.modes.puzzle.view import SourceView
from web.protocol.solver import Deal
from web.words import puzzle_sources as words
from web.words.ricochet import introduction

REDRAWS = 20


class ChooseGrade(DataAction):
    grade: int | None


class Endless:
    def __init__(self, context: Context, code: str) -> None:
        self._context, self._seed = context, context.random.seed()
        try:
            puzzle = link.read_code(code or context.settings.last(Place.ENDLESS)).puzzle
        except InputError:
            if code:
                raise
            puzzle = self._deal(self._order(None))
        self.game: RicochetGame = Game.begin(puzzle)
        self.greeting = introduction(puzzle)
        self.address = Address(Mode.ENDLESS, link.write(self.game))
        context.settings.remember(Place.ENDLESS, self.address.argument)

    def act(self, action: Action) -> FollowUp:
        if action is not Press.NEXT and not isinstance(action, ChooseGrade):
            return action
        order = self._order(action.grade if isinstance(action, ChooseGrade) else self._grade)
        self._context.settings.choose(Choice.GRADE, order.grade)
        code = link.write(Game.begin(self._deal(order)))
        return Go(Address(Mode.ENDLESS, code), Press.RESTART_IF_WON)

    def view(self) -> SourceView:
        order = self._order(grade := self._grade)
        if not GRADES[order.grade].is_rare:
            self._context.solver.dealt(order)
        names = {n: words.grade_name(n) for n in dict.fromkeys((*range(len(GRADES)), grade))}
        subtitle = "" if grade is None else names[grade]
        return SourceView(words.NEXT, subtitle, grades=options(names, grade))

    @property
    def _grade(self) -> int | None:
        """Of the puzzle shown, whichever was chosen last."""
        return grade_of(self._context.solver.fewest(self.game.puzzle) or 0)

    def _order(self, grade: int | None) -> Deal:
        settings = self._context.settings
        grade = settings.number(Choice.GRADE, range(len(GRADES)), 0) if grade is None else grade
        robot_count = COLOURED_ROBOTS + settings.is_on(Switch.SILVER)
        return Deal(grade, robot_count, self._seed, settings.is_on(Switch.BARRIERS))

    def _deal(self, order: Deal) -> Puzzle:
        """If the worker has none ready, one from the stock that has not been played."""
        context, grade = self._context, GRADES[order.grade]
        dealt, last = context.solver.dealt(order), context.settings.last(Place.ENDLESS)
        for _ in range(REDRAWS):
            rated = dealt or context.library.from_stock(
                grade, order.robot_count, context.random, barriers=order.barriers
            )
            puzzle = replace(rated.puzzle, turn_rule=context.settings.is_on(Switch.TURN_RULE))
            identity = link.identity(puzzle)
            if identity.text != last and not context.saves.get(Section.GAMES, identity.key):
                break
        context.solver.note(rated._replace(puzzle=puzzle))
        return puzzle
