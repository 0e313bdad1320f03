"""The words for a Ricochet board, its moves and the solver's help."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine.messages import listed, msg, plural, sentence, sentences
from engine.ricochet import text_game
from engine.ricochet.board import COLOUR_NAMES, Robot, Symbol
from engine.ricochet.learning import hints
from engine.ricochet.learning.review import Review
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from engine.ricochet.solver import Listing, Outcome, Routes, Verdict
from web.ricochet.idea_words import MISSED
from web.shell.games.words import MOST_STARS, NONE, fewest_possible, subtitle
from web.shell.screen import Status, TextScreen

PRICE_OF_A_HINT = msg("Another hint means one star.")
INTRODUCTION = msg("Robots slide until something stops them.")
BARRIER_RULE = msg("A diagonal barrier turns every robot but the one with its colour and number.")
OWN_GAME = msg("Back in your own game")
LEFT_PREVIEW = sentence(OWN_GAME)
COMMAND_EXAMPLE = msg("Command: 2 r")
NO_SOLVER = msg("There is no answer, because the solver failed.")
HIDDEN = ANY_ROBOT = "?"
SOLVER_CODE_FAILED = msg("its code failed")
MOST_MOVES_NAMED = 4
TOLD_FEWEST = msg("This format gives the daily’s fewest moves, so it counts as a hint.")
PLAYED_ALONG = msg("That is a best route. The rest are up to you.")
IDEA_USED = msg("the idea")
# Translators: This is the {place} in "A blocker is wanted on {place}" and the like.
MARKED_SQUARE = msg("the marked square")
YOU = msg("You")
FRIEND = msg("Your friend")
NO_HELP = msg("There are no hints against the clock.")
NOT_NOW = msg("That does not apply to this game as it now stands.")

# Translators: Each stands between a picture of a robot and one of its target.
_CAPTIONS = MappingProxyType(
    {
        Symbol.CIRCLE: (msg("to the circle"), msg("Any robot to the circle")),
        Symbol.TRIANGLE: (msg("to the triangle"), msg("Any robot to the triangle")),
        Symbol.SQUARE: (msg("to the square"), msg("Any robot to the square")),
        Symbol.HEXAGON: (msg("to the hexagon"), msg("Any robot to the hexagon")),
        Symbol.VORTEX: (msg("to the vortex"), msg("Any robot to the vortex")),
        None: (msg("to the target"), msg("Any robot to the target")),
    }
)
_STAR_CAPTIONS = msg("to the star"), msg("Any robot to the star")


class Letter(NamedTuple):
    title: str
    message: str  # It goes before the link.
    remark: str


def introduction(puzzle: Puzzle) -> str:
    return BARRIER_RULE if puzzle.board.barriers else INTRODUCTION


def caption(puzzle: Puzzle) -> str:
    """It follows a picture of the robot, and a picture of the target follows it."""
    target = puzzle.board.target_on(puzzle.goal.square)
    for_one, for_any = _CAPTIONS[target.symbol] if target else _STAR_CAPTIONS
    return for_any if puzzle.goal.robot is None else for_one


def rule(puzzle: Puzzle) -> str:
    return msg("Turn rule on") if puzzle.turn_rule else ""


def titled(puzzle: Puzzle, title: str) -> str:
    """The rule comes first, since a phone cuts a long subtitle short."""
    return subtitle(rule(puzzle), title)


def possible_under(puzzle: Puzzle) -> str:
    return fewest_possible(has_turn_rule=puzzle.turn_rule)


def clock_time(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def keys(puzzle: Puzzle) -> str:
    if len(puzzle.robots) == 1:
        return msg("Arrows slide")
    return msg("1–{last} pick a robot · arrows slide it", last=len(puzzle.robots))


def text_screen(game: RicochetGame, *, all_letters: bool) -> TextScreen:
    last_line = game.result if game.solved else text_game.prompt(game)
    below = "\n".join([*text_game.barrier_key(game.puzzle.board), last_line])
    board = text_game.task_and_board(game, all_letters=all_letters)
    return TextScreen(board, below, has_letters=True)


def chip_label(count: int, move: Move) -> str:
    return msg("Move {number}: {move}", number=count, move=hints.move_text(move))


def scorer(robot: Robot | None) -> str:
    if robot is None:
        return msg("Any robot")
    return msg("Robot {robot} ({colour})", robot=robot + 1, colour=COLOUR_NAMES[robot])


def selected(game: RicochetGame, robot: Robot) -> str:
    place = game.puzzle.board.grid.name(game.position.robots[robot])
    return msg(
        "Robot {robot}, {colour}, is on {place}.",
        robot=robot + 1,
        colour=COLOUR_NAMES[robot],
        place=place,
    )


def where(game: RicochetGame, robot: Robot) -> str:
    landings = text_game.landings_report(game.puzzle, game.position, robot)
    place = game.puzzle.board.grid.name(game.puzzle.goal.square)
    return sentences(landings, msg("The goal is on {place}.", place=place))


def no_such_robot(robot: Robot) -> str:
    return msg("There is no robot {robot} on this board.", robot=robot + 1)


def unfinished(outcome: Outcome | None, at_least: int, has_failed: bool) -> str:
    """Stands in for the fewest moves while no route is known."""
    if outcome is None and has_failed:
        return "?"
    if outcome is None:
        return f"{at_least}+" if at_least else "…"
    return NONE if outcome.verdict is Verdict.IMPOSSIBLE else f"{outcome.at_least}+"


def route_hinted(length: int) -> str:
    return plural(
        "A best route from here, in {count} move. Press Done to play it.",
        "A best route from here, in {count} moves. Press Done to play it.",
        length,
    )


def no_hint_yet(at_least: int, *, has_failed: bool) -> str:
    if has_failed:
        return NO_SOLVER
    if not at_least:
        return msg("Thinking.")
    return plural("Thinking: at least {count} move.", "Thinking: at least {count} moves.", at_least)


def span(lengths: range) -> str:
    return f"{lengths[0]}–{lengths[-1]}"


def range_told(lengths: range) -> str:
    return msg(
        "It can be done in {least} to {most} moves. Asking counts as a hint.",
        least=lengths[0],
        most=lengths[-1],
    )


def fewest_told(fewest: int | None) -> str:
    price = msg("With the range, that is one hint.")
    if not fewest:
        return price
    figure = plural("It can be done in {count} move.", "It can be done in {count} moves.", fewest)
    return sentences(figure, price)


def verdict(game: RicochetGame, fewest: int | None, review: Review | None) -> str:
    if fewest is None:
        return ""
    if len(game.moves) <= fewest:
        return msg("Nobody could do better.")
    if review is None:
        return msg("The best is {fewest}.", fewest=fewest)
    where = msg(
        "The best is {fewest}; you left a shortest route at move {number}.",
        fewest=fewest,
        number=review.slip,
    )
    return sentences(where, _missed(review))


def verdict_seen(game: RicochetGame, fewest: int | None, review: Review | None) -> str:
    """The card's figures and its buttons say the rest."""
    return _missed(review) if review else verdict(game, fewest, None)


