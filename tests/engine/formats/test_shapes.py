import json

import pytest

from engine import Direction, InputError
from engine.formats.shapes import shaped
from engine.ricochet import Move, Outcome, Verdict


def test_nested_values_get_their_types():
    outcome = shaped(Outcome, json.loads('["solved", 1, [[2, 3]]]'))
    assert outcome == Outcome(Verdict.SOLVED, 1, (Move(2, Direction.LEFT),))
    assert outcome.moves[0].direction is Direction.LEFT


@pytest.mark.parametrize(
    ("kind", "plain"),
    [
        (int, True),
        (int, "1"),
        (float, 10**400),
        (str | None, 3),
        (list[str], "abc"),
        (tuple[int, int], [1]),
        (dict[str, float], {"a": None}),
        (Move, [0, 9]),
    ],
)
def test_anything_else_is_refused(kind, plain):
    with pytest.raises(InputError, match="damaged"):
        shaped(kind, plain)
