"""What the Class screen and its dialogs show."""

from typing import NamedTuple

from engine.lab.grading.thumbnail import Thumbnail
from web.shell.screen import Item

MOST_COLUMNS = 12  # The other mazes' scores are in each student's dialog, and in the CSV.


class MazeColumnView(NamedTuple):
    heading: str
    name: str
    picture: Thumbnail


class GradeView(NamedTuple):
    name: str  # the submission's own name, which is its key
    label: str
    scores: list[Item]
    mean: str
    points: str
    remarks: str
    has_fault: bool


class ClassView(NamedTuple):
    classes: list[Item]
    summary: str
    has_assignment: bool
    is_behind: bool  # whether the assignment has a correction that the class does not follow
    has_target: bool
    is_begun: bool
    is_running: bool
    can_grade: bool
    is_whole: bool
    runs_made: int
    run_count: int
    columns: list[MazeColumnView]
    mean_heading: str
    points_heading: str
    rows: list[GradeView]


class StudentView(NamedTuple):
    name: str
    facts: str
    error: str
    question: str
    mains: list[Item]
    score_heading: str
    runs: list[Item]
    has_broken_runs: bool


class ClassMazesView(NamedTuple):
    title: str
    about: str
    mazes: list[Item]
    sets: list[Item]
