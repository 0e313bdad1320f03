"""Three short lessons, then the ladder."""

from functools import cached_property

from engine.addresses import Address, Mode
from engine.game import Game
from engine.ricochet import hints
from engine.ricochet.formats import link
from engine.ricochet.rules import RicochetGame
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.actions import Action, Dialog, FollowUp, Go, Press, Say
from web.app.core.context import Context
from web.app.core.settings import Switch
from web.app.core.view import Item
from web.app.modes.puzzle.view import SourceView, starred
from web.words import puzzle_sources as words
from web.words.ricochet import INTRODUCTION


class Learn:
    def __init__(self, context: Context, step: str) -> None:
        self._context, self._steps = context, context.library.steps()
        last = context.settings.last(Place.RUNG)
        step = step or (last if last in self._steps else self._steps[0])
        rated = context.library.at("learn", step)
        self.address = Address(Mode.LEARN, step.lstrip("0"))
        self.game: RicochetGame = Game.begin(rated.puzzle)
        self.greeting = words.COACHING.get(step, INTRODUCTION)
        self._following = self._steps[self._steps.index(self.address.argument) + 1 :]
        context.solver.note(rated)
        context.settings.remember(Place.RUNG, self.address.argument)
        context.settings.turn(Switch.OFFER_LESSON, on=False)

    def act(self, action: Action) -> FollowUp:
        if action is not Press.NEXT:
            return action
        if self._following:
            return Go(Address(Mode.LEARN, self._following[0]))
        return Go(Address(Mode.ENDLESS), Say(words.LADDER_IS_OVER))

    def view(self) -> SourceView:
        rungs = self._rungs if self._context.shows(Dialog.LADDER) else []
        button = words.NEXT if self._following else words.TO_ENDLESS
        return SourceView(button, self.game.puzzle.title, is_learn=True, rungs=rungs)

    @property
    def _rungs(self) -> list[Item]:
        bests, rungs = self._context.saves.entries(Section.BESTS), []
        for step, (key, fewest) in self._keys_and_fewest.items():
            stars = hints.stars(int(bests[key]), fewest) if key in bests else 0
            name = words.step_name(step)
            rungs.append(starred(name, name, stars, Address(Mode.LEARN, step), self.address))
        return rungs

    @cached_property
    def _keys_and_fewest(self) -> dict[str, tuple[str, int]]:
        rated = {step: self._context.library.at("learn", step) for step in self._steps}
        return {
            step: (link.identity(puzzle).key, fewest) for step, (puzzle, fewest) in rated.items()
        }
