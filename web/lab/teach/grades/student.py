"""The dialog for one submission: its runs, the file that it runs, and removing it."""

from collections.abc import Sequence

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.programs.bundle import Bundle, Program
from engine.lab.programs.main_file import Mains
from engine.lab.runs.results import RunResult
from engine.maze.formats import link
from engine.maze.library import maze_from
from web.lab import hidden_addresses
from web.lab.maze_cards import first_pictures, run_card
from web.lab.stores.classes import ClassStore
from web.lab.teach.grader import Grader
from web.lab.teach.grades import student_words, words
from web.lab.teach.grades.view import StudentView
from web.shell.actions import Action, Dialog, Go
from web.shell.context import Context
from web.shell.screen import Item


class StudentDialog(Dialog):
    """`_view_of` gives the part that depends on whether the class has mazes or steps."""

    def __init__(self, context: Context, key: str, name: str, label: str) -> None:
        super().__init__("student")
        self._context, self._classes = context, context.kept(ClassStore)
        self._key, self._name, self._label = key, name, label

    def do_rerun_broken(self) -> None:
        """A run may have broken down only because the machine was short of memory."""
        self._change(self._work().without_undecided())

    def do_count_as_it_stands(self) -> None:
        self._classes.put_work(self._key, self._name, self._work().as_it_stands())

    def do_remove_student(self) -> Action:
        self._context.confirm(student_words.remove(self._label))
        self._classes.remove(self._key, self._name)
        return Action("dismiss")

    def view(self) -> StudentView:
        if (work := self._classes.works(self._key).get(self._name)) is None:
            return StudentView(self._label, student_words.GONE)
        if work.is_outdated:
            return StudentView(self._label, student_words.ADD_AGAIN)
        return self._view_of(self._classes.terms(self._key), work)

    def _view_of(self, terms: Terms, work: Work) -> StudentView:
        raise NotImplementedError

    def _facts(self, terms: Terms, work: Work) -> str:
        return student_words.facts(work.cover, work.grade(self._name, terms), terms)

    def _with_choice(self, view: StudentView, mains: Mains) -> StudentView:
        """Adds the choice of the file to run, if there is one."""
        if len(mains.paths) < 2:
            return view
        chosen = "" if mains.is_in_doubt else mains.paths[0]
        files = [Item(file, file, current=file == chosen) for file in sorted(mains.paths)]
        return view._replace(question=student_words.which_file(mains), mains=files)

    def _work(self) -> Work:
        if work := self._classes.works(self._key).get(self._name):
            return work
        raise InputError(student_words.GONE)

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


class StudentMazesDialog(StudentDialog):
    def do_choose_students_main(self, file: str) -> None:
        work = self._work()
        if file in work.cover.mains.paths:
            self._change(work.running(file))

    def do_watch_row(self, number: int) -> Go | None:
        terms, work = self._classes.terms(self._key), self._work()
        if number >= len(terms.courses):  # Another tab has removed a maze.
            return None
        program = Program(work.code_id, self._label, self._code())
        again = Action("run_again", work.results_on(terms)[number])
        name = student_words.as_handed_in(self._label)
        visit = Action("visit_program", program, terms.rules, terms.seed, again, name)
        return Go(_in_lab(self._key, terms, number), visit)

    def _view_of(self, terms: Terms, work: Work) -> StudentView:
        view = StudentView(self._label, self._facts(terms, work))
        if work.error:
            return view._replace(error=student_words.no_scores(work.error))
        runs = [each if isinstance(each, RunResult) else None for each in work.results_on(terms)]
        return self._with_choice(view, work.cover.mains)._replace(
            runs=_cards(terms, runs), has_broken_runs=any(run and run.breakdown for run in runs)
        )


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
