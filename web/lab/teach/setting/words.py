"""Setting an assignment."""

from engine.lab.grading.assignment import MOST_MAZES, Assignment
from engine.messages import joined, msg, plural, sentences
from web.lab.words import figure

NEEDS_TARGET = msg("Give a target, such as 150 for a score or 12.5 for a time.")
CREATED = msg("It is saved. Share its link or its file with your class.")
SETTING = msg("Choose the mazes, a starter and a target. This is kept until you create it.")
SETTING_STEPS = msg("Choose the steps. This is kept until you create it.")
ONLY_STEPS = msg("This assignment is made of steps, so it takes no mazes.")
MAZES, STEPS = msg("Mazes"), msg("Course steps")
CORRECTING = msg(
    "Students keep their programs, and only the runs that the change affects are made again."
)
CORRECTED = msg(
    "It is corrected. Give your class the new link or file, which replaces the old one."
)
UNCHANGED = msg("Nothing was changed.")
SAME_STARTER = msg("The starter, as it is")


def heading(corrected: Assignment | None) -> str:
    return msg("Correct {title}", title=corrected.title) if corrected else msg("Set an assignment")


def needs_points(usual: float) -> str:
    return msg(
        "Give the points as a number, such as 20, or leave them empty for {usual}.",
        usual=figure(usual),
    )


def picked_steps(count: int) -> str:
    return msg("Steps ({count} chosen)", count=count)


def whole_chapter(title: str) -> str:
    return msg("All of {chapter}", chapter=title)


def picked(count: int) -> str:
    return msg("Mazes ({count} chosen)", count=count)


def least_target(least: float | None) -> str:
    return joined(" ", (">", figure(least))) if least else "?"


def about_target(least: float | None) -> str:
    if not least:
        return ""
    return msg(
        "A mouse that knew the way would score {score} on the hardest of these. "
        "Allow more for exploring.",
        score=figure(least),
    )


def own_mazes(count: int) -> str:
    return msg("Choose from your own mazes ({count:,})", count=count) if count else ""


def mazes_added(count: int, remarks: str, *, are_chosen: bool) -> str:
    if are_chosen:
        added = plural("Added and chose {count} maze.", "Added and chose {count} mazes.", count)
    else:
        added = plural(
            "Kept {count} maze but chose none, as an assignment may have {most}.",
            "Kept {count} mazes but chose none, as an assignment may have {most}.",
            count,
            most=MOST_MAZES,
        )
    return sentences(added, remarks)


def starter_added(name: str) -> str:
    return msg("The starter is now {program}.", program=name)
