"""The mazes that a teacher adds to one class, and the dialog that lists them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.lab.runs.courses import Course, MazeSet
from engine.maze import Maze
from engine.maze.formats import link
from engine.maze.library import YOUR_MAZE
from web.lab import words as run_words
from web.lab.maze_cards import first_pictures
from web.lab.stores.classes import ClassStore
from web.lab.teach.grader import Grader
from web.lab.teach.grades import words
from web.lab.teach.grades.view import ClassMazesView
from web.shell.actions import Dialog, Say
from web.shell.context import Context
from web.shell.screen import Item

SETS = MazeSet.NEW, MazeSet.GRADED, MazeSet.TWENTY, MazeSet.TWO_HUNDRED


class HiddenMazes(Dialog):
    def __init__(self, context: Context, key: str) -> None:
        super().__init__("class_mazes")
        self._context, self._classes, self._key = context, context.kept(ClassStore), key

    def add(self, mazes: Sequence[Maze]) -> Say:
        if self._classes.own_terms(self._key).steps:
            return Say(words.NO_MAZES_FOR_STEPS)
        named = ((maze.title or YOUR_MAZE, maze) for maze in mazes)
        return self._add(Course(name, link.PUZZLE_CODEC.write(maze)) for name, maze in named)

    def do_add_maze_set(self, which: MazeSet) -> Say:
        context = self._context
        return self._add(which.courses({}, context.host.resource, context.random))

    def do_remove_maze(self, maze: str) -> None:
        terms = self._classes.own_terms(self._key)
        if gone := [course for course in terms.hidden if course.key == maze]:
            self._context.confirm(words.remove_mazes(gone, terms))
            self._keep(course for course in terms.hidden if course not in gone)

    def do_remove_mazes(self) -> None:
        if (terms := self._classes.own_terms(self._key)).hidden:
            self._context.confirm(words.remove_mazes(terms.hidden, terms))
            self._keep(())

    def view(self) -> ClassMazesView:
        terms = self._classes.own_terms(self._key)
        pictured = zip(terms.hidden, first_pictures(terms.hidden), strict=True)
        return ClassMazesView(
            title=words.mazes_title(terms),
            about=words.about_mazes(terms),
            mazes=[Item(terms.name_of(c), c.key, picture=picture) for c, picture in pictured],
            sets=[Item(run_words.maze_set(each, each.size({})), each) for each in SETS],
        )

    def _add(self, courses: Iterable[Course]) -> Say:
        before = self._classes.own_terms(self._key)
        terms = before.with_hidden(courses)
        self._keep(terms.hidden)
        return Say(words.mazes_added(len(terms.hidden) - len(before.hidden), terms))

    def _keep(self, hidden: Iterable[Course]) -> None:
        terms = replace(self._classes.own_terms(self._key), hidden=tuple(hidden))
        self._classes.put_terms(self._key, terms)
        self._context.kept(Grader).follow_change(self._key)
