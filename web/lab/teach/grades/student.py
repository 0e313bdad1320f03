"""The dialog for one submission: its runs, the file that it runs, and removing it."""

from collections.abc import Sequence

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.programs.bundle import Bundle, Program
from engine.lab.runs.results import RunResult
from engine.maze.formats import link
from engine.maze.library import maze_from
from web.lab import hidden_addresses
from web.lab.maze_cards import first_pictures, run_card
from web.lab.stores.classes import ClassStore
from web.lab.teach.grader import Grader
from web.lab.teach.grades import words
from web.lab.teach.grades.view import StudentView
from web.shell.actions import Action, Dialog, Go
from web.shell.context import Context
from web.shell.screen import Item


class StudentDialog(Dialog):
    def __init__(self, context: Context, key: str, name: str, label: str) -> None:
        super().__init__("student")
        self._context, self._classes = context, context.kept(ClassStore)
        self._key, self._name, self._label = key, name, label

    def do_choose_students_main(self, file: str) -> None:
        work = self._work()
        if file in work.cover.mains.paths:
            self._change(work.running(file))

    def do_rerun_broken(self) -> None:
        """A run may have broken down only because the machine was short of memory."""
        work = self._work()
        sound = {key: result for key, result in work.results.items() if not result.breakdown}
        self._change(work._replace(results=sound))

    def do_remove_student(self) -> Action:
        self._context.confirm(words.remove(self._label))
        self._classes.remove(self._key, self._name)
        return Action("dismiss")

    def do_watch_row(self, number: int) -> Go | None:
        terms, work = self._classes.terms(self._key), self._work()
        if number >= len(terms.courses):  # Another tab has removed a maze.
            return None
        program = Program(work.code_id, self._label, self._code())
        again = Action("run_again", work.results_on(terms)[number])
        name = words.as_handed_in(self._label)
        visit = Action("visit_program", program, terms.rules, terms.seed, again, name)
        return Go(_in_lab(self._key, terms, number), visit)

    def view(self) -> StudentView:
        terms = self._classes.terms(self._key)
        if (work := self._classes.works(self._key).get(self._name)) is None:
            return StudentView(self._label, words.GONE, "", "", [], [], False)
        cover, results = work.cover, [] if work.error else work.results_on(terms)
        paths = cover.mains.paths if len(cover.mains.paths) > 1 else ()
        chosen = "" if cover.mains.is_in_doubt else cover.main
        grade = work.grade(self._name, terms)
        return StudentView(
            name=self._label,
            facts=words.facts(cover, grade, terms),
            error=work.error,
            question=words.which_file(cover),
            mains=[Item(file, file, current=file == chosen) for file in sorted(paths)],
            runs=_cards(terms, results),
            has_broken_runs=any(result and result.breakdown for result in results),
        )

    def _work(self) -> Work:
        if work := self._classes.works(self._key).get(self._name):
            return work
        raise InputError(words.GONE)

    def _code(self) -> Bundle:
        if code := self._classes.code(self._key, self._name):
            return code
        raise InputError(words.without_code([self._label]))

    def _change(self, work: Work) -> None:
        """A submission that had been graded is graded again at once."""
        self._code()
        grader, terms = self._context.kept(Grader), self._classes.terms(self._key)
        was_graded = self._work().grade(self._name, terms) is not None
        self._classes.put_work(self._key, self._name, work)
        if grader.is_grading(self._key) or (was_graded and not grader.is_running):
            grader.grade(self._key)


def _in_lab(key: str, terms: Terms, number: int) -> Address:
    course = terms.courses[number]
    if terms.is_hidden(number):
        return hidden_addresses.address_of(key, terms.hidden.index(course))
    return Address("lab", link.PUZZLE_CODEC.write(maze_from(course.maze)))


def _cards(terms: Terms, results: Sequence[RunResult | None]) -> list[Item]:
    pictures, cards = first_pictures(terms.courses), []
    for number, result in enumerate(results):
        course = terms.courses[number]
        card = run_card(number, course, result, terms.rules, terms.pass_mark)
        cards.append(card._replace(text=terms.name_of(course), picture=pictures[number]))
    return cards
