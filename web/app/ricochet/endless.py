"""One graded puzzle after another. The next is dealt in the worker while this one is played."""

from dataclasses import replace

from engine.errors import InputError
from engine.game import Game
from engine.ricochet.dealing import GRADES, Grade, Rated
from engine.ricochet.formats import link, write_puzzle
from web.app.oracle import Deal, Question
from web.app.ricochet.puzzle import PuzzleScreen
from web.app.shell import Shell
from web.app.view import Item, Panel

REDRAWS = 20


class EndlessScreen(PuzzleScreen):
    PATH = "ricochet/endless"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seed = shell.random.seed()
        self._seen: set[Rated] = set()

    def enter(self, argument: str) -> None:
        try:
            game = link.read_code(argument or self.shell.remembered("endless"))
        except InputError:
            if argument:
                raise
            self.do_next()
            return
        self._note(write_puzzle(game.puzzle, "link"))
        self.begin(game)

    def do_grade(self, index: str) -> None:
        self.shell.choose("grade", index)
        self.do_next()

    def do_next(self) -> None:
        shell = self.shell
        if rated := shell.oracle.dealt(self._order):
            self._seed = shell.random.seed()
        else:
            rated = self._from_stock()
        puzzle = replace(rated.puzzle, turn_rule=shell.is_on("turn_rule"))
        self._note(write_puzzle(puzzle, "link"))
        self.begin(Game.begin(puzzle), rated.fewest)
        self.do_restart()

    def questions(self) -> list[Question]:
        order = self._order
        return super().questions() + ([] if GRADES[order.grade].is_rare else [order])

    def panel(self) -> Panel:
        chosen = self._order.grade
        grades = [Item(_name(g), str(n), current=n == chosen) for n, g in enumerate(GRADES)]
        return super().panel() | {"endless": True, "grades": grades}

    @property
    def _order(self) -> Deal:
        grade = self.shell.number("grade", range(len(GRADES)), 0)
        return Deal(grade, self.shell.robot_count, self._seed)

    def _from_stock(self) -> Rated:
        """One that this visit has not had yet, if such a one turns up."""
        grade, robot_count, _ = self._order
        for _ in range(REDRAWS):
            rated = self.shell.library.from_stock(GRADES[grade], robot_count, self.shell.random)
            if rated not in self._seen:
                break
        self._seen.add(rated)
        return rated

    def _note(self, code: str) -> None:
        self.argument = code
        self.shell.remember("endless", code)


def _name(grade: Grade) -> str:
    lengths = grade.lengths
    span = f"{lengths[0]} or more" if grade is GRADES[-1] else f"{lengths[0]}–{lengths[-1]}"
    return f"{grade.name}: {span} moves"
