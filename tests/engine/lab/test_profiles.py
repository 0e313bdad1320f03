import pytest
from hypothesis import given

from engine import InputError
from engine.lab.timing import profile_file, profiles
from engine.lab.timing.profiles import BUILT_IN, FIGURES, KIT
from tests import strategies

TEXT = profile_file.write(KIT)


def with_line(figure, line):
    return "\n".join(line if old.startswith(figure) else old for old in TEXT.splitlines())


@pytest.mark.parametrize("profile", BUILT_IN.values())
def test_the_built_in_robots_pass_the_checks(profile):
    assert profiles.checked(profile.name, profile.figures()) == profile


def test_a_comma_that_could_part_thousands_is_refused():
    with pytest.raises(InputError, match="acceleration must be a number"):
        profiles.checked("", KIT.figures() | {"acceleration": "100,000"})


@given(strategies.profiles())
def test_a_file_gives_back_its_robot(profile):
    profile = profile._replace(name='Ann’s "mouse" \\ 2')
    assert profile_file.read(profile_file.write(profile), "other") == profile


@pytest.mark.parametrize(
    "content",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        f"# Our mouse\n\n[robot]\n{TEXT}",
        TEXT.replace("top_speed", "Top-Speed").replace(" = ", "\t=\t"),
        TEXT.replace('"kit"', "“kit”").replace("2500", '"2500"').replace("3000", "3_000.0"),
        TEXT.partition('"kit"')[2],
    ],
    ids=range(7),
)
def test_a_file_as_people_save_it_gives_the_same_robot(content):
    assert profile_file.read(content, "kit") == KIT


@pytest.mark.parametrize("figure", FIGURES)
@pytest.mark.parametrize(
    "value", [None, "0", "-5", "1e9", "nan", "true", '"fast"', "[1]", "9" * 400]
)
def test_a_missing_zero_or_absurd_figure_is_refused_by_name(figure, value):
    with pytest.raises(InputError, match=f"^{figure} (is missing|must be)"):
        profile_file.read(with_line(figure, f"{figure} = {value}" if value else ""), "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("top_speed = 2.5", "top_speed must be from 20 to 10000 mm/s, not '2.5'"),
        ("top_speed = 2,500", "line 5: 'top_speed = 2,500' is not TOML"),
        ('top_speed = "2,500"', "top_speed must be a number like 2500 or 0.1, not '2,500'"),
        ("top_speed = 300", "search_speed must not be above top_speed"),
        ("topspeed = 2500", "'topspeed' is not a figure; they are cell_size, "),
        ("top_speed = 2500\nTOP_SPEED = 900", "it gives 'top_speed' twice"),
    ],
)
def test_a_slip_is_named(line, message):
    with pytest.raises(InputError) as refusal:
        profile_file.read(with_line("top_speed", line), "")
    assert str(refusal.value).startswith(message)


def test_a_later_version_is_not_guessed_at():
    with pytest.raises(InputError, match="version 2, made by a newer"):
        profile_file.read(with_line("version", "version = 2"), "")
