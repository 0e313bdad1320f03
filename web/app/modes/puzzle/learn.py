"""The course, and apart from it three short lessons and the ladder."""

from dataclasses import replace

from engine.addresses import Address, Mode
from engine.game import Game
from engine.ricochet.learning.course import Step
from engine.ricochet.puzzles.library import COURSE
from engine.ricochet.rules import RicochetGame
from engine.saves.places import Place
from web.app.core.actions import Action, Dialog, FollowUp, Go, Press, Say, ShowDialog
from web.app.core.context import Context
from web.app.core.settings import Switch
from web.app.modes.puzzle.contents import ContentsDialog
from web.app.modes.puzzle.source import Framing
from web.app.modes.puzzle.view import SourceView
from web.words import learn as words


class Learn:
    def __init__(self, context: Context, name: str) -> None:
        self._context, library = context, context.library
        course, last = list(library.lines(COURSE)), context.settings.last(Place.RUNG)
        name = name or (last if last in library.steps() else course[0])
        rated, name = library.at("learn", name), name.lstrip("0")
        self._step = step = Step.read(name) if name in course else None
        self._route = library.route(name) if step and step.is_opening else None
        series = course if step else library.ladder()
        self._following = series[series.index(name) + 1 :]
        title = words.step_title(step, library.chapter(step.idea)) if step else rated.puzzle.title
        self.address, self.greeting = Address(Mode.LEARN, name), words.greeting(name, step)
        self.game: RicochetGame = Game.begin(replace(rated.puzzle, title=title))
        context.solver.note(rated)
        context.settings.remember(Place.RUNG, name)
        context.settings.turn(Switch.OFFER_LESSON, on=False)

    def act(self, action: Action, _: RicochetGame) -> FollowUp:
        if action is Press.SHOW_CONTENTS:
            return ShowDialog(
                Dialog.CONTENTS, ContentsDialog(self._context, self.address, self._step)
            )
        if action is not Press.NEXT:
            return action
        if self._following:
            return Go(Address(Mode.LEARN, self._following[0]))
        ending = words.COURSE_IS_OVER if self._step else words.LADDER_IS_OVER
        return Go(Address(Mode.ENDLESS), Say(ending))

    def frame(self, game: RicochetGame) -> Framing:
        button = words.NEXT if self._following else words.TO_ENDLESS
        view = SourceView(button, is_learn=True, offers_course=not self._step)
        framing, route, played = Framing(view, game.puzzle.title), self._route, len(game.moves)
        if not (self._step and route) or game.solved:
            return framing
        if game.moves != route.moves[:played]:
            return framing._replace(in_play=words.off_route(game))
        coaching = words.coaching(self._step, route, played)
        return framing._replace(in_play=coaching, cue=route.moves[played])
