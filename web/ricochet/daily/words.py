"""The daily puzzles, their results and the calendar."""

from collections.abc import Mapping, Sequence
from datetime import date
from types import MappingProxyType

from engine.messages import dated, joined, msg, plural, sentence, sentences
from engine.ricochet import text_game
from engine.ricochet.daily.levels import DayPuzzle, Level
from engine.ricochet.daily.results import Band, DailyResult, LaterTry
from engine.ricochet.daily.streaks import GRACE
from engine.ricochet.rules import RicochetGame
from web.ricochet.daily_words import LEVELS, day_name
from web.ricochet.words import starred
from web.shell.games import words as playing
from web.shell.screen import Item

PLAY_TODAYS, PLAY_ON = msg("Play today’s"), msg("Play on")
GREETING = msg("The same puzzle for everyone. Your first win is your result, with any help taken.")
RULES = msg("Robots slide until something stops them. Move any robot to block.")
FIRST_GREETING = sentences(RULES, msg("Your first win counts."))
LATE_FIRST_GREETING = sentences(RULES, msg("A win now is marked late."))
RESULT_COPIED = msg("Your result is copied. It gives nothing away.")
NO_RESULT = msg("There is no result yet. Solve it with your own moves first.")
PAST = msg("This day is past.")
FIGURES = (msg("streak"), msg("longest streak"), msg("solved"))
BANDS = MappingProxyType(
    {
        Band.UNAIDED: msg("Fewest, no hints"),
        Band.HINTED: msg("Fewest, with hints"),
        Band.ONE_OVER: msg("1 move over"),
        Band.TWO_OVER: msg("2 moves over"),
        Band.MORE_OVER: msg("3 or more over"),
    }
)
# A row of the shared result has these squares for no stars, one, two and three.
SQUARES = ("⬜⬜⬜", "🟧⬜⬜", "🟨🟨⬜", "🟩🟩🟩")


def month_name(day: date) -> str:
    return dated(day, "%B %Y")


def day_label(
    day: date, won: Mapping[DayPuzzle, DailyResult], stars: Mapping[DayPuzzle, int]
) -> str:
    if not won:
        return msg("{day}: not solved", day=day_name(day))
    parts = [day_name(day)]
    for which, result in won.items():
        earned = starred(LEVELS[which.level], stars[which])
        parts.append(earned if result.on_the_day else _late(earned))
    return joined(". ", parts)


def mark(stars: int) -> str:
    """Stands for one puzzle in the calendar."""
    if stars == playing.MOST_STARS:
        return "★"
    return "●" if stars else "○"


def subtitle(which: DayPuzzle, today: date, streak: int) -> str:
    day = which.day
    when = dated(day, "%a %d %b") if day.year == today.year else dated(day, "%a %d %b %Y")
    if day < today:
        when = msg("{day} (past)", day=when)
    days = plural("Streak: {count} day", "Streak: {count} days", streak)
    return playing.subtitle(when, days if streak else "")


def next_button(in_play: DayPuzzle, following: DayPuzzle | None) -> str:
    if following is None:
        return PLAY_ON
    if following.day != in_play.day:
        return PLAY_TODAYS
    return msg("Play {level}", level=LEVELS[following.level])


def won_figure(count: int, *, is_today: bool) -> Item:
    figure = msg("{number} of {total}", number=count, total=len(Level))
    return Item(figure, detail=msg("today") if is_today else msg("that day"))


def won_so_far(count: int) -> str:
    return msg("You have solved {number} of the day’s {total}.", number=count, total=len(Level))


def streak_figure(streak: int) -> Item:
    return Item(str(streak), detail=plural("day streak", "day streak", streak), icon="flame")


def streak_moment(streak: int, to_win: date, today: date) -> Item:
    days_ahead, longer = (to_win - today).days, streak + 1
    if days_ahead == 0:
        call = msg("Win today’s to make it {days}", days=longer)
    elif days_ahead == 1:
        call = msg("Come back tomorrow to make it {days}", days=longer)
    else:
        call = msg(
            "Come back on {weekday} to make it {days}", weekday=dated(to_win, "%A"), days=longer
        )
    return Item(
        plural("{count}-day streak", "{count}-day streak", streak), detail=call, icon="flame"
    )


def result_moment(result: DailyResult, stars: int) -> Item:
    """Stands over a later win, whose card has stars of its own."""
    return Item(
        msg("The day’s result: {stars}", stars=playing.stars(stars)),
        detail=msg("Your first win: {score}", score=_score(result)),
        icon="calendar-check",
    )


def spoken(moment: Item) -> str:
    return sentences(sentence(moment.text), sentence(moment.detail))


def not_out_yet(day: date) -> str:
    return msg("the puzzle for {day} is not out yet", day=day)


def gives_away(current: DayPuzzle) -> str:
    return msg(
        "that is a turned copy of the puzzle for {day}, so win that one first", day=current.day
    )


def standing(
    result: DailyResult | None, later: LaterTry | None, *, is_past: bool, is_in_time: bool
) -> str:
    """There is nothing to say of an unwon puzzle on its day."""
    if result:
        return sentences(PAST if is_past else "", _result(result), _since(later) if later else "")
    if is_in_time and not is_past:
        return ""
    if is_in_time:
        until = msg(
            "You began it on the day, so a win counts until {hour} in the morning.",
            hour=GRACE.seconds // 3600,
        )
        return sentences(PAST, until)
    return sentences(PAST, msg("A win now is marked late, and adds nothing to your streak."))


def in_play(game: RicochetGame, standing: str, *, is_warning: bool) -> str:
    if not game.moves:
        return standing
    return sentences(text_game.last_move_report(game), standing) if standing and is_warning else ""


def on_win(game: RicochetGame, result: DailyResult | None, *, is_past: bool) -> str:
    if result is None:
        return NO_RESULT
    is_plain = result.moves == len(game.moves) and result.on_the_day and not result.hints
    told = "" if is_plain else _result(result)
    past = msg("This day is past, but you won it in time.") if result.on_the_day else PAST
    return sentences(past, told) if is_past else told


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
    return msg("Your result is your first win: {score}.", score=_score(result))


def _score(result: DailyResult) -> str:
    score = plural("{count} move", "{count} moves", result.moves)
    if result.hints:
        score = plural(
            "{score}, with {count} hint", "{score}, with {count} hints", result.hints, score=score
        )
    return score if result.on_the_day else _late(score)


def _late(score: str) -> str:
    return msg("{score}, late", score=score)


def _since(later: LaterTry) -> str:
    if not later.hints:
        return plural(
            "You have since done it in {count}.", "You have since done it in {count}.", later.moves
        )
    return plural(
        "You have since done it in {moves}, with {count} hint.",
        "You have since done it in {moves}, with {count} hints.",
        later.hints,
        moves=later.moves,
    )
