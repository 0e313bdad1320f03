import pytest

from engine.lab.course.contents import STEPS
from engine.lab.course.progress import StepProgress
from engine.lab.grading import assignment
from engine.lab.runs.protocol import Accepted, Begun
from engine.locales import ENGLISH, Locale
from engine.maze.model import square_of
from engine.messages import said
from engine.picture import Label, Shape, centre_of
from engine.wire import Crashed
from nobrakes.harness.props import Board, Maze
from tests.support import SAMPLES
from tests.web.stand_in import Tab
from web.lab.course import prose, words
from web.lab.stores.assignments import AssignmentStore
from web.lab.stores.progress import ProgressStore
from web.shell.actions import Action
from web.shell.screen import Item

FIRST, SECOND, *_ = STEPS.values()
SEARCH, GAME = STEPS["breadth-first"], STEPS["ricochet-game"]
A_STACK = SEARCH.answer.replace("popleft()", "pop()")


def at(step, code=None, **options):
    tab = Tab(f"#/lab/course/{step.name}", **options)
    if code is not None:
        tab.edit(code)
    return tab


def ran(step, code=None):
    tab = at(step, code)
    tab.run()
    tab.let_workers_finish()
    return tab


def press(tab, name, value=""):
    tab.use(name, str(value))
    tab.let_workers_finish()


def progress(tab, step):
    return tab.app.context.kept(ProgressStore).of(step.name)


def text(blocks):
    return "".join(span.words + span.code for block in blocks for span in block.spans)


def side(tab):
    return next(item.text for item in tab.mode.layout.sides if item.current)


def listed(tab):
    tab.visit("#/lab/course")
    return {item.text: item for chapter in tab.mode.chapters for item in chapter.steps}


def test_the_contents_lead_to_the_step_in_hand_and_show_each_state():
    tab = Tab("#/lab/course")
    assert (tab.mode.onward.text, len(listed(tab))) == ("Start", len(STEPS))
    tab.follow(tab.mode.onward.value)
    tab.edit(FIRST.answer)
    tab.run()
    assert (listed(tab)[FIRST.title].tone, tab.mode.passed) == ("green", 1)
    assert (tab.mode.onward.text, tab.mode.onward.value.argument) == ("Continue", SECOND.name)
    tab.visit(f"#/lab/course/{SEARCH.name}")
    tab.edit("")
    tab.visit("#/lab")
    assert next(t for t in tab.view.tabs if t.text == "Course").value.argument == SEARCH.name
    assert listed(tab)[SEARCH.title].detail == "begun"
    assert tab.mode.onward.value.argument == SEARCH.name


def test_an_unknown_step_is_named_over_the_contents():
    tab = Tab("#/lab/course/no-such")
    assert (tab.status[:32], tab.history) == ("The course has no step 'no-such'", ["#/lab/course"])


def test_the_steps_are_one_chain_from_the_contents_and_back():
    tab, seen = at(FIRST), []
    assert str(tab.mode.links.previous) == "#/lab/course"
    while hasattr(tab.mode, "links"):
        seen.append(tab.mode.title)
        tab.follow(tab.mode.links.next)
    assert seen == [step.title for step in STEPS.values()]


def test_marked_up_words_become_rows_and_stay_text():
    paragraph, points, code = prose.blocks(
        "Is `a <b>` a ` sign?\n\n- `x`\n- y\n\n    if a:\n        b", ENGLISH
    )
    assert paragraph.spans == [("Is ", "a <b>"), (" a ` sign?", "")]
    assert [point.spans[0] for point in points.points] == [("", "x"), ("y", "")]
    assert code.code == "if a:\n    b"


class Bracketed(Locale):
    def template(self, english, _context="", /):
        return f"<{english.strip()}>"

    def recalled(self, english, /):
        return f"<{english}>"


