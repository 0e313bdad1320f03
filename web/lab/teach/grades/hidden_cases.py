"""The dialog that gives a class of steps a seed of its own, and so cases that nobody has tried."""

from dataclasses import replace

from engine.errors import InputError
from engine.lab.runs.model import DRAWN_SEEDS, SEEDS
from web.lab.stores.classes import ClassStore
from web.lab.teach.grader import Grader
from web.lab.teach.grades import words
from web.lab.teach.grades.view import HiddenCasesView
from web.shell.actions import Dialog, Say
from web.shell.context import Context


class HiddenCases(Dialog):
    def __init__(self, context: Context, key: str) -> None:
        super().__init__("hidden_cases")
        self._context, self._classes, self._key = context, context.kept(ClassStore), key

    def do_draw_seed(self) -> Say:
        terms = self._classes.own_terms(self._key)
        seed = terms.seed
        while seed in (terms.seed, terms.hidden_seed):
            seed = self._context.random.below(DRAWN_SEEDS)
        return self._keep(seed)

    def do_set_seed(self, seed: int) -> Say:
        if seed not in SEEDS:
            raise InputError(words.seed_out_of_range(SEEDS))
        return self._keep(seed)

    def do_drop_seed(self) -> Say:
        return self._keep(self._classes.own_terms(self._key).seed)

    def view(self) -> HiddenCasesView:
        terms = self._classes.own_terms(self._key)
        return HiddenCasesView(terms.seed_in_use, is_hidden=terms.hidden_seed is not None)

    def _keep(self, seed: int) -> Say:
        """The marks from any other seed are kept, so going back to it needs no runs."""
        terms = self._classes.own_terms(self._key)
        terms = replace(terms, hidden_seed=None if seed == terms.seed else seed)
        self._classes.put_terms(self._key, terms)
        self._context.kept(Grader).follow_change(self._key)
        return Say(words.seed(terms))
