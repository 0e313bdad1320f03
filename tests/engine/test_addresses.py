import pytest

from engine import InputError
from engine.addresses import Address, Flag


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("", Address("home")),
        ("#/Ricochet/LEARN/3/", Address("ricochet/learn", "3")),
        ("#/maze/build", Address("maze/build")),
        ("#/maze/builder", Address("maze/builder")),
        ("#/maze/m1-x/mine/fog", Address("maze", "m1-x", frozenset({Flag.MINE, Flag.FOG}))),
    ],
)
def test_an_address_is_read_and_written(text, address):
    assert Address.read(text) == Address.read(str(address)) == address


def test_an_unknown_page_is_named():
    with pytest.raises(InputError, match="no page '#/mazes'"):
        Address.read("#/mazes")
