"""The words of a challenge."""

from engine.ricochet.friends.plays import Challenge
from web.ricochet.words import friend_called, with_hints
from web.shell.words import Question

SEND_BACK = "Send back"
GIVE_UP_CHALLENGE = Question(
    "Give up?",
    "You will see your friend’s route. The puzzle counts as unsolved, even if you win it later.",
    "Show the route",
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
