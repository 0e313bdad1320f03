"""The words for a Ricochet board, its moves and the solver's help."""

from typing import NamedTuple

from engine.formats.text import counted
from engine.messages import listed
from engine.ricochet import text_game
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.learning import hints
from engine.ricochet.learning.review import Review
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from engine.ricochet.solver import Listing, Outcome, Routes, Verdict
from web.ricochet.idea_words import MISSED
from web.shell.games.words import MOST_STARS, NONE, fewest_possible, subtitle
from web.shell.screen import Status, TextScreen

PRICE_OF_A_HINT = "Another hint means one star."
INTRODUCTION = "Robots slide until something stops them."
BARRIER_RULE = "A diagonal barrier turns every robot but the one with its colour and number."
OWN_GAME = "Back in your own game"
LEFT_PREVIEW = f"{OWN_GAME}."
COMMAND_EXAMPLE = "Command: 2 r"
NO_SOLVER = "There is no answer, because the solver failed."
HIDDEN = ANY_ROBOT = "?"
SOLVER_CODE_FAILED = "its code failed"
MOST_MOVES_NAMED = 4
TOLD_FEWEST = "This format gives the daily’s fewest moves, so it counts as a hint."
PLAYED_ALONG = "That is a best route. The rest are up to you."
IDEA_USED = "the idea"
MARKED_SQUARE = "the marked square"
YOU = "You"
NO_HELP = "There are no hints against the clock."
NOT_NOW = "That does not apply to this game as it now stands."


class Letter(NamedTuple):
    title: str
    message: str  # It goes before the link.
    remark: str


def introduction(puzzle: Puzzle) -> str:
    return BARRIER_RULE if puzzle.board.barriers else INTRODUCTION


def caption(puzzle: Puzzle) -> str:
    """It follows a picture of the robot, and a picture of the target follows it."""
    target, name = puzzle.board.target_on(puzzle.goal.square), "the star"
    if target:
        name = "the target" if target.symbol is None else f"the {target.symbol.name.lower()}"
    return f"Any robot to {name}" if puzzle.goal.robot is None else f"to {name}"


def rule(puzzle: Puzzle) -> str:
    return "Turn rule on" if puzzle.turn_rule else ""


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
    count = len(puzzle.robots)
    return f"1–{count} pick a robot · arrows slide it" if count > 1 else "Arrows slide"


def text_screen(game: RicochetGame, *, all_letters: bool) -> TextScreen:
    last_line = game.result if game.solved else text_game.prompt(game)
    below = "\n".join([*text_game.barrier_key(game.puzzle.board), last_line])
    board = text_game.task_and_board(game, all_letters=all_letters)
    return TextScreen(board, below, has_letters=True)


def chip_label(count: int, move: Move) -> str:
    return f"Move {count}: robot {move.robot + 1} {move.direction.word}"


def scorer(robot: Robot | None) -> str:
    return "Any robot" if robot is None else f"Robot {robot + 1} ({COLOURS[robot]})"


def selected(game: RicochetGame, robot: Robot) -> str:
    place = game.puzzle.board.grid.name(game.position.robots[robot])
    return f"Robot {robot + 1}, {COLOURS[robot]}, is on {place}."


def where(game: RicochetGame, robot: Robot) -> str:
    landings = text_game.landings_report(game.puzzle, game.position, robot)
    return f"{landings} The goal is on {game.puzzle.board.grid.name(game.puzzle.goal.square)}."


def no_such_robot(robot: Robot) -> str:
    return f"There is no robot {robot + 1} on this board."


def unfinished(outcome: Outcome | None, at_least: int, has_failed: bool) -> str:
    """Stands in for the fewest moves while no route is known."""
    if outcome is None and has_failed:
        return "?"
    if outcome is None:
        return f"{at_least}+" if at_least else "…"
    return NONE if outcome.verdict is Verdict.IMPOSSIBLE else f"{outcome.at_least}+"


def route_hinted(length: int) -> str:
    return f"A best route from here, in {counted(length, 'move')}. Press Done to play it."


def no_hint_yet(at_least: int, *, has_failed: bool) -> str:
    bound = f": at least {counted(at_least, 'move')}" if at_least else ""
    return NO_SOLVER if has_failed else f"Thinking{bound}."


def span(lengths: range) -> str:
    return f"{lengths[0]}–{lengths[-1]}"


def range_told(lengths: range) -> str:
    return f"It can be done in {lengths[0]} to {lengths[-1]} moves. Asking counts as a hint."


def fewest_told(fewest: int | None) -> str:
    figure = f"It can be done in {counted(fewest, 'move')}. " if fewest else ""
    return f"{figure}With the range, that is one hint."


