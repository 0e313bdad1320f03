"""Comparing programs."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.formats.text import listed_briefly
from engine.lab.grading.comparison import Comparison, Summary
from engine.lab.grading.head_to_head import Change, HeadToHead, Outcome
from engine.lab.grading.score_grid import Placing
from engine.lab.programs.bundle import Program
from engine.lab.runs.model import RunRules
from engine.lab.runs.race import MOST_ENTRIES
from engine.lab.runs.results import RunResult
from engine.lab.timing.worth import Worth
from engine.maze.mouse.scoring import UNSOLVED_SCORE
from engine.maze.mouse.simulator import Ending
from engine.messages import joined, listed, msg, msg_in, phrases, plural, recalled, sentences
from web.lab import robot_words as robots
from web.lab.words import ENDINGS, mean_heading, score, seconds, seed
from web.shell.words import Question

HEADING = msg("Compare programs")
PLOT = msg("Plot of the scores")
MAZE = msg("Maze")
CHOOSE_ENTRANTS = msg("A lower score is better. Options can rank the mice by time instead.")
NO_ENTRANTS = msg("Choose at least one mouse.")
NOTHING_TO_RUN = msg("Nothing has changed, so every run has been made already.")
NO_RUN = msg("no run")
MINUS = "\N{MINUS SIGN}"
TOO_MANY_RECORDINGS = msg(
    "None was entered: a comparison has {most} recordings at most.", most=MOST_ENTRIES
)
WORKING_OUT = msg("Timing its moves again…")
NO_TRACKS = msg("This comparison was saved without its moves. Discard it and run it again.")
_OUTCOMES = MappingProxyType(
    {
        Outcome.BETTER: msg_in("under a count of mazes", "better"),
        Outcome.TIED: msg_in("under a count of mazes", "tied"),
        Outcome.WORSE: msg_in("under a count of mazes", "worse"),
        Outcome.ONLY_NEW_SOLVES: msg_in("under a count of mazes", "fixed"),
        Outcome.ONLY_OLD_SOLVES: msg_in("under a count of mazes", "broken"),
        Outcome.BOTH_FAIL: msg_in("under a count of mazes", "failed"),
    }
)
_WHO_FAILS = MappingProxyType(
    {
        Outcome.ONLY_NEW_SOLVES: msg("only old fails"),
        Outcome.ONLY_OLD_SOLVES: msg("only new fails"),
        Outcome.BOTH_FAIL: msg_in("under “failed”", "by both"),
    }
)


def ideal_heading(rules: RunRules) -> str:
    return msg("Line to beat") if rules.timing else msg("All-knowing")


def sorted_by(heading: str, *, is_descending: bool) -> str:
    if is_descending:
        return msg("{heading}, highest first", heading=heading)
    return msg("{heading}, lowest first", heading=heading)


def ending(result: RunResult) -> str:
    """Says how a run ended, unless it reached the goal and ended as usual."""
    if result.is_too_late:
        return msg("too late")
    if result.ended in (Ending.FINISHED, Ending.GOAL):
        return "" if result.reached else msg_in("the goal", "missed")
    return ENDINGS[result.ended]


def watch(program: str, maze: str, figure: str, ending: str, *, is_best: bool) -> str:
    result = phrases((figure, ending, msg_in("score", "the best") if is_best else ""))
    return msg("Watch {mouse} on {maze}: {result}", mouse=program, maze=maze, result=result)


def not_run(program: str, maze: str) -> str:
    return msg("{mouse} has not run on {maze}", mouse=program, maze=maze)


def not_recorded(recording: str, maze: str) -> str:
    return msg("{mouse} has no recorded run on {maze}", mouse=recording, maze=maze)


def same_mazes(comparison: Comparison) -> str:
    return msg("The same mazes ({count})", count=len(comparison.courses))


def means(comparison: Comparison) -> str:
    heading, shared = mean_heading(comparison.rules), len(comparison.courses_in_means)
    if shared == len(comparison.courses):
        return heading
    return plural(
        "{heading} on {count} shared maze",
        "{heading} on {count} shared mazes",
        shared,
        heading=heading,
    )


def mean(summary: Summary, rules: RunRules) -> str:
    """A mouse that never arrives has a score, but no time."""
    return score(None if rules.timing and not summary.reached else summary.mean_score, rules)


def reached(summary: Summary) -> str:
    return msg("Reached {reached} of {runs}", reached=summary.reached, runs=summary.runs)


def progress(comparison: Comparison) -> str:
    done, total = len(comparison.results), comparison.run_count
    return plural("{done} of {count} run", "{done} of {count} runs", total, done=done)


def verdict(comparison: Comparison, placings: Sequence[Placing]) -> tuple[str, str]:
    """Returns a title, and a line to go under it."""
    if not placings:
        return msg("No means"), msg("No maze has a run by every mouse")
    rules, best = comparison.rules, placings[0].summary
    text = joined(" ", (mean_heading(rules), mean(best, rules)))
    names = [comparison.programs[each.program].name for each in placings if each.rank == 1]
    if not any(each.summary.reached for each in placings):
        return msg("No goal was reached"), msg("No mouse has a time") if rules.timing else text
    if best.reached < best.runs:
        text = msg("{mean}, with {score} for each failure", mean=text, score=UNSOLVED_SCORE)
    if len(placings) == 1:
        return names[0], text
    if len(names) > 1:
        return msg("{mice} tie", mice=listed_briefly(names)), text
    return msg("{mouse} is best", mouse=names[0]), text


def subtitle(comparison: Comparison) -> str:
    timing = comparison.rules.timing
    return joined(" · ", (seed(comparison.seed), robots.briefly(timing) if timing else ""))


def more_rows(count: int) -> str:
    if count <= 0:
        return ""
    return plural("The CSV has {count} more maze.", "The CSV has {count} more mazes.", count)


def report(comparison: Comparison | None, *, is_running: bool) -> str:
    if comparison is None:
        return CHOOSE_ENTRANTS
    done, total = len(comparison.results), comparison.run_count
    if done < total:
        if is_running or comparison.is_scoring:
            return plural("Working through {count} run.", "Working through {count} runs.", total)
        return plural(
            "Stopped after {done} of {count} run.",
            "Stopped after {done} of {count} runs.",
            total,
            done=done,
        )
    causes = [result.breakdown for result in comparison.results.values() if result.breakdown]
    finished = plural("Finished {count} run.", "Finished {count} runs.", done - len(causes))
    if not causes:
        return sentences(finished, msg("Choose a score to watch its run."))
    broken = plural(
        "{count} run broke down: {cause}.",
        "{count} runs broke down: {cause}.",
        len(causes),
        cause=recalled(causes[0]),
    )
    return sentences(finished, broken, msg("The means leave those mazes out. Run all tries again."))


def with_changes(report: str, changed: list[Program]) -> str:
    if not changed:
        return report
    names = listed([program.name for program in changed])
    return sentences(
        report, msg("These results are from before your changes to {programs}.", programs=names)
    )


def discard_results(last: Comparison, new: Comparison | None, versions: Sequence[str]) -> Question:
    """`versions` are the earlier ones whose code would go."""
    count = len(last.results)
    if new and new.results:
        text = plural(
            "The next one keeps {kept} of its {count} result. Save the CSV first to keep the rest.",
            "The next one keeps {kept} of its {count} results. "
            "Save the CSV first to keep the rest.",
            count,
            kept=len(new.results),
        )
    else:
        text = plural(
            "It has {count} result. Save the CSV first to keep a copy.",
            "It has {count} results. Save the CSV first to keep a copy.",
            count,
        )
    kept = new.recorded if new else {}
    if lost := [p.name for p in last.programs if p.id in last.recorded and p.id not in kept]:
        again = msg("You would have to open {recordings} again.", recordings=listed_briefly(lost))
        text = sentences(text, again)
    if versions:
        only_copy = msg(
            "It holds the only copy of the code of {versions}. To keep that, leave it entered.",
            versions=listed_briefly(versions),
        )
        text = sentences(only_copy, text)
    return Question(msg("Discard this comparison?"), text, msg("Discard"))


def difference(by: float, rules: RunRules) -> str:
    return joined("", ("+" if by > 0 else MINUS, score(abs(by), rules)))


def _amount(by: float, rules: RunRules) -> str:
    return in_seconds(abs(by)) if rules.timing else score(round(abs(by), 2), rules)


def on_average(pair: HeadToHead, new: str, rules: RunRules) -> str:
    solved = Outcome.BETTER, Outcome.TIED, Outcome.WORSE
    count, by = pair.mazes(*solved), pair.mean(*solved)
    if not pair.changes:
        return msg("No maze has both runs.")
    if not count:
        return msg("No maze has been solved by both.")
    are_all_solved = count == len(pair.changes)
    if count == pair.mazes(Outcome.TIED):
        if are_all_solved:
            return plural("They tie on the {count} maze.", "They tie on all {count} mazes.", count)
        return plural(
            "They tie on the {count} maze that both solve.",
            "They tie on all {count} mazes that both solve.",
            count,
        )
    if are_all_solved:
        mazes = plural("{count} maze", "{count} mazes", count)
    else:
        mazes = plural("{count} maze that both solve", "{count} mazes that both solve", count)
    if (by if rules.timing else round(by, 2)) == 0:
        return msg("They are level on average, over {mazes}.", mazes=mazes)
    amount = _amount(by, rules)
    if by < 0:
        return msg(
            "{mouse} is {amount} better on average, over {mazes}.",
            mouse=new,
            amount=amount,
            mazes=mazes,
        )
    return msg(
        "{mouse} is {amount} worse on average, over {mazes}.", mouse=new, amount=amount, mazes=mazes
    )


def tally(pair: HeadToHead, outcome: Outcome, rules: RunRules) -> tuple[str, str]:
    """Returns what a count of mazes is called, and a line to go under it."""
    if outcome in (Outcome.BETTER, Outcome.WORSE) and pair.mazes(outcome):
        return _OUTCOMES[outcome], msg("mean {amount}", amount=_amount(pair.mean(outcome), rules))
    return _OUTCOMES[outcome], _WHO_FAILS.get(outcome, "")


def setback(change: Change, rules: RunRules) -> str:
    return difference(change.by, rules) if change.outcome is Outcome.WORSE else msg("fails")


def watch_setback(new: str, maze: str, loss: str) -> str:
    return msg("{maze} {loss}: watch {mouse}", maze=maze, loss=loss, mouse=new)


def entered(names: Sequence[str], strays: Sequence[str], others: Sequence[str]) -> str:
    said = [msg("Entered {recordings}.", recordings=listed_briefly(names))]
    if strays:
        said.append(
            msg(
                "Left out {recordings}, with no run on these mazes.",
                recordings=listed_briefly(strays),
            )
        )
    if others:
        said.append(
            msg("Only recordings were opened, and not {files}.", files=listed_briefly(others))
        )
    return sentences(*said)


def use_own_mazes(names: Sequence[str], count: int, last: Comparison | None) -> Question:
    title = plural(
        "Use the {count} recorded maze instead?", "Use the {count} recorded mazes instead?", count
    )
    text = msg("There is no run by {mice} on any of the mazes here.", mice=listed_briefly(names))
    if last and last.results:
        loss = plural(
            "This would discard the comparison, which has {count} result.",
            "This would discard the comparison, which has {count} results.",
            len(last.results),
        )
        text = sentences(text, loss)
    return Question(title, text, msg("Change mazes"))


def not_on_these_mazes(names: Sequence[str]) -> str:
    return msg(
        "There is no run by {mice} on those mazes."
        " Choose the same mazes again, or leave that mouse out.",
        mice=listed_briefly(names),
    )


def timed_so_far(worth: Worth, total: int) -> str:
    return plural(
        "{done} of {count} maze so far.", "{done} of {count} mazes so far.", total, done=worth.mazes
    )


def in_seconds(time: float) -> str:
    return msg("{seconds} s", seconds=seconds(time))
