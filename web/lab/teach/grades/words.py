"""Grading a class."""

from collections.abc import Sequence

from engine.formats.text import listed_briefly
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.totals import Totals
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grades import Grade
from engine.lab.runs.courses import Course
from engine.messages import joined, msg, numeral, plural, sentences
from web.lab import words as run_words
from web.lab.teach.grades.view import MOST_COLUMNS
from web.lab.words import figure
from web.shell.screen import Item
from web.shell.words import Question

NO_WORK = msg("No work has been added yet.")
NOT_ALL_GRADED = msg("Those submissions have no grade yet. Grade will carry on with them.")
NO_MAZES_FOR_STEPS = msg("No maze was added, since this class is graded on steps.")


def untitled(*, is_earlier: bool) -> str:
    return run_words.EARLIER_CLASS if is_earlier else msg("A class with no assignment")


def summary(terms: Terms) -> str:
    if terms.steps:
        steps = plural(
            "{count} step of the course", "{count} steps of the course", len(terms.steps)
        )
        if terms.hidden_seed is None:
            return steps
        return joined(" · ", (steps, msg("hidden cases, seed {seed}", seed=terms.hidden_seed)))
    if terms.target is None:
        mazes = plural("{count} maze", "{count} mazes", len(terms.courses))
        return joined(" · ", (mazes, msg("passed by reaching the goal")))
    count, target = len(terms.set_courses), figure(terms.target)
    if hidden := len(terms.courses) - count:
        mazes = plural(
            "{count} set maze and {hidden} hidden",
            "{count} set mazes and {hidden} hidden",
            count,
            hidden=hidden,
        )
    else:
        mazes = plural("{count} set maze", "{count} set mazes", count)
    if terms.is_timed:
        target = msg("{seconds} s", seconds=target)
    return joined(" · ", (mazes, msg("target {score}", score=target)))


def seed(terms: Terms) -> str:
    if terms.hidden_seed is None:
        return msg(
            "It is graded on the cases that students check on, from seed {seed}.", seed=terms.seed
        )
    return msg("It is graded on hidden cases, from seed {seed}.", seed=terms.hidden_seed)


def seed_out_of_range(allowed: range) -> str:
    return msg(
        "A seed is a whole number from {least} to {most:,}.", least=allowed[0], most=allowed[-1]
    )


def limits(terms: Terms) -> str:
    if terms.steps:
        return seed(terms)
    if len(terms.courses) > MOST_COLUMNS:
        shown = msg("The first {most} mazes are shown.", most=MOST_COLUMNS)
        return sentences(run_words.limits(terms.rules), shown)
    return run_words.limits(terms.rules)


def figures(totals: Totals) -> list[Item]:
    share = totals.mean_share
    mean = "–" if share is None else numeral(share, ".0%")
    shown = [
        Item(part_of(totals.graded, totals.submissions), detail=msg("graded"), icon="users"),
        Item(mean, detail=msg("mean"), icon="chart-column"),
        Item(str(totals.full_marks), detail=msg("full marks"), icon="award"),
    ]
    if totals.late:
        shown.append(Item(str(totals.late), detail=msg("late"), icon="clock"))
    if totals.in_doubt:
        shown.append(
            Item(str(totals.in_doubt), detail=msg("in doubt"), icon="circle-question-mark")
        )
    return shown


def passes(passed: int, made: int) -> str:
    return msg("{share:.0%} pass", share=passed / made) if made else ""


def without_code(names: Sequence[str]) -> str:
    return msg(
        "The code of {names} is not here. Add the same files again.", names=listed_briefly(names)
    )


def outdated(names: Sequence[str]) -> str:
    return msg(
        "C and C++ can now be graded, but the code of {names} was not kept. "
        "Add the same files again.",
        names=listed_briefly(names),
    )


