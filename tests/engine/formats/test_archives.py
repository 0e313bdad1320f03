import pytest

from engine.errors import InputError
from engine.formats.archives import unpack, zipped


def with_raw_names(*names):
    """A zip whose names are these bytes, with no flag to say how they are encoded."""
    stand_ins = [chr(ord("A") + number) * len(name) for number, name in enumerate(names)]
    archive = zipped(dict.fromkeys(stand_ins, b""))
    for stand_in, name in zip(stand_ins, names, strict=True):
        archive = archive.replace(stand_in.encode(), name)
    return archive


@pytest.mark.parametrize(
    ("names", "paths"),
    [
        (["northé/stratégie.py".encode()], ["northé/stratégie.py"]),
        (["northé\\Main.py".encode()], ["northé/Main.py"]),
        (
            ["能一/Main.py".encode("cp932"), "能二/Main.py".encode("cp932")],
            ["%94%5C%88%EA/Main.py", "%94%5C%93%F1/Main.py"],
        ),
        (["表main.py".encode("cp932")], ["%95%5Cmain.py"]),
        (
            ["northé\\Main.py".encode("cp437"), b"east\\Main.py"],
            ["east/Main.py", "north%82/Main.py"],
        ),
    ],
)
def test_names_are_utf8_and_bytes_that_are_not_stay_distinct(names, paths):
    assert [path for path, _ in unpack(with_raw_names(*names))] == paths


def test_a_flagged_name_is_read_as_it_was_written():
    assert unpack(zipped({"迷路/é.py": b"1"})) == [("迷路/é.py", b"1")]


def test_an_endless_path_is_refused():
    with pytest.raises(InputError, match="1,000 characters"):
        unpack(zipped({"a/" * 30_000 + "main.py": b""}))
