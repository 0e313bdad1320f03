from typing import NamedTuple

from engine.addresses import Address
from engine.picture import Scene
from web.lab.workbench.view import ConsoleView, LayoutView, StepView, TimelineView, VariablesView
from web.shell.screen import Item


class ChapterView(NamedTuple):
    title: str
    about: str
    picture: Scene
    steps: list[Item]


class CourseView(NamedTuple):
    chapters: list[ChapterView]
    passed: int
    steps: int
    so_far: str
    onward: Item


class SpanView(NamedTuple):
    """Some words, and the code that follows them."""

    words: str
    code: str


class PointView(NamedTuple):
    spans: list[SpanView]


class BlockView(NamedTuple):
    """It has just one of these."""

    spans: list[SpanView]
    code: str
    points: list[PointView]


class HintView(NamedTuple):
    blocks: list[BlockView]
    is_new: bool  # If so, it takes the focus, which brings it into sight and has it read out.


class LinksView(NamedTuple):
    place: str
    previous: Address
    next: Address
    onward: Item  # where to go once the step is passed
    homework: Item | None


class OutcomeView(NamedTuple):
    heading: str
    tally: str
    message: list[BlockView]
    advice: list[BlockView]
    notes: list[BlockView]
    is_passed: bool = False  # It is true only of the code that is in the editor.
    is_failed: bool = False
    is_stale: bool = False
    has_screens: bool = False


class PairView(NamedTuple):
    """Two texts side by side, a line to an item."""

    title: str
    about: list[BlockView]
    typed: list[Item]
    first_title: str
    first: list[Item]
    second_title: str
    second: list[Item]
    can_copy: bool


class LessonView(NamedTuple):
    title: str
    links: LinksView
    text: list[BlockView]
    hints: list[HintView]
    seed: str
    hint_button: str  # It is empty once every hint is shown.
    checks: list[Item]
    outcome: OutcomeView
    file_name: str
    has_other_code: bool
    is_game: bool
    can_play: bool
    colour_key: list[Item]
    layout: LayoutView
    is_running: bool
    timeline: TimelineView
    at: StepView
    variables: VariablesView
    console: ConsoleView
