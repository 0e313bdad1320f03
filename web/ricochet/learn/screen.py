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
from web.ricochet.titles import step_title
from web.ricochet.wing import Ricochet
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
        self._chapter = list(map(str, library.chapter(step.idea))) if step else []
        title = step_title(step, len(self._chapter)) if step else rated.puzzle.title
        game: RicochetGame = Game.begin(replace(rated.puzzle, title=title))
        super().__init__(wing, Address(address.route, name), game, words.greeting(name, step))
        wing.solver.note(rated)
        progress.note_opened(name)
        self._progress, self._was_won = progress, bool(progress.stars(name))

    def do_next(self) -> Go:
        if following := self._later_chapters() if self._ends_chapter() else self._following:
            return Go(Address(self.address.route, following[0]))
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
        game, step = self.game, self._step
        button = words.NEXT if self._following else words.TO_ENDLESS
        framing = Framing(LearnView(offers_course=not step), button, self.puzzle.title)
        if step and game.solved:
            return self._on_win(framing, step)
        if step and self._route and self.cue():
            coaching = words.coaching(step, self._route, len(game.moves))
            return framing._replace(in_play=coaching.text, seen=coaching.seen)
        if self._route:
            return framing._replace(in_play=words.off_route(game), seen=words.OFF_ROUTE)
        return framing

    def _on_win(self, framing: Framing, step: Step) -> Framing:
        stars = self._chapter_stars()
        framing = framing._replace(figures=[words.chapter_figure(stars)])
        if not self._ends_chapter():
            return framing
        later = self._later_chapters()
        upcoming = Step.read(later[0]).idea if later else None
        return framing._replace(
            next_button=words.NEXT_CHAPTER if later else words.TO_ENDLESS,
            on_win=words.chapter_ended(step.idea, stars, upcoming),
            seen=words.up_next(upcoming),
            moment=words.chapter_moment(step.idea, stars),
        )

    def _chapter_stars(self) -> list[int]:
        return list(map(self._progress.stars, self._chapter))

    def _ends_chapter(self) -> bool:
        """Whether the game is a win of the chapter's last puzzle, or of the last that was left."""
        if not (self._chapter and self.game.solved):
            return False
        is_last = str(self._step) == self._chapter[-1]
        return is_last or (not self._was_won and all(self._chapter_stars()))

    def _later_chapters(self) -> list[str]:
        return [name for name in self._following if name not in self._chapter]


open_screen = LearnScreen
