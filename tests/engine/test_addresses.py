import pytest

from engine import InputError
from engine.addresses import Address, Flag, Mode


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("", Address(Mode.CLASSIC)),
        ("#/Ricochet/LEARN/3/", Address(Mode.LEARN, "3")),
        ("#/maze/build", Address(Mode.MAZE_EDITOR)),
        ("#/maze/builder", Address(Mode.MAZE, "builder")),
        ("#/maze/m1-x/mine/fog", Address(Mode.MAZE, "m1-x", frozenset({Flag.MINE, Flag.FOG}))),
    ],
)
def test_an_address_is_read_and_written(text, address):
    assert Address.read(text) == Address.read(str(address)) == address


def test_an_unknown_page_is_named():
    with pytest.raises(InputError, match="no page '#/mazes'"):
        Address.read("#/mazes")
