import doctest
import re

import pytest

import engine
from engine import maze, ricochet
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ARCHITECTURE = ROOT / "docs" / "architecture.md"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(ARCHITECTURE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("module", [engine, ricochet, maze])
def test_the_public_api_is_what_the_manual_names(module):
    row = re.search(rf"^\| `{module.__name__}` \|(.*)", ARCHITECTURE.read_text(), re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", row[1])) == sorted(module.__all__)


@pytest.mark.parametrize("game", [ricochet, maze])
def test_the_table_of_formats_is_the_registrys(game):
    table = game.formats.REGISTRY.table
    assert f"\n\n{table}\n" in (ROOT / "docs/formats.md").read_text(), f"It should be:\n{table}"


def test_the_sample_puzzle_file_opens():
    sample = re.search(
        r"```\n(nobrakes puzzle.*?)```", (ROOT / "docs/formats.md").read_text(), re.DOTALL
    )
    assert ricochet.solve(ricochet.read_puzzle(sample[1])).at_least == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