def to_grade(size: int, runs_left: int) -> str:
    if not size:
        return NO_WORK
    return plural(
        "{submissions}, with {count} run to make. Press Grade.",
        "{submissions}, with {count} runs to make. Press Grade.",
        runs_left,
        submissions=_submissions(size),
    )


def grading(runs_left: int) -> str:
    return plural("Grading: {count} run to go.", "Grading: {count} runs to go.", runs_left)


def graded(grades: Sequence[Grade], terms: Terms) -> str:
    count, work = len(terms.columns), _submissions(len(grades))
    if terms.steps:
        done = plural(
            "Graded {submissions} on {count} step.",
            "Graded {submissions} on {count} steps.",
            count,
            submissions=work,
        )
    else:
        done = plural(
            "Graded {submissions} on {count} maze.",
            "Graded {submissions} on {count} mazes.",
            count,
            submissions=work,
        )
    if unsettled := [g.cover.student.name or g.name for g in grades if g.cover.doubt]:
        names = listed_briefly(unsettled)
        return sentences(done, msg("Open {names} to choose the file to run.", names=names))
    if undecided := [g.cover.student.name or g.name for g in grades if g.is_undecided]:
        advice = msg(
            "There are no points yet for {names}. "
            "Press Grade to try again, or open the row to decide.",
            names=listed_briefly(undecided),
        )
        return sentences(done, advice)
    if terms.steps:
        return sentences(done, msg("Choose one to see its checks and its code."))
    return sentences(done, msg("Choose one to see its runs."))


def points_heading(terms: Terms) -> str:
    return msg("Points of {most}", most=figure(terms.points))


def mean(grade: Grade | None, terms: Terms) -> str:
    """A mouse that never arrives has a score, but no time."""
    if terms.steps:
        return ""
    if grade is None or grade.is_undecided or (terms.is_timed and not grade.reached):
        return run_words.score(None, terms.rules)
    return run_words.score(grade.mean_score, terms.rules)


def name(name: str, rank: int | None, student: Student) -> str:
    text = msg("{name} (late)", name=name) if student.is_late else name
    return joined(" ", (f"{rank}.", text)) if rank else text


def mazes_title(terms: Terms) -> str:
    return msg("Mazes") if terms.target is None else msg("Hidden mazes")


def about_mazes(terms: Terms) -> str:
    if terms.set_courses:
        return msg(
            "Only this class is graded on these too. They are not in any link or file for students."
        )
    return msg(
        "This class is graded on these. While there are none, it is graded on the graded set."
    )


def mazes_added(count: int, terms: Terms) -> str:
    if not count:
        return msg("This class is graded on that already.")
    if terms.target is None:
        return plural("Added {count} maze.", "Added {count} mazes.", count)
    return plural("Added {count} hidden maze.", "Added {count} hidden mazes.", count)


def remove_mazes(courses: Sequence[Course], terms: Terms) -> Question:
    names = listed_briefly([terms.name_of(course) for course in courses])
    text = msg("The points are worked out from the rest.")
    return Question(msg("Remove {name}?", name=names), text, msg("Remove"))


def grade_again(size: int) -> Question:
    text = sentences(
        plural(
            "The results of {count} submission go, and every run is made again.",
            "The results of {count} submissions go, and every run is made again.",
            size,
        ),
        msg("Late work and corrections do not need this."),
    )
    return Question(msg("Grade everyone again?"), text, msg("Grade again"))


def discard(title: str, size: int) -> Question:
    text = sentences(
        plural(
            "The code and the grades of {count} submission go, and so do the mazes that you added.",
            "The code and the grades of {count} submissions go, and so do the mazes that you "
            "added.",
            size,
        ),
        msg("Save the CSV first to keep the grades."),
    )
    return Question(msg("Discard the work for {title}?", title=title), text, msg("Discard"))


def _submissions(count: int) -> str:
    return plural("{count} submission", "{count} submissions", count)


def part_of(part: float, whole: float) -> str:
    return msg("{part} of {whole}", part=figure(part), whole=figure(whole))
