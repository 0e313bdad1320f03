"""Puzzles with no wait: one that the worker has dealt ahead, or else one from the stock."""

from collections import Counter
from dataclasses import replace
from itertools import chain

from engine.ricochet.learning import choosing
from engine.ricochet.learning.choosing import Assessed, Wish
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles.dealing import COLOURED_ROBOTS, Rated
from web.app.core.context import Context
from web.app.core.settings import Switch
from web.app.parts.attempts import Attempts
from web.protocol.solver import Deal


class Dealer:
    def __init__(self, context: Context) -> None:
        self._context, self._attempts = context, Attempts(context)
        self._seed = context.random.seed()
        self._ready: dict[Deal, Assessed] = {}

    def wish(self, grade: int | None, idea: Idea | None = None) -> Wish:
        is_on = self._context.settings.is_on
        rating = max(self._attempts.progress.rating, choosing.EASIEST) if grade is None else 0
        barriers = is_on(Switch.BARRIERS) or idea is Idea.BARRIER
        return Wish(grade, rating, idea, COLOURED_ROBOTS + is_on(Switch.SILVER), barriers)

    def prepare(self, wish: Wish, count: int = 1) -> None:
        """Call it at each showing, since the solver works only on what that asks for."""
        if not wish.is_rare and len(self._suitable(wish)) < count:
            for order in (Deal(wish, self._seed + n) for n in range(count)):
                if dealt := self._context.solver.dealt(order):
                    self._ready[order] = dealt

    def deal(self, wish: Wish, count: int = 1) -> list[Assessed]:
        """They are new to the player, unless the stock has too few that are."""
        self.prepare(wish, count)
        context, new, old = self._context, list[Assessed](), list[Assessed]()
        met = Counter(attempt.dealt.assessment for attempt in self._attempts.progress.attempts)
        stock = choosing.from_stock(wish, context.library, met, context.random)
        for found, assessment in chain(self._suitable(wish), stock):
            puzzle = replace(found, turn_rule=context.settings.is_on(Switch.TURN_RULE))
            context.solver.note(Rated(puzzle, assessment.fewest))
            (new if self._attempts.is_new(puzzle) else old).append(Assessed(puzzle, assessment))
            if len(new) == count:
                break
        return (new + old)[:count]

    def _suitable(self, wish: Wish) -> list[Assessed]:
        """One that was dealt before the rating last moved may still be near enough."""
        return [
            dealt
            for (asked, _), dealt in self._ready.items()
            if asked._replace(rating=wish.rating) == wish
            and wish.distance(dealt.assessment) <= choosing.NEAR
        ]
