"""Adding work to a class. What is there already is graded only once, and replaced only if asked."""

from engine.errors import InputError
from engine.lab.grading.classes.work import Work, earlier_names
from engine.lab.grading.submissions import MOST_SUBMISSIONS
from engine.lab.opened import OpenedClass
from web.lab.stores.classes import ClassStore
from web.lab.teach.grader import Grader
from web.lab.teach.grades import words
from web.lab.teach.grades.hidden_mazes import HiddenMazes
from web.shell.actions import Action, FollowUp, Say
from web.shell.asking import Asking
from web.shell.context import Context


class HandingIn:
    def __init__(self, context: Context, key: str) -> None:
        self._context, self._classes, self._key = context, context.kept(ClassStore), key

    def do_add_work(self, opened: OpenedClass, replaces: bool | None = None) -> FollowUp:
        """`replaces` is None until the teacher has been asked."""
        classes, key = self._classes, self._key
        here = classes.works(key)
        entrants = {entrant.name: entrant for entrant in opened.roster.entrants()}
        given = {name: Work.of(entrant) for name, entrant in entrants.items()}
        earlier = earlier_names(here, given)
        new = [name for name in given if name not in earlier]
        same = [name for name in given if name in here and here[name].is_same_as(given[name])]
        changed = sorted(earlier.keys() - same)
        if len(here) + len(new) > MOST_SUBMISSIONS:
            raise InputError(words.too_many(MOST_SUBMISSIONS))
        if changed and replaces is None:
            answers = {
                words.REPLACE: Action("add_work", opened, True),
                words.keep_earlier(len(new)): Action("add_work", opened, False),
            }
            title = classes.titles().get(key, "")
            return Asking(words.HANDED_IN_BEFORE, words.handed_in_before(changed, title), answers)
        replaced = changed if replaces else []
        said = [HiddenMazes(self._context, key).add(opened.mazes).text] if opened.mazes else []
        works = {name: given[name] for name in (*new, *replaced)}
        # Work that is here already keeps its results, but may have been saved without its code.
        works |= {name: here[name] for name in same if not classes.code(key, name)}
        files = {name: entrants[name].bundle.files for name, w in works.items() if not w.error}
        classes.add(key, works, files, [earlier[name] for name in replaced])
        self._context.kept(Grader).follow_change(key)
        added = words.added(len(new), len(replaced), len(same), opened.roster.left_out)
        return Say(" ".join([added, *said]))