def _missed(review: Review) -> str:
    if review.first_new is None:
        return _needless(review.needless)
    if review.missed:
        return MISSED[review.missed]
    move = hints.move_text(review.nearest[review.first_new])
    return msg(
        "You missed the best route’s move {number}: {move}.", number=review.first_new + 1, move=move
    )


def _needless(numbers: Sequence[int]) -> str:
    if len(numbers) > MOST_MOVES_NAMED:
        return msg("You found a best route, but {moves} moves were not needed.", moves=len(numbers))
    if len(numbers) > 1:
        return msg("Moves {numbers} were not needed.", numbers=listed(numbers))
    return msg("Move {number} was not needed.", number=listed(numbers))


def retry(slip: int) -> str:
    return msg("Retry from move {number}", number=slip)


def beside(friend: str | None) -> str:
    return msg("The nearest best route") if friend is None else _route_of(friend)


def left_preview(game: RicochetGame) -> str:
    return sentences(LEFT_PREVIEW, text_game.last_move_report(game))


def replay_step(game: RicochetGame, friend: str | None) -> str:
    total = len(game.moves + game.undone)
    if not game.moves:
        whose = msg("A best route from here") if friend is None else _route_of(friend)
        return msg(
            "{whose_route}: {moves}.", whose_route=whose, moves=hints.route_text(game.undone)
        )
    whose = msg("Best route") if friend is None else _route_of(friend)
    step = msg(
        "{whose_route}, {number} of {total}.",
        whose_route=whose,
        number=len(game.moves),
        total=total,
    )
    return sentences(step, text_game.last_move_report(game))


