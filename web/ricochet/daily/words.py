"""The daily puzzles, their results and the calendar."""

from collections.abc import Mapping, Sequence
from datetime import date
from types import MappingProxyType

from engine.formats.text import counted
from engine.ricochet import text_game
from engine.ricochet.daily.levels import DayPuzzle, Level
from engine.ricochet.daily.results import Band, DailyResult, LaterTry
from engine.ricochet.daily.streaks import GRACE
from engine.ricochet.rules import RicochetGame
from web.ricochet.daily_words import LEVELS
from web.ricochet.words import starred, with_hints
from web.shell.games import words as playing
from web.shell.screen import Item

PLAY_TODAYS, PLAY_ON = "Play today’s", "Play on"
GREETING = "The same puzzle for everyone. Your first win is your result, with any help taken."
RULES = "Robots slide until something stops them. Move any robot to block."
FIRST_GREETING = f"{RULES} Your first win counts."
LATE_FIRST_GREETING = f"{RULES} A win now is marked late."
RESULT_COPIED = "Your result is copied. It gives nothing away."
NO_RESULT = "There is no result yet. Solve it with your own moves first."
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
# A row of the shared result has these squares for no stars, one, two and three.
SQUARES = ("⬜⬜⬜", "🟧⬜⬜", "🟨🟨⬜", "🟩🟩🟩")


def month_name(day: date) -> str:
    return f"{day:%B %Y}"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day} {month_name(day)}"


def puzzle_name(which: DayPuzzle) -> str:
    if which.level is Level.DAILY:
        return day_name(which.day)
    return f"{LEVELS[which.level]}, {day_name(which.day)}"


def day_label(
    day: date, won: Mapping[DayPuzzle, DailyResult], stars: Mapping[DayPuzzle, int]
) -> str:
    if not won:
        return f"{day_name(day)}: not solved"
    parts = [day_name(day)]
    for which, result in won.items():
        earned = starred(LEVELS[which.level], stars[which])
        parts.append(earned if result.on_the_day else f"{earned}, late")
    return ". ".join(parts)


def mark(stars: int) -> str:
    """Stands for one puzzle in the calendar."""
    if stars == playing.MOST_STARS:
        return "★"
    return "●" if stars else "○"


def subtitle(which: DayPuzzle, today: date, streak: int) -> str:
    day = which.day
    year = "" if day.year == today.year else f" {day.year}"
    past = " (past)" if day < today else ""
    when = f"{day:%a} {day.day} {day:%b}{year}{past}"
    return playing.subtitle(when, f"Streak: {counted(streak, 'day')}" if streak else "")


def next_button(in_play: DayPuzzle, following: DayPuzzle | None) -> str:
    if following is None:
        return PLAY_ON
    return f"Play {LEVELS[following.level]}" if following.day == in_play.day else PLAY_TODAYS


def won_figure(count: int, *, is_today: bool) -> Item:
    return Item(f"{count} of {len(Level)}", detail="today" if is_today else "that day")


def won_so_far(count: int) -> str:
    return f"You have solved {count} of the day’s {len(Level)}."


def streak_figure(streak: int) -> Item:
    return Item(str(streak), detail="day streak", icon="flame")


def streak_moment(streak: int, to_win: date, today: date) -> Item:
    calls = {0: "Win today’s", 1: "Come back tomorrow"}
    call = calls.get((to_win - today).days, f"Come back on {to_win:%A}")
    return Item(f"{streak}-day streak", detail=f"{call} to make it {streak + 1}", icon="flame")


def result_moment(result: DailyResult, stars: int) -> Item:
    """Stands over a later win, whose card has stars of its own."""
    detail = _result(result).capitalize()
    return Item(
        f"The day’s result: {playing.stars(stars)}",
        detail=detail,
        icon="calendar-check",
    )


def spoken(moment: Item) -> str:
    return f"{moment.text}. {moment.detail}."


def not_out_yet(day: date) -> str:
    return f"the puzzle for {day} is not out yet"


def gives_away(current: DayPuzzle) -> str:
    return f"that is a turned copy of the puzzle for {current.day}, so win that one first"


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


def shared(day: date, streak: int, rows: Sequence[str], link: str) -> str:
    flame = f" 🔥{streak}" if streak else ""
    return "\n".join((f"No Brakes daily {day}{flame}", *rows, link))


def shared_row(level: Level, result: DailyResult | None, stars: int) -> str:
    """It has no count of moves, since with the stars that would tell the fewest."""
    parts = [SQUARES[stars], LEVELS[level]]
    if result and result.hints:
        parts.append(f"💡{result.hints}")
    if result and not result.on_the_day:
        parts.append("(late)")
    return " ".join(parts)


def _result(result: DailyResult) -> str:
    late = "" if result.on_the_day else ", late"
    return f"your first win: {counted(result.moves, 'move')}{with_hints(result.hints)}{late}"
