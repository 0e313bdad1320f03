"""The warm-up's puzzles, and what is drawn and said in each of their positions."""

from collections.abc import Callable
from dataclasses import replace

from engine.game import Game
from engine.picture import Picture
from engine.ricochet import drawing
from engine.ricochet.board import Robot
from engine.ricochet.formats import link, read_puzzle
from engine.ricochet.rules import Position
from engine.ricochet.warm_up import words


class Stage:
    def __init__(self, number: int, resource: Callable[[str], bytes]) -> None:
        """`number` counts from 1, and `resource` gives the bytes of a shipped file."""
        script = words.SCRIPTS[number - 1]
        lesson = read_puzzle(resource(f"boards/lessons/{script.board}.txt"))
        self.number, self.heading, self._moral = number, script.heading, script.moral
        self.best_key = link.identity(lesson).key  # A win here then counts in Learn too.
        # Without its target, the goal is drawn as a star.
        self.puzzle = replace(lesson, board=replace(lesson.board, targets=()))
        self.introduction = words.introduction(number, script.heading, self.puzzle)
        self._coaching: dict[Position, str] = {
            Game.begin(self.puzzle).play(*link.NOTATION.read_moves(moves)).position: line
            for moves, line in script.coaching.items()
        }

    def coaching(self, position: Position) -> str:
        if self.puzzle.is_solved(position):
            return self._moral
        return self._coaching.get(position, words.ASTRAY)

    def cues(self, position: Position, selected: Robot) -> Picture:
        if self.puzzle.is_solved(position):
            return ()
        return drawing.landings(self.puzzle, position, selected)


def all_stages(resource: Callable[[str], bytes]) -> list[Stage]:
    return [Stage(number, resource) for number in range(1, len(words.SCRIPTS) + 1)]
