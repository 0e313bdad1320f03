import pytest

from nobrakes import console


@pytest.mark.parametrize("say", [console.tell, console.result, console.note])
@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u202eAnn\u2067", r"\u202eAnn\u2067"),
        ("Ann\x1b[2J\n", r"Ann\x1b[2J\n"),
        ("نیک\u200cبخت", "نیک\u200cبخت"),
        ("שרה (1)\u200f", "שרה (1)\u200f"),
    ],
)
def test_no_name_steers_the_terminal_and_real_names_are_whole(capsys, say, name, shown):
    say(f"{name} wins")
    assert "".join(capsys.readouterr()).endswith(f"{shown} wins\n")
