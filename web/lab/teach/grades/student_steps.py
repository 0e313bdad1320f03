"""The dialog for one submission of steps. It has the checks and the code of one step at a time."""

from engine.errors import at_place
from engine.formats.text import decode
from engine.lab.course.contents import STEPS
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.grading.step_results import MarkedCheck, StepResult
from engine.lab.programs import file_text
from engine.lab.programs.built_in import API
from engine.lab.programs.languages import is_code
from engine.messages import recalled
from web.lab.maze_cards.steps import share_cell
from web.lab.teach.grades import student_words
from web.lab.teach.grades.student import StudentDialog
from web.lab.teach.grades.view import StepView, StudentView
from web.shell.context import Context
from web.shell.screen import Item, options

LONGEST_CODE = 100_000  # The page would stall on more characters than this.


class StudentStepsDialog(StudentDialog):
    def __init__(self, context: Context, key: str, name: str, label: str) -> None:
        super().__init__(context, key, name, label)
        terms, work = self._classes.terms(key), self._classes.works(key).get(name)
        self._step = _step_to_see(terms, work) if work else ""
        self._file = ""  # the file that is being read, if it is not the one that is run
        self._files: tuple[str, dict[str, bytes]] = "", {}  # The work's `code_id` comes first.

    def do_show_step(self, step: str) -> None:
        self._step, self._file = step, ""

    def do_read_file(self, file: str) -> None:
        self._file = file

    def do_choose_students_main(self, file: str) -> None:
        terms, work = self._classes.terms(self._key), self._work()
        step, self._file = self._step_in(terms), ""
        if file in work.cover_on(terms).steps[step].paths:
            self._change(work.running(file, step))

    def _view_of(self, terms: Terms, work: Work) -> StudentView:
        view = StudentView(self._label, self._facts(terms, work))
        if work.error:
            return view._replace(error=student_words.no_points(work.error))
        step, cover = self._step_in(terms), work.cover_on(terms)
        marked = {r.step: r for r in work.results_on(terms) if isinstance(r, StepResult)}
        tabs = [_tab(each, marked.get(each), is_current=each == step) for each in terms.steps]
        files = self._files_of(work)
        file = self._file if self._file in files else cover.main_for(step)
        result = marked.get(step)
        return self._with_choice(view, cover.steps[step])._replace(
            has_broken_runs=any(each.breakdown for each in marked.values()),
            step=StepView(
                tabs=tabs if len(tabs) > 1 else [],
                title=STEPS[step].title,
                remark=student_words.step_remark(result, saw_answer=step in cover.saw_answers),
                checks=[_check(each) for each in result.checks] if result else [],
                files=options(student_words.files_to_read(sorted(files), file), file),
                code=_text_of(file, files[file]) if file in files else "",
            ),
        )

    def _step_in(self, terms: Terms) -> str:
        """A correction in another tab may have taken the step out."""
        return self._step if self._step in terms.steps else terms.steps[0]

    def _files_of(self, work: Work) -> dict[str, bytes]:
        if self._files[0] != work.code_id and (code := self._classes.code(self._key, self._name)):
            own = (n for n in code.files if is_code(n) and n.rpartition("/")[2] != API)
            self._files = work.code_id, {name: code.files[name] for name in own}
        return self._files[1]


def _step_to_see(terms: Terms, work: Work) -> str:
    """Returns the first that is in doubt, or else the first that failed."""
    doubts = [step for step, mains in work.cover_on(terms).steps.items() if mains.is_in_doubt]
    each = zip(terms.steps, work.results_on(terms), strict=True)
    failures = [step for step, result in each if result and not result.passes(None)]
    return next(iter(doubts + failures), "")


def _tab(step: str, result: StepResult | None, *, is_current: bool) -> Item:
    cell, title = share_cell(result), STEPS[step].title
    label = at_place(title, cell.label)
    return cell._replace(text=title, value=step, label=label, current=is_current)


def _check(check: MarkedCheck) -> Item:
    tone, icon = ("green", "check") if check.is_passed else ("red", "x")
    cells = (student_words.check_points(check),)
    title, message = recalled(check.title), recalled(check.message)
    return Item(title, detail=message, tone=tone, icon=icon, cells=cells)


def _text_of(name: str, data: bytes) -> str:
    text = file_text.text_of(name, data) or decode(data)
    return text if len(text) <= LONGEST_CODE else f"{text[:LONGEST_CODE]}…"