def test_a_lesson_is_worded_afresh_when_the_language_changes():
    tab = ran(FIRST, "import API\nAPI.moveFroward()")
    assert text(tab.mode.text).startswith("This is your mouse.")
    tab.app.context.locale = locale = Bracketed()
    tab.hint()
    assert text(tab.mode.text).startswith("<This is your mouse.")
    assert text(tab.mode.hints[0].blocks).startswith("<Each API.moveForward()")
    assert "<API has nothing called" in text(tab.mode.outcome.message)
    assert "<API has nothing called" in said(tab.screen.source.errors[0][1], locale)


def test_a_refusal_by_the_maze_is_worded_too():
    tab = ran(SEARCH, "def distances(maze):\n    maze.neighbours((40, 2))")
    assert text(tab.mode.outcome.message).startswith("ValueError: the cell (40,")
    tab.app.context.locale = Bracketed()
    tab.hint()
    assert "<the cell (40," in text(tab.mode.outcome.message)


def test_a_failure_shows_its_case_its_advice_and_what_was_expected_on_one_worker():
    tab = ran(SEARCH, A_STACK)
    failed = next(item for item in tab.mode.checks if item.tone == "red")
    assert (failed.current, tab.mode.outcome.heading, side(tab)) == (
        True,
        f"Not yet: {failed.text}",
        "Board",
    )
    assert "stack" in text(tab.mode.outcome.advice)
    assert text(tab.mode.outcome.message) in tab.status
    assert [item.text for item in tab.mode.colour_key] == [
        "Expanded",
        "Waiting",
        "Expected",
        "Should be",
    ]
    assert any(isinstance(part, Shape) and part.dash for part in tab.scene.notes)
    assert not progress(tab, SEARCH).is_passed
    press(tab, "show_check", 0)
    assert tab.mode.colour_key[-1].text == "Waiting"
    assert len([worker for worker in tab.workers if worker.for_mice]) == 1


def test_a_search_is_scrubbed_backwards_with_its_numbers_line_and_variables():
    tab = ran(SEARCH, SEARCH.answer)
    numbers = sum(isinstance(part, Label) for part in tab.scene.notes)
    press(tab, "seek", 3)
    tab.keys("arrowleft")
    tab.let_workers_finish()
    assert 0 < sum(isinstance(part, Label) for part in tab.scene.notes) < numbers
    assert "maze.neighbours" in SEARCH.answer.splitlines()[tab.screen.source.line - 1]
    changes = {row.text: row.tone for row in tab.mode.variables.rows}
    assert (changes["maze"], changes["cell"]) == ("", "yellow")
    grid = tab.app.router.screen.squares.grid
    tab.tap(centre_of(grid, square_of(grid, 1, 1)))
    assert tab.status.startswith("At (1, 1), marked")
    assert tab.status.endswith(f"Reached at step {tab.mode.timeline.step}.")


def test_a_run_stops_at_a_breakpoint_and_goes_on_to_the_next():
    tab = at(FIRST, FIRST.answer)
    tab.act(Action("toggle_breakpoint", 4))
    tab.act(Action("toggle_breakpoint", 5))
    press(tab, "run")
    assert (tab.screen.source.line, tab.mode.timeline.position[:12]) == (4, "After step 1")
    press(tab, "break_on")
    assert (tab.screen.source.line, tab.mode.outcome.is_passed) == (5, True)


def test_a_pass_is_saved_and_is_old_news_once_the_code_changes():
    tab = ran(FIRST, FIRST.answer)
    assert (tab.mode.outcome.is_passed, tab.scene.celebration is not None) == (True, True)
    tab.edit("")
    assert (tab.mode.outcome.is_passed, tab.mode.outcome.is_stale) == (False, True)
    assert tab.status.endswith("The code has changed since this run.")
    tab = tab.reloaded()
    assert (tab.screen.source.text, tab.mode.outcome.heading) == ("", words.PASSED_BEFORE)


def test_the_seed_is_kept_only_while_the_check_fails():
    tab, seeds = at(FIRST), []
    for code in ("", "", FIRST.answer, FIRST.answer):
        tab.edit(code)
        tab.run()
        seeds.append(tab.screen.subtitle)
    assert seeds[0] == seeds[1] == seeds[2] != seeds[3]


