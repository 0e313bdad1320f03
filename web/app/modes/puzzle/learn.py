"""The course, and apart from it three short lessons and the ladder."""

from dataclasses import replace
from functools import cache

from engine.addresses import Address, Mode
from engine.game import Game
from engine.ricochet import course, review
from engine.ricochet.course import Step
from engine.ricochet.formats import link
from engine.ricochet.ideas import Idea
from engine.ricochet.library import COURSE
from engine.ricochet.rules import RicochetGame
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.actions import Action, Dialog, FollowUp, Go, Press, Say
from web.app.core.context import Context
from web.app.core.settings import Switch
from web.app.core.view import Item
from web.app.modes.puzzle.source import Framing
from web.app.modes.puzzle.view import ContentsView, SourceView, starred
from web.words import learn as words
from web.words.ideas import NAMES


class Learn:
    def __init__(self, context: Context, name: str) -> None:
        self._context, library = context, context.library
        self._course = {name: Step.read(name) for name in library.lines(COURSE)}
        self._ladder = [name for name in library.steps() if name not in self._course]
        last = context.settings.last(Place.RUNG)
        name = name or (last if last in library.steps() else library.steps()[0])
        rated, name = library.at("learn", name), name.lstrip("0")
        self._step = self._course.get(name)
        self._route = library.route(name) if self._step and self._step.is_opening else None
        self._key_and_fewest = cache(self._look_up)
        series = list(self._course) if self._step else self._ladder
        self._following = series[series.index(name) + 1 :]
        title = words.step_title(self._step, self._chapter(self._step.idea)) if self._step else ""
        puzzle = replace(rated.puzzle, title=title or rated.puzzle.title)
        self.address, self.greeting = Address(Mode.LEARN, name), words.greeting(name, self._step)
        self.game: RicochetGame = Game.begin(puzzle)
        context.solver.note(rated)
        context.settings.remember(Place.RUNG, name)
        context.settings.turn(Switch.OFFER_LESSON, on=False)

    def act(self, action: Action, _: RicochetGame) -> FollowUp:
        if action is not Press.NEXT:
            return action
        if self._following:
            return Go(Address(Mode.LEARN, self._following[0]))
        return Go(
            Address(Mode.ENDLESS), Say(words.COURSE_IS_OVER if self._step else words.LADDER_IS_OVER)
        )

    def frame(self, game: RicochetGame) -> Framing:
        view = SourceView(
            words.NEXT if self._following else words.TO_ENDLESS,
            is_learn=True,
            offers_course=not self._step,
            contents=self._contents() if self._context.shows(Dialog.LADDER) else None,
        )
        framing, route, played = Framing(view, game.puzzle.title), self._route, len(game.moves)
        if not (self._step and route) or game.solved:
            return framing
        if game.moves != route.moves[:played]:
            return framing._replace(in_play=words.off_route(game))
        cue, purpose = route.moves[played], course.purpose(route, played)
        return framing._replace(in_play=words.coaching(self._step, game, cue, purpose), cue=cue)

    def _contents(self) -> ContentsView:
        in_view = self._step.idea if self._step else Idea.ALONE
        chapters = []
        for idea in Idea:
            stars = {name: self._stars(name) for name in self._chapter(idea)}
            onward = next((name for name, count in stars.items() if not count), next(iter(stars)))
            name, earned = NAMES[idea], words.earned(list(stars.values()))
            is_current = self._step is not None and idea is in_view
            chapters.append(Item(name, Address(Mode.LEARN, onward), earned, current=is_current))
        steps = [self._link(name) for name in self._chapter(in_view)]
        return ContentsView(
            chapters, words.chapter(in_view), steps, [*map(self._link, self._ladder)]
        )

    def _chapter(self, idea: Idea) -> list[str]:
        return [name for name, step in self._course.items() if step.idea is idea]

    def _link(self, name: str) -> Item:
        text = words.step_name(name, self._course.get(name))
        return starred(text, text, self._stars(name), Address(Mode.LEARN, name), self.address)

    def _stars(self, name: str) -> int:
        key, fewest = self._key_and_fewest(name)
        best = self._context.saves.get(Section.BESTS, key)
        return review.stars(int(best), fewest) if best else 0

    def _look_up(self, name: str) -> tuple[str, int]:
        puzzle, fewest = self._context.library.at("learn", name)
        return link.identity(puzzle).key, fewest
