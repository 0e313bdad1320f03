"""One puzzle after another: near the player's rating, with one idea, or of a fixed grade."""

from contextlib import suppress
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game
from engine.ricochet.formats import link
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.rating import Change, Dealt
from engine.ricochet.puzzles import symmetry
from engine.ricochet.puzzles.dealing import GRADES, Rated, grade_of
from engine.ricochet.rules import Puzzle
from web.ricochet.dealer import Dealer
from web.ricochet.endless import words
from web.ricochet.endless.progress import ProgressScreen
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.wing import Ricochet
from web.shell import settings
from web.shell.actions import Action, Go, Say
from web.shell.context import Context
from web.shell.screen import Item, Screen, options

BY_RATING = "rating"
# Each way of dealing, as the list and the settings spell it, with its grade and its idea.
WAYS: dict[str, tuple[int | None, Idea | None]] = {
    BY_RATING: (None, None),
    **{str(grade): (grade, None) for grade in range(len(GRADES))},
    **{idea.value: (None, idea) for idea in Idea},
}
LAST_PUZZLE = settings.text("last endless")
DEALING = settings.one_of("last dealing", WAYS, "")
OLD_GRADE = settings.number("grade", range(len(GRADES)), 0)


class EndlessView(NamedTuple):
    grades: list[Item]


class EndlessScreen(PuzzleScreen):
    def __init__(self, context: Context, address: Address) -> None:
        self.context, self.wing = context, context.kept(Ricochet)
        self._dealer, self._attempts = Dealer(self.wing), self.wing.attempts
        try:
            puzzle = link.read_code(address.argument or context.settings[LAST_PUZZLE]).puzzle
        except InputError:
            if address.argument:
                raise
            puzzle = self._deal()
        self._dealt = self._attempts.dealt(puzzle)
        context.settings[LAST_PUZZLE] = code = link.PUZZLE_CODEC.write(puzzle)
        greeting = words.greeting(puzzle, self._dealt)
        super().__init__(self.wing, Address(address.route, code), Game.begin(puzzle), greeting)
        if self._dealt:
            self.wing.solver.note(Rated(puzzle, self._dealt.assessment.fewest))

    def do_next(self) -> Go:
        return self.do_choose_dealing(self._way)

    def do_choose_dealing(self, way: str) -> Go:
        game = self.game
        if is_missed := not game.solved and self._attempts.is_at_stake(game):
            self.context.confirm(words.SKIP_BEGUN)
        if way in WAYS:
            self.context.settings[DEALING] = way
        self._attempts.end(game)
        if unfinished := self._attempts.unfinished():  # Back or a link has led away from it.
            return Go(self._address_of(unfinished), Say(words.UNFINISHED))
        missed = self._change if is_missed else None
        address = self._address_of(self._deal())
        return Go(address, Say(words.skipped(missed)) if missed else Action("restart_if_won"))

    def tick(self, now: float) -> float | None:
        due = super().tick(now)
        self.wing.solver.want_fewest(self.puzzle)  # The subtitle names its grade.
        self._dealer.prepare(self._dealer.wish(*WAYS[self._way]))
        return due

    def framing(self) -> Framing:
        way, names = self._way, {name: words.way_name(*wanted) for name, wanted in WAYS.items()}
        change, is_shortest = self._change, len(self.game.moves) == self._fewest
        return Framing(
            EndlessView(options(names, way)),
            words.NEXT,
            words.subtitle(self._grade, self._idea, self._attempts.progress.rating),
            on_win=words.on_win(change, is_shortest=is_shortest),
            seen=words.on_win_seen(change, is_shortest=is_shortest) if self.game.solved else "",
            figures=[words.rating_figure(change)] if change else [],
        )

    @property
    def _change(self) -> Change | None:
        if (ended := self._attempts.ended(self.puzzle)) is None:
            return None
        return self._attempts.progress.change_by_attempt.get(ended)

    @property
    def _grade(self) -> int | None:
        return grade_of(self._fewest)

    @property
    def _fewest(self) -> int:
        return self.wing.solver.fewest(self.puzzle) or 0

    @property
    def _way(self) -> str:
        """Earlier releases saved a grade. They saved the first even if it had not been chosen."""
        old_grade = self.context.settings[OLD_GRADE]
        return self.context.settings[DEALING] or (str(old_grade) if old_grade else BY_RATING)

    @property
    def _idea(self) -> Idea | None:
        """The idea that is being practised, unless Back or a link has led to another's puzzle."""
        _, idea = WAYS[self._way]
        return idea if self._dealt and idea in self._dealt.assessment.ideas else None

    def _address_of(self, puzzle: Puzzle) -> Address:
        return Address(self.address.route, link.PUZZLE_CODEC.write(puzzle))

    def _deal(self) -> Puzzle:
        wish = self._dealer.wish(*WAYS[self._way])
        due = self._attempts.progress.due(self.context.host.now(), wish.idea)
        if due and wish.grade is None:
            with suppress(ValueError):  # An edited export may hold a bad code.
                puzzle = symmetry.disguised(link.read_code(due.code).puzzle, due.showing)
                if not self._attempts.ended(puzzle):
                    self._attempts.begin(puzzle, due)
                    return puzzle
        ((puzzle, assessment),) = self._dealer.deal(wish)
        if self._attempts.is_new(puzzle):
            self._attempts.begin(puzzle, Dealt(link.identity(puzzle).text, 0, assessment))
        return puzzle


def open_screen(context: Context, address: Address) -> Screen | Address:
    if address.argument == "progress":
        return ProgressScreen(context, address)
    game = link.read_code(address.argument) if address.argument else None
    daily = context.kept(Ricochet).dailies.address_of(game) if game else None
    return daily or EndlessScreen(context, address)
