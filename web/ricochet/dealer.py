"""Puzzles with no wait: one that the worker has dealt ahead, or else one from the stock."""

from collections import Counter
from dataclasses import replace
from itertools import chain

from engine.ricochet.formats import link
from engine.ricochet.learning import choosing
from engine.ricochet.learning.choosing import Assessed, Wish
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles.dealing import Rated, robots_with
from engine.ricochet.worker.jobs import Deal, NewPuzzle
from web.ricochet.wing import Ricochet
from web.shell.settings import BARRIERS, SILVER, TURN_RULE


class Dealer:
    def __init__(self, wing: Ricochet) -> None:
        self._wing, self._settings = wing, wing.context.settings
        self._seed = wing.context.random.seed()
        self._ready: dict[Deal, Assessed] = {}

    def wish(self, grade: int | None, idea: Idea | None = None) -> Wish:
        rating = max(self._wing.attempts.progress.rating, choosing.EASIEST) if grade is None else 0
        barriers = self._settings[BARRIERS] or idea is Idea.BARRIER
        return Wish(grade, rating, idea, robots_with(silver=self._settings[SILVER]), barriers)

    def prepare(self, wish: Wish, count: int = 1) -> None:
        """Call it in each tick, since the solver works only on what that asks for."""
        for order in self._collect(wish, count):
            self._wing.solver.want(order)

    def deal(self, wish: Wish, count: int = 1) -> list[Assessed]:
        """The puzzles are new to the player, unless the stock has too few that are."""
        self._collect(wish, count)
        wing, new, old = self._wing, list[Assessed](), list[Assessed]()
        met = Counter(attempt.dealt.assessment for attempt in wing.attempts.progress.attempts)
        stock = choosing.from_stock(wish, wing.library, met, wing.context.random)
        for found, assessment in chain(self._suitable(wish), stock):
            puzzle = replace(found, turn_rule=self._settings[TURN_RULE])
            wing.solver.note(Rated(puzzle, assessment.fewest))
            (new if wing.attempts.is_new(puzzle) else old).append(Assessed(puzzle, assessment))
            if len(new) == count:
                break
        return (new + old)[:count]

    def _collect(self, wish: Wish, count: int) -> list[Deal]:
        """Takes in what the worker has dealt, and returns the orders that the wish calls for."""
        if wish.is_rare or len(self._suitable(wish)) >= count:
            return []
        orders = [Deal(wish, self._seed + n) for n in range(count)]
        for order in orders:
            answer = self._wing.solver.answer(order)
            if isinstance(answer, NewPuzzle) and answer.found:
                code, assessment = answer.found
                self._ready[order] = Assessed(link.PUZZLE_CODEC.read(code), assessment)
        return orders

    def _suitable(self, wish: Wish) -> list[Assessed]:
        """A puzzle that was dealt before the rating last moved may still be near enough."""
        return [
            dealt
            for (asked, _), dealt in self._ready.items()
            if asked._replace(rating=wish.rating) == wish
            and wish.distance(dealt.assessment) <= choosing.NEAR
        ]
