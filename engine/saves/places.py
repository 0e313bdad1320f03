"""The keys, among the settings, of where the player last was and what they have begun."""

from enum import StrEnum

# A date follows each of these.
BEGUN = "begun "  # a daily that was opened by its date, and is not yet won
OLD_HINT_COUNT = "hints "  # presses of Hint on a daily, as earlier releases kept them

ROBOTS = "lab/robot"  # among the drafts, the key of a club's own robot begins so


class Place(StrEnum):
    RICOCHET = "last ricochet"
    RICOCHET_PUZZLE = "last ricochet puzzle"
    MAZE = "last maze"
    MAZE_PUZZLE = "last maze puzzle"
    LAB = "last lab"
    LAB_MAZE = "last lab puzzle"
    RUNG = "last rung"
    ENDLESS = "last endless"
    DEALING = "last dealing"
    NAME = "last name"  # with which links to friends are signed
    PROGRAM = "last program"
    CONTEST = "last contest"
    CONTEST_RULES = "last contest rules"
    ENTRANTS = "entrants"  # the programs that are chosen for races
    ROBOT = "last robot"
    RANKING = "ranking"  # the contest that the lab's options time runs under, if any
    ASSIGNMENT = "last assignment"
    CLASS_ASSIGNMENT = "last class assignment"
    CLASS_MAZES = "last class mazes"
    # The assignment that a teacher is setting
    DRAFT_TITLE = "assignment title"
    DRAFT_BRIEF = "assignment brief"
    DRAFT_TARGET = "assignment target"
    DRAFT_POINTS = "assignment points"
    DRAFT_STARTER = "assignment starter"
    DRAFT_MAZES = "assignment mazes"
