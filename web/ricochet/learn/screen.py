"""The course, and apart from it three short lessons and the ladder."""

from dataclasses import replace
from typing import NamedTuple

from engine.addresses import Address
from engine.game import Game
from engine.ricochet.learning.course import Step
from engine.ricochet.puzzles.library import COURSE
from engine.ricochet.rules import Move, RicochetGame
from web.ricochet.learn import words
from web.ricochet.learn.contents import ContentsDialog
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.records.course import Course
from web.ricochet.wing import OFFER_LESSON, Ricochet
from web.shell.actions import Dialog, Go, Say
from web.shell.context import Context


class LearnView(NamedTuple):
    offers_course: bool


class LearnScreen(PuzzleScreen):
    names_its_puzzle = True

    def __init__(self, context: Context, address: Address) -> None:
        wing, progress = context.kept(Ricochet), context.kept(Course)
        library, course = wing.library, list(wing.library.lines(COURSE))
        name = address.argument or progress.next_step()
        rated, name = library.at("learn", name), name.lstrip("0")
        self._step = step = Step.read(name) if name in course else None
        # A chapter's opening puzzle shows a route for the player to follow.
        self._route = library.route(name) if step and step.is_opening else None
        self.is_played_along = self._route is not None
        series = course if step else library.ladder()
        self._following = series[series.index(name) + 1 :]
        title = words.step_title(step, library.chapter(step.idea)) if step else rated.puzzle.title
        game: RicochetGame = Game.begin(replace(rated.puzzle, title=title))
        super().__init__(wing, Address(address.route, name), game, words.greeting(name, step))
        wing.solver.note(rated)
        progress.note_opened(name)
        context.settings[OFFER_LESSON] = False

    def do_next(self) -> Go:
        if self._following:
            return Go(Address(self.address.route, self._following[0]))
        ending = words.COURSE_IS_OVER if self._step else words.LADDER_IS_OVER
        return Go(Address("ricochet/endless"), Say(ending))

    def do_show_contents(self) -> Dialog:
        return ContentsDialog(self.wing, self.address, self._step)

    def cue(self) -> Move | None:
        game, played = self.game, len(self.game.moves)
        if self._route and not game.solved and game.moves == self._route.moves[:played]:
            return self._route.moves[played]
        return None

    def framing(self) -> Framing:
        game, coaching = self.game, ""
        if self._step and self._route and self.cue():
            coaching = words.coaching(self._step, self._route, len(game.moves))
        elif self._route and not game.solved:
            coaching = words.off_route(game)
        button = words.NEXT if self._following else words.TO_ENDLESS
        return Framing(LearnView(offers_course=not self._step), button, game.puzzle.title, coaching)


open_screen = LearnScreen
