"""Adding work to a class. What is there already is graded only once, and replaced only if asked."""

from dataclasses import replace

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.grading import submissions
from engine.lab.grading.classes.work import Work, earlier_names
from engine.lab.grading.submissions import MOST_SUBMISSIONS, Roster
from engine.lab.opened import OpenedClass
from engine.lab.programs.program_zip import MeantFor
from engine.messages import sentences
from web.lab.stores.classes import NO_ASSIGNMENT, ROUTE, ClassStore
from web.lab.teach.grader import Grader
from web.lab.teach.grades import handing_in_words
from web.lab.teach.grades.hidden_mazes import HiddenMazes
from web.shell.actions import Action, FollowUp, Go, Say
from web.shell.asking import Asking
from web.shell.context import Context


class HandingIn:
    def __init__(self, context: Context, key: str) -> None:
        self._context, self._classes, self._key = context, context.kept(ClassStore), key

    def do_add_work(self, opened: OpenedClass) -> FollowUp:
        """Asks first if any of it was handed in for another assignment."""
        if steps := self._classes.own_terms(self._key).steps:
            opened = replace(opened, roster=submissions.roster(opened.files, steps))
        if not (strays := self._strays(opened.roster)):
            return self.do_take_work(opened)
        titles, answers = self._classes.titles(), dict[str, FollowUp]()
        rest = [each for each in opened.roster.submissions if each.name not in strays]
        other, *more = {each.id for each in strays.values()}
        if rest:
            without = replace(opened, roster=opened.roster._replace(submissions=rest))
            answers[handing_in_words.add_the_rest(len(rest))] = Action("take_work", without)
        elif other in titles and not more:
            there = Go(Address(ROUTE, other), Action("add_work", opened))
            answers[handing_in_words.add_there(titles[other])] = there
        answers[handing_in_words.ADD_ANYWAY] = Action("take_work", opened)
        return Asking(handing_in_words.FOR_ANOTHER, handing_in_words.for_another(strays), answers)

    def do_take_work(self, opened: OpenedClass, replaces: bool | None = None) -> FollowUp:
        """`replaces` is None until the teacher has been asked."""
        classes, key = self._classes, self._key
        here = classes.works(key)
        entrants = {
            entrant.name: entrant for entrant in opened.roster.entrants(for_steps=self._has_steps)
        }
        given = {name: Work.of(entrant) for name, entrant in entrants.items()}
        earlier = earlier_names(here, given)
        new = [name for name in given if name not in earlier]
        same = [name for name in given if name in here and here[name].is_same_as(given[name])]
        outdated = [name for name in earlier if here[earlier[name]].is_outdated]
        changed = sorted(earlier.keys() - same - set(outdated))
        if len(here) + len(new) > MOST_SUBMISSIONS:
            raise InputError(handing_in_words.too_many(MOST_SUBMISSIONS))
        if changed and replaces is None:
            answers = {
                handing_in_words.REPLACE: Action("take_work", opened, True),
                handing_in_words.keep_earlier(len(new)): Action("take_work", opened, False),
            }
            title = classes.titles().get(key, "")
            return Asking(
                handing_in_words.HANDED_IN_BEFORE,
                handing_in_words.handed_in_before(changed, title),
                answers,
            )
        replaced = [*outdated, *(changed if replaces else ())]
        said = [HiddenMazes(self._context, key).add(opened.mazes).text] if opened.mazes else []
        works = {name: given[name] for name in (*new, *replaced)}
        # Work that is here already keeps its results, but may have been saved without its code.
        works |= {name: here[name] for name in same if not classes.code(key, name)}
        files = {name: entrants[name].bundle.files for name, w in works.items() if not w.error}
        classes.add(key, works, files, [earlier[name] for name in replaced])
        self._context.kept(Grader).follow_change(key)
        added = handing_in_words.added(len(new), len(replaced), len(same), opened.roster.left_out)
        return Say(sentences(added, *said))

    @property
    def _has_steps(self) -> bool:
        return bool(self._classes.own_terms(self._key).steps)

    def _strays(self, roster: Roster) -> dict[str, MeantFor]:
        """Returns, by name, the work that is for another assignment and is not here already."""
        if self._key == NO_ASSIGNMENT:
            return {}
        here, strays = self._classes.works(self._key), {}
        for each in roster.submissions:
            if other := each.other_assignment(self._key):
                earlier = here.get(each.name)
                if not (
                    earlier and earlier.is_same_as(Work.of(each.entrant(for_steps=self._has_steps)))
                ):
                    strays[each.name] = other
        return strays