def test_a_failing_seed_outlasts_a_reload():
    tab = ran(FIRST)
    seed = tab.screen.subtitle
    tab = tab.reloaded()
    tab.app.context.random.below(2)  # A new seed would not be the old one by chance.
    tab.run()
    assert tab.screen.subtitle == seed


def test_an_error_is_marked_at_its_line_with_the_checks_message():
    tab = ran(FIRST, "import API\nAPI.moveFoward()\n")
    assert tab.screen.source.errors[0][:2] == (2, text(tab.mode.outcome.message))
    assert side(tab) == "Code"


def test_a_check_that_is_left_is_filed_under_its_own_step():
    tab = at(FIRST, FIRST.answer)
    tab.use("run")
    tab.follow(tab.mode.links.next)
    tab.use("run")
    tab.let_workers_finish()
    assert (tab.mode.outcome.is_failed, progress(tab, SECOND).is_passed) == (True, False)
    tab.back()
    assert (tab.mode.outcome.is_passed, progress(tab, FIRST).is_passed) == (True, True)
    assert len([worker for worker in tab.workers if worker.for_mice]) == 1


def test_newer_code_takes_the_worker_from_a_check_that_drags_on():
    tab = at(FIRST)
    tab.use("run")
    tab.edit(FIRST.answer)
    tab.use("run")
    tab.wait(1)
    assert [worker.is_alive for worker in tab.workers if worker.for_mice] == [False, True]
    tab.let_workers_finish()
    assert tab.mode.outcome.is_passed


def stop(tab):
    tab.use("stop")


def break_down(tab):
    for _ in range(2):
        tab.workers[-1].say(Crashed("it ran out of memory"))


def stick(tab):
    for _ in range(2):
        (worker := tab.workers[-1]).say(Accepted(), Begun(None))
        while worker.is_alive:
            tab.wait(1)


@pytest.mark.parametrize(
    ("end", "said"), [(stop, "was stopped"), (break_down, "out of memory"), (stick, "got stuck")]
)
def test_a_check_with_no_marks_says_why_and_can_be_run_again(end, said):
    tab = at(FIRST, FIRST.answer)
    tab.use("run")
    assert (tab.mode.is_running, tab.status) == (True, "Checking…")
    end(tab)
    tab.render()
    assert (tab.mode.is_running, said in tab.status) == (False, True)
    tab.run()
    assert tab.mode.outcome.is_passed


def test_hints_come_one_at_a_time_and_the_answer_is_noted():
    tab = at(FIRST, "mine = 1")
    tab.use("hint")
    assert [text(hint.blocks) for hint in tab.reloaded().mode.hints] == [
        text(prose.blocks(FIRST.hints[0], ENGLISH))
    ]
    tab.hint(len(FIRST.hints))
    assert (len(tab.mode.hints), tab.mode.hint_button) == (len(FIRST.hints), "")
    tab.use("show_answer")
    assert (tab.dialog, progress(tab, FIRST).saw_answer) == (None, False)
    tab.use("confirm")
    tab.use("copy")
    assert (tab.clipboard, tab.screen.source.text) == (FIRST.answer, "mine = 1")
    tab.edit(tab.clipboard)
    tab.run()
    assert listed(tab)[FIRST.title].detail == "passed after seeing the answer"


def test_the_model_answer_opens_near_its_first_difference():
    step = STEPS["every-move"]
    tab = at(step)
    tab.use("show_answer")
    tab.use("confirm")
    assert tab.dialog.first[0].text.endswith("lines that are the same on both sides")
    first = next(place for place, line in enumerate(tab.dialog.first) if line.tone)
    assert (first, tab.dialog.first[first].text.strip()) == (7, "for direction in DIRECTIONS:")
    tab.use("copy")
    assert tab.clipboard == step.answer


