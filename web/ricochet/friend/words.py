"""Challenges and matches."""

from engine.formats.text import counted
from engine.ricochet import text_game
from engine.ricochet.friends import matches
from engine.ricochet.friends.matches import PUZZLES_IN_A_MATCH, Challenge, Match, Play, Side
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import RicochetGame
from web.ricochet.words import Letter, friend_called, with_hints
from web.shell.words import Question

YOU, NAMELESS = "You", "?"
PLAY_A_FRIEND, NEXT, RESULTS, SEND_BACK = "Play a friend", "Next", "Results", "Send back"
HOW_IT_WORKS = (
    "A match deals you both the same five puzzles. Play them and send the link; "
    "your friend’s reply opens on the two results side by side."
)
MATCH_GREETING = (
    "Your first win counts. Fewer moves take the puzzle, unless only one of you had hints."
)
GIVE_UP_CHALLENGE = Question(
    "Give up?",
    "You will see your friend’s route. The puzzle counts as unsolved, even if you win it later.",
    "Show the route",
)
GIVE_UP_PUZZLE = Question(
    "Give up this puzzle?", "It counts as unsolved, even if you win it later.", "Give it up"
)
FORGET_MATCH = Question(
    "Delete this match?", "Your results in it go, and so do all the replies.", "Delete"
)


def challenged(challenge: Challenge, *, is_unwon_daily: bool) -> str:
    name, moves = friend_called(challenge.name), len(challenge.game.moves)
    if moves:
        claim = f"“I did it in {moves}{with_hints(challenge.hints)}.”"
        said = f"{name} says: {claim} Win or give up to see how."
    else:
        said = f"{name} gave this one up."
    if is_unwon_daily:
        return f"{said} This is also a daily, so your first win is that day’s result."
    return f"{said} Your first win counts, as do hints."


def challenge_subtitle(challenge: Challenge) -> str:
    name, moves = friend_called(challenge.name), len(challenge.game.moves)
    return f"{name} did it in {moves}" if moves else f"{name} gave up"


def match_title(match: Match) -> str:
    return f"Five {GRADES[match.grade].name.lower()} puzzles"


def lengths(grade: int) -> str:
    first, *_, last = GRADES[grade].lengths
    return f"{first}+" if grade == len(GRADES) - 1 else f"{first}–{last}"


def match_name(grade: int, friend: Side | None) -> str:
    against = f", with {friend_called(friend.name, 'a friend')}" if friend else ""
    return f"{GRADES[grade].name} match{against}"


def so_far(own: Side | None, friend: Side | None) -> str:
    if own is None or own.unplayed:
        return f"You have played {_count(own or Side(0))}"
    if friend is None or friend.unplayed:
        return "Waiting for a reply"
    return _outcome(own, friend, (YOU, friend_called(friend.name)))


def names(first: Side, second: Side, *, is_onlooker: bool) -> tuple[str, str]:
    if is_onlooker:
        return friend_called(first.name, "Player 1"), friend_called(second.name, "Player 2")
    return YOU, friend_called(second.name)


def standing(
    first: Side, second: Side, names: tuple[str, str], *, has_friend: bool, is_onlooker: bool
) -> tuple[str, str]:
    """Returns the outcome, which is empty until the match is over, and a remark."""
    claim = "If one of them is you, say which to see the routes." if is_onlooker else ""
    if not first.unplayed and not second.unplayed:
        return _outcome(first, second, names), claim or "Open a puzzle to compare the routes."
    if not has_friend:
        onward = "Play them, and send" if first.unplayed else "Now send"
        return "", f"You have played {_count(first)}. {onward} the link to a friend."
    if not any(first.plays) and not is_onlooker:
        invited = f"{names[1]} has played {_count(second)} puzzles."
        return "", f"{invited} Play the same five, then send your results back."
    played = f"Played so far: {names[0]} {_count(first)}, {names[1]} {_count(second)}."
    return "", f"{played} {claim}".strip()


