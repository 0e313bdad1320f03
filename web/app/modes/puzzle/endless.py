"""One puzzle after another: near the player's rating, with one idea, or of a fixed grade."""

from contextlib import suppress

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.game import Game
from engine.ricochet.formats import link
from engine.ricochet.learning.choosing import Wish
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.rating import Change, Dealt
from engine.ricochet.puzzles import symmetry
from engine.ricochet.puzzles.dealing import GRADES, Rated, grade_of
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.places import Place
from web.app.core.actions import Action, ChooseDealing, FollowUp, Go, Press, Say
from web.app.core.context import Context
from web.app.core.settings import Choice
from web.app.core.view import options
from web.app.modes.puzzle.source import Framing
from web.app.modes.puzzle.view import SourceView
from web.app.parts.attempts import Attempts
from web.app.parts.dealer import Dealer
from web.words import endless as words

BY_RATING = "rating"
# Each way of dealing, as the list and the settings spell it, with its grade and its idea.
WAYS: dict[str, tuple[int | None, Idea | None]] = {
    BY_RATING: (None, None),
    **{str(grade): (grade, None) for grade in range(len(GRADES))},
    **{idea.value: (None, idea) for idea in Idea},
}


class Endless:
    def __init__(self, context: Context, code: str) -> None:
        self._context, self._attempts, self._dealer = context, Attempts(context), Dealer(context)
        try:
            puzzle = link.read_code(code or context.settings.last(Place.ENDLESS)).puzzle
        except InputError:
            if code:
                raise
            puzzle = self._deal(self._dealer.wish(*WAYS[self._chosen]))
        self.game: RicochetGame = Game.begin(puzzle)
        self.address = Address(Mode.ENDLESS, link.write(self.game))
        self._dealt = self._attempts.dealt(puzzle)
        self.greeting = words.greeting(puzzle, self._dealt)
        if self._dealt:
            context.solver.note(Rated(puzzle, self._dealt.assessment.fewest))
        context.settings.remember(Place.ENDLESS, self.address.argument)

    def act(self, action: Action, game: RicochetGame) -> FollowUp:
        if action is not Press.NEXT and not isinstance(action, ChooseDealing):
            return action
        way = action.way if isinstance(action, ChooseDealing) and action.way in WAYS else self._way
        if is_missed := not game.solved and self._attempts.is_at_stake(game):
            self._context.confirm(words.SKIP_BEGUN)
        self._context.settings.remember(Place.DEALING, way)
        self._attempts.end(game)
        missed = self._change if is_missed else None
        code = link.write(Game.begin(self._deal(self._dealer.wish(*WAYS[way]))))
        report = Say(words.skipped(missed)) if missed else Press.RESTART_IF_WON
        return Go(Address(Mode.ENDLESS, code), report)

    def frame(self, game: RicochetGame) -> Framing:
        self._dealer.prepare(self._dealer.wish(*WAYS[way := self._way]))
        names = {name: words.way_name(*wanted) for name, wanted in WAYS.items()}
        return Framing(
            SourceView(words.NEXT, grades=options(names, way)),
            words.subtitle(self._grade, WAYS[way][1], self._attempts.progress.rating),
            on_win=words.on_win(self._change, is_shortest=len(game.moves) == self._fewest),
        )

    @property
    def _change(self) -> Change | None:
        ended = self._attempts.ended(self.game.puzzle)
        return next((c for c in self._attempts.progress.changes[::-1] if c.attempt == ended), None)

    @property
    def _grade(self) -> int | None:
        return grade_of(self._fewest)

    @property
    def _fewest(self) -> int:
        return self._context.solver.fewest(self.game.puzzle) or 0

    @property
    def _chosen(self) -> str:
        """Earlier releases saved a grade. They saved the first even if it had not been chosen."""
        settings = self._context.settings
        way = settings.last(Place.DEALING) or settings.number(Choice.GRADE, range(len(GRADES)), 0)
        return str(way) if way and str(way) in WAYS else BY_RATING

    @property
    def _way(self) -> str:
        """The chosen one, unless Back or a link has led to a puzzle that it would not deal."""
        grade, idea = WAYS[way := self._chosen]
        if grade is not None and self._grade is not None:
            return str(self._grade)
        return (
            BY_RATING
            if idea and not (self._dealt and idea in self._dealt.assessment.ideas)
            else way
        )

    def _deal(self, wish: Wish) -> Puzzle:
        due = self._attempts.progress.due(self._context.host.now(), wish.idea)
        if due and wish.grade is None:
            with suppress(ValueError):  # from an edited export
                puzzle = symmetry.disguised(link.read_code(due.code).puzzle, due.showing)
                if not self._attempts.ended(puzzle):
                    self._attempts.begin(puzzle, due)
                    return puzzle
        ((puzzle, assessment),) = self._dealer.deal(wish)
        if self._attempts.is_new(puzzle):
            self._attempts.begin(puzzle, Dealt(link.identity(puzzle).text, 0, assessment))
        return puzzle
