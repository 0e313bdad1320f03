"""The words of the gallery."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.formats.text import listed_briefly
from engine.lab.gallery.catalogue import Facts, LineTime
from engine.lab.gallery.duplicates import Resemblance
from engine.lab.gallery.query import Group, Order
from engine.messages import joined, msg, msg_in, numeral, phrases, plural, sentence, sentences
from web.maze.words import size
from web.shell.words import Question

HEADING = msg("Your mazes")
UNSOLVABLE, DAMAGED = msg("Unsolvable"), msg("Damaged")
NO_MAZES = msg("You have no mazes of your own yet.")
NO_MATCH = msg("No maze matches.")
NONE_SOLVABLE = msg("None of these mazes has a route to its goal.")
NOT_SAVED = msg("This browser is not saving them, so keep the files.")
BEING_TIMED, NOT_TIMED = "…", "–"
ADD_TO_ASSIGNMENT = msg("Add to the assignment")
USES = MappingProxyType(
    {
        "maze": msg("Play"),
        "lab": msg("Debug"),
        "lab/contest": msg_in("verb", "Race"),
        "maze/build": msg("Edit"),
    }
)
GROUPS = MappingProxyType(
    {
        Group.ALL: msg("All"),
        Group.JUST_OPENED: msg("Just opened"),
        Group.ORIGINALS: msg("No duplicates"),
        Group.DUPLICATES: msg("Duplicates"),
        Group.UNSOLVABLE: msg("Unsolvable"),
    }
)
ORDERS = MappingProxyType(
    {
        Order.NAME: msg("Name"),
        Order.SMALLEST: msg("Smallest"),
        Order.LARGEST: msg("Largest"),
        Order.SHORTEST: msg("Shortest route"),
        Order.LONGEST: msg("Longest route"),
        Order.FASTEST: msg("Fastest line"),
        Order.SLOWEST: msg("Slowest line"),
    }
)


def back_to(title: str) -> str:
    return msg("Back to {title}", title=title)


def size_and_length(facts: Facts) -> str:
    length = "" if facts.steps is None else plural("{count:,} step", "{count:,} steps", facts.steps)
    return joined(" · ", [size(facts.width, facts.height), length])


def line_time(line: LineTime | None) -> str:
    if line is None:
        return NOT_TIMED
    time = msg("{seconds} s", seconds=numeral(line.seconds, ".2f"))
    return time if line.is_proved else joined(" ", ["≤", time])


def line_for(robot: str) -> str:
    return msg("Line to beat for {robot}", robot=robot)


def resemblance(found: Resemblance) -> str:
    if found.differing_walls:
        return plural(
            "{count} wall differs from {maze}",
            "{count} walls differ from {maze}",
            found.differing_walls,
            maze=found.original,
        )
    if found.has_other_ends:
        return msg("Same walls as {maze}", maze=found.original)
    return msg("Same as {maze}", maze=found.original)


def page(number: int, count: int) -> str:
    return msg("{number} of {total}", number=number, total=count)


def compare(count: int) -> str:
    return plural("Compare on {count:,} maze", "Compare on {count:,} mazes", count)


def add(count: int) -> str:
    return plural("Add {count:,} maze", "Add {count:,} mazes", count)


def too_many_to_set(most: int) -> str:
    return msg(
        "An assignment may have {most} mazes. Search for fewer, or press one to add it.", most=most
    )


def files_left_out(count: int) -> str:
    if not count:
        return ""
    return plural("{count:,} file did not open", "{count:,} files did not open", count)


def reading(done: int, total: int) -> str:
    return msg("Reading file {done:,} of {total:,}. Keep this page open.", done=done, total=total)


def reading_aloud(total: int) -> str:
    return plural(
        "Reading {count:,} file. Keep this page open.",
        "Reading {count:,} files. Keep this page open.",
        total,
    )


STUDYING = msg("Looking for unsolvable mazes and duplicates…")
TIMING = msg("Finding the lines to beat, to sort by them…")


def timing(done: int, total: int) -> str:
    return msg(
        "Found {done:,} of {total:,} lines to beat. The order will change.", done=done, total=total
    )


def summary(shown: int, total: int, unsolvable: int, duplicates: int, robot: str) -> str:
    if shown == total:
        counts = [plural("{count:,} maze", "{count:,} mazes", total)]
    else:
        counts = [
            plural(
                "{shown:,} of {count:,} maze", "{shown:,} of {count:,} mazes", total, shown=shown
            )
        ]
    if unsolvable:
        counts.append(msg("{mazes:,} unsolvable", mazes=unsolvable))
    if duplicates:
        counts.append(plural("{count:,} near duplicate", "{count:,} near duplicates", duplicates))
    times = msg("Times are the line to beat for {robot}.", robot=robot)
    return sentences(sentence(phrases(counts)), times)


def assumed(names: Sequence[str]) -> str:
    return msg(
        "Something was assumed in {names}; open one alone to see.", names=listed_briefly(names)
    )


def more_files(count: int) -> str:
    return msg("And {files:,} more.", files=count) if count > 0 else ""


def forget(count: int) -> Question:
    text = msg("The mazes that are now shown leave the gallery. Their files are not touched.")
    title = plural("Forget {count:,} maze?", "Forget {count:,} mazes?", count)
    return Question(title, text, msg("Forget"))
