"""Grading a class."""

from collections.abc import Mapping, Sequence

from engine.formats.text import listed_briefly
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.totals import Totals
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grades import Cover, Grade
from engine.lab.grading.step_results import MarkedCheck, StepResult
from engine.lab.programs.main_file import Mains
from engine.lab.programs.program_zip import MeantFor
from engine.lab.runs.courses import Course
from engine.messages import joined, msg, numeral, phrases, plural, recalled, sentence, sentences
from engine.retouched import without_full_stop
from web.lab import words as run_words
from web.lab.teach.grades.view import MOST_COLUMNS
from web.lab.words import figure
from web.shell.screen import Item
from web.shell.words import CODE_ONLY, COPIED, Question

NO_WORK = msg("No work has been added yet.")
GRADE_FIRST = msg("Grade the class first.")
NOT_ALL_GRADED = msg("Those submissions have no grade yet. Grade will carry on with them.")
ADD_AGAIN = msg(
    "It has no grade. An earlier release kept none of its code, so add the same files again."
)
GONE = msg("This submission has been removed.")
LINK_COPIED = msg("The link is copied.")
CODE_COPIED = sentences(COPIED, CODE_ONLY)
HANDED_IN_BEFORE, REPLACE = msg("Replace the earlier work?"), msg("Replace it, and its grades")
FOR_ANOTHER, ADD_ANYWAY = msg("Work for another assignment"), msg("Add it here anyway")
WHICH_COLUMN = msg("Which assignment is this?")
UNTITLED_COLUMN = "Micromouse"
NO_MAZES_FOR_STEPS = msg("No maze was added, since this class is graded on steps.")
SAVE_SHEET = msg("Save the filled sheet")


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
        Item(_part_of(totals.graded, totals.submissions), detail=msg("graded"), icon="users"),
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


def added(new: int, replaced: int, unchanged: int, left_out: Sequence[str]) -> str:
    said = []
    if new:
        said.append(plural("Added {count} submission.", "Added {count} submissions.", new))
    if replaced:
        said.append(
            plural("Replaced {count} submission.", "Replaced {count} submissions.", replaced)
        )
    if unchanged:
        said.append(
            plural(
                "{count} submission had been added before.",
                "{count} submissions had been added before.",
                unchanged,
            )
        )
    if left_out:
        said.append(msg("Left out, as no program: {files}.", files=listed_briefly(left_out)))
    return sentences(*said) or msg("Nothing was added.")


def handed_in_before(names: Sequence[str], title: str) -> list[str]:
    return [
        msg(
            "“{title}” already has other work from {names}.",
            title=title,
            names=listed_briefly(names),
        ),
        msg("If these files are for another assignment, close this and choose that one first."),
    ]


def for_another(strays: Mapping[str, MeantFor]) -> list[str]:
    names: dict[str, list[str]] = {}
    for submission, meant_for in strays.items():
        names.setdefault(meant_for.title, []).append(submission)
    return [
        msg(
            "{names} handed in work for another assignment, called “{title}”.",
            names=listed_briefly(who),
            title=title,
        )
        for title, who in names.items()
    ]


def add_the_rest(count: int) -> str:
    return msg("Leave it out, and add the other {count}", count=count)


def add_there(title: str) -> str:
    return msg("Add it to “{title}”", title=title)


def keep_earlier(new: int) -> str:
    return msg("Keep it, and add only the {count} new", count=new) if new else msg("Keep it")


def too_many(most: int) -> str:
    return msg("Nothing was added: a class may have {most} submissions at most.", most=most)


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


def remove(label: str) -> Question:
    text = msg("Its code and its grade go from this class.")
    return Question(msg("Remove {name}?", name=label), text, msg("Remove"))


def as_handed_in(label: str) -> str:
    return msg("{name} (as handed in)", name=label)


def sheet_name(terms: Terms) -> str:
    """A file's name is the same in every language."""
    return f"{terms.title} grades".lstrip()


def saved(file: str, ungraded: Sequence[str] = ()) -> str:
    return sentences(
        msg("Saved {file}.", file=file),
        msg("It has no grade for {names}.", names=listed_briefly(ungraded)) if ungraded else "",
    )


def facts(cover: Cover, grade: Grade | None, terms: Terms) -> str:
    student, said = cover.student, []
    if grade and (points := grade.points(terms.pass_mark, terms.points)) is not None:
        said.append(
            msg("{points} of {most} points.", points=figure(points), most=figure(terms.points))
        )
    if student.id:
        said.append(msg("ID {id}.", id=student.id))
    if student.is_late:
        said.append(msg("Handed in late."))
    if cover.left_out:
        said.append(msg("Left out: {files}.", files=phrases(cover.left_out)))
    return sentences(*said)


def no_scores(error: str) -> str:
    return msg("It scores 2000 on every maze, as {cause}.", cause=recalled(error))


def no_points(error: str) -> str:
    return msg("It has no points on any step, as {cause}.", cause=recalled(error))


def which_file(mains: Mains) -> str:
    main = mains.paths[0]
    if mains.is_in_doubt:
        return msg(
            "Choose the file to grade. Until you do it runs {file}, and has no points.", file=main
        )
    return msg("It runs {file}. Choose another file to grade that instead.", file=main)


def step_remark(result: StepResult | None, *, saw_answer: bool) -> str:
    said = [msg("The model answer was seen.")] if saw_answer else []
    if result is None:
        said.append(sentence(run_words.NOT_RUN))
    elif result.breakdown:
        said.append(sentence(result.why_undecided))
    elif not result.checks:
        said.append(msg("No points: {cause}.", cause=without_full_stop(result.fault)))
    return sentences(*said)


def check_points(check: MarkedCheck) -> str:
    return _part_of(check.points, check.out_of)


def files_to_read(files: Sequence[str], chosen: str) -> dict[str, str]:
    unchosen = {} if chosen in files else {chosen: msg("Read another file…")}
    return unchosen | {file: file for file in files}


def which_column(system: str) -> str:
    return msg(
        "Choose the column of the {system} sheet that is to have these points.", system=system
    )


def new_column(title: str) -> str:
    return msg("A new one, called {title}", title=title)


def filled(system: str, column: str) -> str:
    return f"{system}: {column}"


def saved_sheet(file: str) -> str:
    return msg("Saved {file}. Import that file into your course.", file=file)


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


def _part_of(part: float, whole: float) -> str:
    return msg("{part} of {whole}", part=figure(part), whole=figure(whole))
