from functools import reduce

from engine import history
from engine.history import History


def test_undo_and_redo_retrace_the_edits_and_a_new_edit_ends_redo():
    edited = History("a").edit("b").edit("b").edit("c")
    assert edited.undo().undo().undo() == History("a", (), ("b", "c"))
    assert edited.undo().redo().redo() == edited
    assert edited.undo().edit("d") == History("d", ("b", "a"))


def test_the_oldest_steps_go_first_when_there_are_too_many_or_they_are_too_long():
    many = reduce(History.edit, map(str, range(1000)), History(""))
    long = reduce(History.edit, (letter * 70_000 for letter in "abcde"), History(""))
    assert (len(many.earlier), many.earlier[0]) == (history.MOST_STEPS, "998")
    assert [code[0] for code in long.earlier] == ["d", "c"]
