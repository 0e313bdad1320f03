from hypothesis import given
from hypothesis import strategies as st

from engine.lab.course.progress import FORMAT, StepProgress
from engine.saves import backup
from engine.saves.formats import Section
from tests.support import SAMPLES

codes = st.sampled_from(["", "a = 1\n", "b = 'é'\n"])
progresses = st.builds(
    StepProgress,
    st.none() | codes,
    st.booleans(),
    st.integers(0, 4),
    st.booleans(),
    st.booleans(),
    st.lists(codes, max_size=2).map(tuple),
    st.none() | st.integers(0, 9),
)


def versions(progress):
    return {progress.code, *progress.other_codes} - {None}


@given(progresses, progresses)
def test_a_merge_loses_no_code_and_no_pass_and_a_second_one_changes_nothing(ours, theirs):
    both = ours.merged(theirs)
    assert versions(both) == versions(ours) | versions(theirs)
    assert both.is_passed == (ours.is_passed or theirs.is_passed)
    assert ours.code in (None, both.code)
    assert both.merged(theirs) == both == FORMAT.from_text(FORMAT.as_text(both))


def test_a_look_at_the_answer_marks_only_a_pass_that_follows_it():
    assert StepProgress(saw_answer=True).passed().passed_with_answer
    assert not StepProgress().passed()._replace(saw_answer=True).passed().passed_with_answer


def test_released_progress_still_opens_whole_and_is_written_as_it_was():
    steps = backup.read((SAMPLES / "saves-export-5.json").read_text()).sections[Section.STEPS]
    read = {name: FORMAT.from_text(text) for name, text in steps.items()}
    code = "def distances(maze):\n    return {}  # é\n"
    assert read == {
        "breadth-first": (code, True, 2, True, True, ("steps = {}\n",), None),
        "first-move": StepProgress(hints_shown=1),
    }
    assert {name: FORMAT.as_text(each) for name, each in read.items()} == steps


def test_progress_with_a_failing_seed_opens_whole_and_is_written_as_it_was():
    text = (SAMPLES / "step-progress-1.json").read_text().strip()
    progress = FORMAT.from_text(text)
    assert progress == StepProgress("a = 1\n", hints_shown=1, failing_seed=481516)
    assert FORMAT.as_text(progress) == text
