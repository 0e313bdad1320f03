"""The form, the flags and the stored record all follow from one table of options."""

from dataclasses import fields

import pytest

from engine.lab.runs import rules_record
from engine.lab.runs.options import DEFAULTS, RUN_OPTIONS, Unit, rules_from, values_of
from engine.maze import Options


def test_the_table_has_every_option_of_the_simulator_with_its_default():
    assert {field.name for field in fields(Options)} | {"seconds", "seed"} == set(DEFAULTS)
    assert rules_from(DEFAULTS).options == Options()


@pytest.mark.parametrize("option", RUN_OPTIONS, ids=lambda option: option.name)
def test_an_option_is_stored_unless_it_is_the_seed(option):
    values = {**DEFAULTS, option.name: True if option.unit is Unit.SWITCH else 7}
    stored = rules_record.read(rules_record.write(rules_from(values)))
    assert values_of(stored) | {"seed": values["seed"]} == values
