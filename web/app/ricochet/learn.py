"""Three short lessons, then the ladder."""

from functools import cached_property

from engine.game import Game
from engine.ricochet import hints, library
from engine.ricochet.formats import link
from web.app.ricochet.puzzle import INTRODUCTION, PuzzleScreen
from web.app.ricochet.views import starred
from web.app.save_formats import Section
from web.app.view import Item, Panel

COACHING = {
    "slide": "Robots have no brakes. Swipe right, press the right arrow, or click the target.",
    "bounce": "A robot stops only when it hits something. Bounce from wall to wall to get there.",
    "block": "No wall will stop robot 1 on the target. Pick robot 2 and park it as a blocker.",
}


class LearnScreen(PuzzleScreen):
    PATH = "ricochet/learn"

    def enter(self, argument: str) -> None:
        last = self.shell.remembered("rung")
        argument = argument or (last if last in self._steps else self._steps[0])
        puzzle, fewest = self.shell.library.at("learn", argument)
        self.argument = argument if argument in COACHING else str(int(argument))
        self.shell.remember("rung", self.argument)
        self.shell.turn("offer_lesson", on=False)
        self.begin(Game.begin(puzzle), fewest, COACHING.get(argument, INTRODUCTION))

    def verdict(self) -> str:
        return f"{hints.stars(len(self.game.moves), self.fewest or 0)} {super().verdict()}"

    def do_next(self) -> None:
        following = self._steps[(self._steps.index(self.argument) + 1) % len(self._steps)]
        self.shell.go(f"#/{self.PATH}/{following}")

    def panel(self) -> Panel:
        rungs = self._rungs() if self.shell.dialog == "ladder" else []
        return super().panel() | {"learn": True, "rungs": rungs}

    @cached_property
    def _steps(self) -> list[str]:
        rungs = range(1, len(self.shell.library.entries(library.LADDER)) + 1)
        return [*library.LESSONS, *map(str, rungs)]

    @cached_property
    def _keys_and_fewest(self) -> list[tuple[str, int]]:
        rated = (self.shell.library.at("learn", step) for step in self._steps)
        return [(link.identity(puzzle).key, fewest) for puzzle, fewest in rated]

    def _rungs(self) -> list[Item]:
        bests, rungs = self.shell.saves.entries(Section.BESTS), []
        for step, (key, fewest) in zip(self._steps, self._keys_and_fewest, strict=True):
            stars = hints.stars(int(bests[key]), fewest) if key in bests else None
            name, address = step.capitalize(), f"#/{self.PATH}/{step}"
            rungs.append(starred(name, address, name, stars, current=step == self.argument))
        return rungs
