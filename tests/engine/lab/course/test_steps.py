"""What holds for every step of the course."""

import pytest

from engine.lab.course.contents import STEPS
from engine.messages import Message
from tests.course_support import marked, with_mistake

MISTAKES = [(name, number) for name, step in STEPS.items() for number in range(len(step.mistakes))]


@pytest.mark.parametrize("name", STEPS)
def test_the_model_answer_passes(name):
    marking = marked(name, STEPS[name].answer)
    assert marking.first_failure is None
    assert marking.points == STEPS[name].out_of


@pytest.mark.parametrize("name", STEPS)
def test_the_starting_code_earns_nothing_and_is_blamed_for_no_mistake(name):
    marking = marked(name, STEPS[name].starter)
    assert marking.points == 0
    assert marking.first_failure.fault.message
    assert not marking.first_failure.advice


@pytest.mark.parametrize(("name", "number"), MISTAKES)
def test_each_usual_mistake_gets_its_own_words(name, number):
    step = STEPS[name]
    mistake = step.mistakes[number]
    failure = marked(name, with_mistake(step, mistake)).first_failure
    assert failure.advice == mistake.message
    assert isinstance(failure.fault.message, Message)


@pytest.mark.parametrize("name", STEPS)
def test_all_of_a_steps_words_can_be_translated(name):
    step = STEPS[name]
    titles, advice = (c.title for c in step.checks), (m.message for m in step.mistakes)
    words = (step.title, step.text, *titles, *step.hints, *advice)
    assert [each for each in words if not isinstance(each, Message)] == []


@pytest.mark.parametrize("name", STEPS)
def test_a_starter_names_each_earlier_answer_that_it_holds(name):
    def lines(code):
        return {line.partition("#")[0].strip() for line in code.split("\n")} - {""}

    step, earlier = STEPS[name], list(STEPS)[: list(STEPS).index(name)]
    assert set(step.gives_away) <= set(earlier)
    for other in map(STEPS.get, earlier):
        written = lines(other.answer) - lines(other.starter)
        # Any program may have one or two of the same lines.
        if len(written) > 2 and len(written & lines(step.starter)) >= 0.7 * len(written):
            assert other.name in step.gives_away