def replay_seen(game: RicochetGame, friend: str | None) -> str:
    whose = msg("A best route") if friend is None else _route_of(friend)
    total = len(game.moves + game.undone)
    if not game.moves:
        return plural(
            "{whose_route}, in {count} move.",
            "{whose_route}, in {count} moves.",
            total,
            whose_route=whose,
        )
    return msg(
        "{whose_route}: move {number} of {total}.",
        whose_route=whose,
        number=len(game.moves),
        total=total,
    )


def route_place(index: int, found: Routes | None) -> str:
    if found is None:
        return msg("Listing…")
    if found.listing is Listing.COMPLETE:
        return msg("{number} of {total}", number=index + 1, total=len(found.routes))
    return msg("{number} of {total}+", number=index + 1, total=len(found.routes))


def listed_route(index: int, found: Routes | None) -> Status:
    if found is None:
        return Status(msg("Looking for every shortest route."))
    route, count = found.routes[index], len(found.routes)
    robots = len({move.robot for move in route})
    if found.listing is Listing.COMPLETE and count == 1:
        about = plural(
            "The only best route, with {count} robot",
            "The only best route, with {count} robots",
            robots,
        )
    else:
        about = plural(
            "Route {number} of {total}, with {count} robot",
            "Route {number} of {total}, with {count} robots",
            robots,
            number=index + 1,
            total=count,
        )
    spoken = msg("{whose_route}: {moves}.", whose_route=about, moves=hints.route_text(route))
    caveat = _caveat(count, found.listing)
    return Status(sentences(caveat, spoken), seen=sentences(caveat, sentence(about)))


def _caveat(count: int, listing: Listing) -> str:
    if listing is Listing.CAPPED:
        return plural(
            "This is the first {count} shortest route, which is the cap; there are more.",
            "These are the first {count} shortest routes, which is the cap; there are more.",
            count,
        )
    if listing is Listing.STOPPED:
        return plural(
            "This is the {count} shortest route found before the time or memory limit; "
            "there may be more.",
            "These are the {count} shortest routes found before the time or memory limit; "
            "there may be more.",
            count,
        )
    return ""


def _route_of(friend: str) -> str:
    if friend == YOU:
        return msg("Your route")
    if friend_called(friend) == FRIEND:
        return msg("Your friend’s route")
    return msg("{name}’s route", name=friend)


def starred(name: str, count: int) -> str:
    return msg("{name}: {stars} of {most} stars", name=name, stars=count, most=MOST_STARS)


def friend_called(name: str, otherwise: str = FRIEND) -> str:
    """A friend need not give a name, and one called You would reverse every result."""
    return otherwise if name.lower() in ("", "you") else name


def solver_failure(cause: str) -> str:
    return msg("The solver stopped working: {cause}.", cause=cause)


def challenge_letter(moves: int, hints: int, *, is_on_the_board: bool, is_reply: bool) -> Letter:
    """A player who gave up has no moves."""
    title = msg("Send your result back") if is_reply else msg("Challenge a friend")
    remarks = [] if is_on_the_board else [msg("Your first result on this puzzle stands.")]
    if not moves:
        return Letter(title, msg("I gave this one up."), sentences(*remarks))
    if not is_reply:
        remarks.append(msg("Your friend sees your route only after winning or giving up."))
    if hints:
        remarks.append(msg("A win with no hints beats any win with them."))
    if hints > 3:
        remarks.append(msg("Seeing a route before your win counts as four hints."))
    dare = "" if is_reply else msg("Can you?")
    return Letter(title, sentences(claim(moves, hints), dare), sentences(*remarks))


def bare_moves(count: int) -> str:
    """The field for a number of moves, where English leaves out the noun: "Ana took 7"."""
    # Translators: This number of moves is the {moves} in "{name} took {moves}" and the like.
    return plural("{count}", "{count}", count)


def claim(moves: int, hints: int) -> str:
    if not hints:
        return plural("I did it in {count}.", "I did it in {count}.", moves)
    return plural(
        "I did it in {moves}, with {count} hint.",
        "I did it in {moves}, with {count} hints.",
        hints,
        moves=bare_moves(moves),
    )


def grade_name(index: int) -> str:
    name, lengths, _ = GRADES[index]
    if index == len(GRADES) - 1:
        return msg("{grade}: {least} or more moves", grade=name, least=lengths[0])
    return msg("{grade}: {least}–{most} moves", grade=name, least=lengths[0], most=lengths[-1])


def left_out(parts: list[str]) -> str:
    if not parts:
        return ""
    return msg("This format has no place for the {parts}.", parts=listed(parts, "or"))
