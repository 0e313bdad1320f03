"""One student's work, as the teacher reads it."""

from collections.abc import Sequence

from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.grades import Cover, Grade
from engine.lab.grading.step_results import MarkedCheck, StepResult
from engine.lab.programs.main_file import Mains
from engine.messages import msg, phrases, recalled, sentence, sentences
from engine.retouched import without_full_stop
from web.lab import words as run_words
from web.lab.teach.grades.words import part_of
from web.lab.words import figure
from web.shell.words import Question

ADD_AGAIN = msg(
    "It has no grade. An earlier release kept none of its code, so add the same files again."
)
GONE = msg("This submission has been removed.")


def remove(label: str) -> Question:
    text = msg("Its code and its grade go from this class.")
    return Question(msg("Remove {name}?", name=label), text, msg("Remove"))


def as_handed_in(label: str) -> str:
    return msg("{name} (as handed in)", name=label)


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
    return part_of(check.points, check.out_of)


def files_to_read(files: Sequence[str], chosen: str) -> dict[str, str]:
    unchosen = {} if chosen in files else {chosen: msg("Read another file…")}
    return unchosen | {file: file for file in files}
