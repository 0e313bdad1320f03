"""The words of a challenge."""

from engine.messages import msg, plural, sentences
from engine.ricochet.friends.plays import Challenge
from web.ricochet.words import bare_moves, friend_called
from web.shell.words import Question

SEND_BACK = msg("Send back")
GIVE_UP_CHALLENGE = Question(
    msg("Give up?"),
    msg(
        "You will see your friend’s route. The puzzle counts as unsolved, even if you win it later."
    ),
    msg("Show the route"),
)


def challenged(challenge: Challenge, *, is_unwon_daily: bool) -> str:
    if is_unwon_daily:
        rule = msg("This is also a daily, so your first win is that day’s result.")
    else:
        rule = msg("Your first win counts, as do hints.")
    return sentences(_claim(challenge), rule)


def _claim(challenge: Challenge) -> str:
    name, moves = friend_called(challenge.name), len(challenge.game.moves)
    if not moves:
        return msg("{name} gave this one up.", name=name)
    if challenge.hints:
        claim = plural(
            "{name} says: “I did it in {moves}, with {count} hint.”",
            "{name} says: “I did it in {moves}, with {count} hints.”",
            challenge.hints,
            name=name,
            moves=bare_moves(moves),
        )
    else:
        claim = msg("{name} says: “I did it in {moves}.”", name=name, moves=bare_moves(moves))
    return sentences(claim, msg("Win or give up to see how."))


def challenge_subtitle(challenge: Challenge) -> str:
    name, moves = friend_called(challenge.name), len(challenge.game.moves)
    if not moves:
        return msg("{name} gave up", name=name)
    return msg("{name} did it in {moves}", name=name, moves=bare_moves(moves))
