"""Adding students' work to a class."""

from collections.abc import Mapping, Sequence

from engine.formats.text import listed_briefly
from engine.lab.programs.program_zip import MeantFor
from engine.messages import msg, plural, sentences

HANDED_IN_BEFORE, REPLACE = msg("Replace the earlier work?"), msg("Replace it, and its grades")
FOR_ANOTHER, ADD_ANYWAY = msg("Work for another assignment"), msg("Add it here anyway")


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