def test_code_is_replaced_only_after_asking():
    tab = at(FIRST, "mine = 1\n")
    tab.use("download")
    saved = tab.files[FIRST.file_name]
    for action, given, after in (
        ("start_again", "", FIRST.starter),
        ("open_files", [("any.py", "é = 2\r\n".encode("utf-16"))], "é = 2\n"),
    ):
        before = tab.screen.source.text
        tab.use(action, given)
        assert tab.screen.source.text == before
        tab.use("confirm")
        assert tab.screen.source.text == after
    tab.visit("#/lab/course")
    tab.use("open_files", [(FIRST.file_name, saved)])
    tab.use("confirm")
    assert tab.screen.source.text == "mine = 1\n"
    assert not tab.use("open_files", [("huge.py", b"#" * 2_000_000)])
    assert (tab.view.question, tab.screen.source.text) == (None, "mine = 1\n")


def test_two_tabs_undo_none_of_each_others_work():
    tab = at(FIRST, FIRST.answer)
    other = at(FIRST, storage=tab.storage)
    tab.use("run")
    other.edit("theirs = 1")
    other.use("hint")
    assert not tab.edit("stale = 1")
    tab.let_workers_finish()
    assert progress(other, FIRST) == StepProgress("theirs = 1", True, 1, passed_unaided=True)


def test_an_import_keeps_both_versions_of_the_code():
    export, tab = ran(FIRST, FIRST.answer).exported(), at(FIRST, "mine = 1")
    tab.open(export)
    tab.use("dismiss")
    versions = []
    for _ in range(3):
        versions.append(tab.screen.source.text)
        tab.use("swap_code")
    assert versions == ["mine = 1", FIRST.answer, "mine = 1"]
    assert progress(tab, FIRST).is_passed


def test_only_a_step_that_is_set_leads_back_to_its_homework():
    tab = at(FIRST)
    given = assignment.read((SAMPLES / "assignment-1.json").read_text())
    given = given._replace(steps=(SECOND.name,))
    tab.app.context.kept(AssignmentStore).keep(given)
    tab.render()
    assert tab.mode.links.homework is None
    tab.follow(tab.mode.links.next)
    tab.follow(tab.mode.links.homework.value)
    assert tab.view.title == "Homework"


def test_a_pass_leads_to_the_next_step_that_is_set_and_then_to_the_homework():
    tab = at(FIRST)
    assert tab.mode.links.onward.value.argument == SECOND.name
    given = assignment.read((SAMPLES / "assignment-1.json").read_text())
    tab.app.context.kept(AssignmentStore).keep(given._replace(steps=(FIRST.name, SEARCH.name)))
    tab.render()
    tab.follow(tab.mode.links.onward.value)
    assert tab.mode.title == SEARCH.title
    tab.follow(tab.mode.links.onward.value)
    assert tab.view.title == "Homework"


def test_the_editor_suggests_the_apis_names_and_real_names_of_the_props():
    suggest = at(SEARCH).screen.source.suggest
    assert "moveForward" in [each.name for each in suggest("API.", "")]
    facts = {"width": 1, "height": 1, "start": [], "goal": [], "sides": []}
    for name, kind in (("maze", Maze), ("board", Board)):
        prop, offered = kind(None, None, **facts), suggest(f"x = {name}.", "")
        assert offered
        assert all(callable(getattr(prop, each.name)) == bool(each.signature) for each in offered)


def test_a_project_is_played_in_the_console_and_a_failed_check_shows_both_screens():
    tab = ran(GAME, GAME.answer.replace(*GAME.mistakes[0].example[0]))
    assert tab.mode.outcome.tally.endswith(" of 55 points in all")
    assert (tab.mode.console.is_asking, side(tab), tab.dialog) == (True, "Output", None)
    before = tab.mode.at.log
    tab.use("type_line", {"line": "2 u"})
    tab.let_workers_finish()
    assert tab.mode.at.log.startswith(f"{before} 2 u\n")
    assert (tab.mode.console.is_asking, tab.mode.timeline.is_playing) == (True, False)
    place = max(item.value for item in tab.mode.checks if item.tone == "red")
    press(tab, "show_check", place)
    marked = [[line.text for line in lines if line.tone] for lines in tab.dialog[4:7:2]]
    assert marked[0]
    assert all(ours != theirs for ours, theirs in zip(*marked, strict=True))
    assert tab.dialog.second[-1] == Item("Your move, such as 2 r:")
    assert len(tab.dialog.typed) == tab.mode.timeline.steps - 1 > 0