def verdict(game: RicochetGame, fewest: int | None, review: Review | None) -> str:
    if fewest is None:
        return ""
    if len(game.moves) <= fewest:
        return "Nobody could do better."
    if review is None:
        return f"The best is {fewest}."
    where = f"The best is {fewest}; you left a shortest route at move {review.slip}."
    return f"{where} {_missed(review)}"


def verdict_seen(game: RicochetGame, fewest: int | None, review: Review | None) -> str:
    """The card's figures and its buttons say the rest."""
    return _missed(review) if review else verdict(game, fewest, None)


def _missed(review: Review) -> str:
    if review.first_new is None:
        if len(review.needless) > MOST_MOVES_NAMED:
            return f"You found a best route, but {len(review.needless)} moves were not needed."
        numbers = listed([str(number) for number in review.needless])
        return (
            f"Moves {numbers} were not needed."
            if review.needless[1:]
            else f"Move {numbers} was not needed."
        )
    if review.missed:
        return MISSED[review.missed]
    move = hints.move_text(review.nearest[review.first_new])
    return f"You missed the best route’s move {review.first_new + 1}: {move}."


def retry(slip: int) -> str:
    return f"Retry from move {slip}"


def beside(friend: str | None) -> str:
    return "The nearest best route" if friend is None else _route_of(friend)


def left_preview(game: RicochetGame) -> str:
    return f"{LEFT_PREVIEW} {text_game.last_move_report(game)}"


def replay_step(game: RicochetGame, friend: str | None) -> str:
    total = len(game.moves + game.undone)
    if not game.moves:
        whose = "A best route from here" if friend is None else _route_of(friend)
        return f"{whose}: {hints.route_text(game.undone)}."
    whose = "Best route" if friend is None else _route_of(friend)
    return f"{whose}, {len(game.moves)} of {total}. {text_game.last_move_report(game)}"


def replay_seen(game: RicochetGame, friend: str | None) -> str:
    whose = "A best route" if friend is None else _route_of(friend)
    total = len(game.moves + game.undone)
    if not game.moves:
        return f"{whose}, in {counted(total, 'move')}."
    return f"{whose}: move {len(game.moves)} of {total}."


def route_place(index: int, found: Routes | None) -> str:
    if found is None:
        return "Listing…"
    more = "" if found.listing is Listing.COMPLETE else "+"
    return f"{index + 1} of {len(found.routes)}{more}"


def listed_route(index: int, found: Routes | None) -> Status:
    if found is None:
        return Status("Looking for every shortest route.")
    route, count = found.routes[index], len(found.routes)
    is_complete = found.listing is Listing.COMPLETE
    which = "The only best route" if is_complete and count == 1 else f"Route {index + 1} of {count}"
    robots = counted(len({move.robot for move in route}), "robot")
    caveat = "" if is_complete else f"These are {hints.listing_text(count, found.listing)}. "
    about = f"{caveat}{which}, with {robots}"
    return Status(f"{about}: {hints.route_text(route)}.", seen=f"{about}.")


def _route_of(friend: str) -> str:
    if friend == YOU:
        return "Your route"
    return f"{friend_called(friend)}’s route"


def starred(name: str, count: int) -> str:
    return f"{name}: {count} of {MOST_STARS} stars"


def friend_called(name: str, otherwise: str = "Your friend") -> str:
    """A friend need not give a name, and one called You would reverse every result."""
    return otherwise if name.lower() in ("", "you") else name


def with_hints(count: int) -> str:
    return f", with {counted(count, 'hint')}" if count else ""


def solver_failure(cause: str) -> str:
    return f"The solver stopped working: {cause}."


def challenge_letter(moves: int, hints: int, *, is_on_the_board: bool, is_reply: bool) -> Letter:
    """A player who gave up has no moves."""
    title = "Send your result back" if is_reply else "Challenge a friend"
    remarks = [] if is_on_the_board else ["Your first result on this puzzle stands."]
    if not moves:
        return Letter(title, "I gave this one up.", " ".join(remarks))
    if not is_reply:
        remarks.append("Your friend sees your route only after winning or giving up.")
    if hints:
        remarks.append("A win with no hints beats any win with them.")
    if hints > 3:
        remarks.append("Seeing a route before your win counts as four hints.")
    claim = f"I did it in {moves}{with_hints(hints)}."
    return Letter(title, claim if is_reply else f"{claim} Can you?", " ".join(remarks))


def grade_name(index: int) -> str:
    name, lengths, _ = GRADES[index]
    span = f"{lengths[0]} or more" if index == len(GRADES) - 1 else f"{lengths[0]}–{lengths[-1]}"
    return f"{name}: {span} moves"


def left_out(parts: list[str]) -> str:
    return f"This format has no place for the {listed(parts, 'or')}." if parts else ""