def score(wins: tuple[int, int]) -> str:
    return "{}–{}".format(*wins)


def announcement(outcome: str, remark: str, wins: tuple[int, int]) -> str:
    if outcome:
        return f"{outcome}. {remark}"
    return f"{remark} It stands at {score(wins)}." if any(wins) else remark


def claim(name: str) -> str:
    return f"I am {name}"


def confirm_claim(name: str) -> Question:
    text = "Their results in this match become yours on this device."
    return Question(f"Are you {name}?", text, "Yes")


def puzzle_name(index: int) -> str:
    return f"Puzzle {index + 1}"


def puzzle_subtitle(index: int) -> str:
    return f"Match: puzzle {index + 1} of {PUZZLES_IN_A_MATCH}"


def cell(play: Play | None) -> tuple[str, str]:
    if play is None:
        return "–", ""
    figure = counted(len(play.moves), "move") if play.moves else "Gave up"
    hints = f" · {counted(play.hints, 'hint')}" if play.hints else ""
    return figure, f"{_time(play.seconds)}{hints}"


def puzzle_result(own: Play, theirs: Play | None, name: str, game: RicochetGame) -> str:
    if not own.moves:
        said = ["You gave this one up."]
    elif own.moves != game.moves:
        said = [f"Your first result stands: {len(own.moves)}{with_hints(own.hints)}."]
    elif own.hints:
        said = [f"Your result is {len(own.moves)}{with_hints(own.hints)}."]
    else:
        said = []
    if theirs:
        did = f"took {len(theirs.moves)}{with_hints(theirs.hints)}" if theirs.moves else "gave up"
        end = {None: "a draw", 0: "you win it", 1: "they win it"}[matches.winner(own, theirs)]
        said.append(f"{friend_called(name)} {did}: {end}.")
        if own.moves and theirs.moves and _do_hints_overrule(own, theirs):
            said.append("A win with no hints beats a shorter one with them.")
    return " ".join(said)


def _do_hints_overrule(first: Play, second: Play) -> bool:
    shorter, longer = sorted((first, second), key=lambda play: len(play.moves))
    return len(shorter.moves) < len(longer.moves) and longer.rank < shorter.rank


def in_play(game: RicochetGame, result: str, *, has_given_up: bool) -> str:
    """Giving up may leave moves on the board, so that result is said after each move's report."""
    if not game.moves:
        return result
    return f"{text_game.last_move_report(game)} {result}" if has_given_up else ""


def play_button(own: Side) -> str:
    return f"Play puzzle {own.unplayed[0] + 1}" if own.unplayed else ""


def send_button(own: Side, *, has_friend: bool) -> str:
    """There is no button while there is nothing to reply with."""
    if has_friend or not own.unplayed:
        return "Send my results…" if any(own.plays) else ""
    return "Invite a friend…"


def match_letter(match: Match, own: Side, is_reply: bool) -> Letter:
    grade = GRADES[match.grade].name.lower()
    message = "Here are my results." if is_reply else f"Play me at five {grade} puzzles."
    held = f"It holds your results on {_count(own)} puzzles"
    remark = f"{held}; send it again when you have more." if own.unplayed else f"{held}."
    if not any(own.plays):
        remark = "Your friend can start now. Send it again once you have played."
    return Letter("Send the match", f"No Brakes match: {message}", remark)


def _outcome(first: Side, second: Side, names: tuple[str, str]) -> str:
    wins = matches.score(first, second)
    figures = f"{max(wins)}–{min(wins)}"
    if wins[0] == wins[1]:
        return f"A draw, {figures}"
    return f"{names[wins.index(max(wins))]} won {figures}"


def _count(side: Side) -> str:
    return f"{PUZZLES_IN_A_MATCH - len(side.unplayed)} of {PUZZLES_IN_A_MATCH}"


def _time(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"
