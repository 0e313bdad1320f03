"""The daily puzzle, its result and the calendar."""

from datetime import date
from types import MappingProxyType

from engine.formats.text import counted
from engine.ricochet import text_game
from engine.ricochet.daily.results import Band, DailyResult, LaterTry
from engine.ricochet.daily.streaks import GRACE
from engine.ricochet.rules import RicochetGame
from web.ricochet.words import starred, with_hints
from web.shell.games import words as playing
from web.shell.screen import Item

PLAY_TODAYS, PLAY_ON = "Play today’s", "Play on"
GREETING = "The same puzzle for everyone. Your first win is the day’s result, with any help taken."
RESULT_COPIED = "Your result is copied. It gives nothing away."
NO_RESULT = "This day has no result yet. Solve it with your own moves first."
PAST = "This day is past."
FIGURES = ("streak", "longest streak", "solved")
BANDS = MappingProxyType(
    {
        Band.UNAIDED: "Fewest, no hints",
        Band.HINTED: "Fewest, with hints",
        Band.ONE_OVER: "1 move over",
        Band.TWO_OVER: "2 moves over",
        Band.MORE_OVER: "3 or more over",
    }
)


def weekday(day: date) -> str:
    return f"{day:%a}"


def month_name(day: date) -> str:
    return f"{day:%B %Y}"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day} {month_name(day)}"


def day_label(day: date, result: DailyResult | None, stars: int) -> str:
    if result is None:
        return f"{day_name(day)}: not solved"
    earned = starred(day_name(day), stars)
    return earned if result.on_the_day else f"{earned}, late"


def subtitle(day: date, today: date, streak: int) -> str:
    year = "" if day.year == today.year else f" {day.year}"
    past = " (past)" if day < today else ""
    kept_up = f"Streak: {counted(streak, 'day')}" if streak else ""
    return playing.subtitle(f"{day:%a} {day.day} {day:%b}{year}{past}", kept_up)


def streak_figure(streak: int) -> Item:
    return Item(str(streak), detail="day streak", icon="flame")


def streak_moment(streak: int, *, is_past: bool) -> Item:
    call = "Win today’s" if is_past else "Come back tomorrow"
    return Item(f"{streak}-day streak", detail=f"{call} to make it {streak + 1}", icon="flame")


def streak_grew(streak: int) -> str:
    return f"Your streak is now {counted(streak, 'day')}."


def not_out_yet(day: date) -> str:
    return f"the puzzle for {day} is not out yet"


def standing(
    result: DailyResult | None, later: LaterTry | None, *, is_past: bool, is_in_time: bool
) -> str:
    """There is nothing to say of an unwon puzzle on its day."""
    if result:
        said = f"Your result is {_result(result)}."
        if later:
            said += f" You have since done it in {later.moves}{with_hints(later.hints)}."
        return f"{PAST} {said}" if is_past else said
    if is_in_time and not is_past:
        return ""
    if is_in_time:
        until = f"{GRACE.seconds // 3600} in the morning"
        return f"{PAST} You began it on the day, so a win counts until {until}."
    return f"{PAST} A win now is marked late, and adds nothing to your streak."


def in_play(game: RicochetGame, standing: str, *, is_warning: bool) -> str:
    if not game.moves:
        return standing
    return f"{text_game.last_move_report(game)} {standing}" if standing and is_warning else ""


def on_win(game: RicochetGame, result: DailyResult | None, *, is_past: bool) -> str:
    if result is None:
        return NO_RESULT
    is_plain = result.moves == len(game.moves) and result.on_the_day and not result.hints
    said = "" if is_plain else f"Your result is {_result(result)}."
    past = "This day is past, but you won it in time." if result.on_the_day else PAST
    return f"{past} {said}".strip() if is_past else said


def shared(
    day: date, result: DailyResult, stars: int, later: LaterTry | None, streak: int, link: str
) -> str:
    earned = playing.stars(stars)
    lines = (
        f"No Brakes daily {day}{'' if result.on_the_day else ' (solved late)'}",
        f"{earned} {_verdict(result.moves, result.fewest)}{with_hints(result.hints)}",
        _later_line(later, result.fewest) if later else "",
        f"Streak: {streak}",
        link,
    )
    return "\n".join(filter(None, lines))


def _later_line(later: LaterTry, fewest: int) -> str:
    return f"On a later try: {_verdict(later.moves, fewest)}{with_hints(later.hints)}"


def _result(result: DailyResult) -> str:
    late = "" if result.on_the_day else ", late"
    return f"your first win: {counted(result.moves, 'move')}{with_hints(result.hints)}{late}"


def _verdict(moves: int, fewest: int) -> str:
    return (
        f"{counted(moves - fewest, 'move')} over the best" if moves > fewest else "the fewest moves"
    )
