"""The table game. Any player may be called You, so a name is followed only by the past tense."""

from engine.ricochet import text_game
from engine.ricochet.table import CHIPS_TO_WIN, Phase, Table
from engine.ricochet.table_game import Strength
from engine.text import counted, listed
from web.words import playing
from web.words.page import Question

HEADING = "The table game"
WELCOME = "Everyone plans in their head and bids. The lowest bid must show the route."
LONE_PLAYER, NO_COMPUTER = "You", "None"
NO_GAME = "Start a new game first."
NO_HINTS = "There are no hints at the table."
COMPUTER_IS_STUCK = "The computer cannot play, because the solver failed."
NO_BID = "–"


def new_game(table: Table) -> Question:
    text = f"The game on the table is in round {table.round}. It cannot be brought back."
    return Question("End this game?", text, "End it and start")


def computer_name(strength: Strength) -> str:
    return f"{strength.name} computer"


def subtitle(table: Table) -> str:
    enough = CHIPS_TO_WIN.get(len(table.players))
    aim = f"first to {enough}" if enough else f"{counted(len(table.pile), 'chip')} to come"
    rule = "turn rule" if table.attempt.puzzle.turn_rule else ""
    return playing.subtitle(f"Round {table.round}", aim, rule)


def figures(table: Table, now: float) -> list[tuple[str, str]]:
    """Each with its label."""
    if seconds := table.seconds_left(now):
        return [(str(seconds), playing.noun_for(seconds, "second"))]
    if table.phase is Phase.SHOWING:
        promised = table.bids[0].moves
        return [(f"{len(table.attempt.moves)} of {promised}", playing.moves_label(promised))]
    return []


def failed(table: Table, *, has_given_up: bool = False) -> str:
    news = "That bid is given up." if has_given_up else "The bid is used up."
    return f"{news} {state_of_play(table)}"


def too_late(table: Table) -> str:
    return f"No more moves count. {state_of_play(table)}"


def chips(table: Table, player: int) -> str:
    return counted(table.scores[player], "chip")


def seat_label(table: Table, player: int) -> str:
    return (
        f"{table.players[player]}: bid {table.bid_of(player) or 'nothing'}, {chips(table, player)}"
    )


def state_of_play(table: Table) -> str:
    names = table.players
    if table.phase is Phase.BIDDING and table.bids:
        return f"{names[table.bids[-1].player]} bid {table.bids[-1].moves}. Anyone may still bid."
    if table.phase is Phase.BIDDING:
        clock = (
            "Bid before the time runs out." if table.is_solo else "The first bid starts the timer."
        )
        return f"Press your name, then your number of moves. {clock}"
    if table.phase is Phase.SHOWING and table.attempt.moves:
        return text_game.last_move_report(table.attempt)
    if table.phase is Phase.SHOWING:
        player, moves = table.bids[0]
        return f"{names[player]} bid {counted(moves, 'move')}, and must now show the route."
    if table.phase is Phase.SCORED:
        return f"{'Nobody' if table.taker is None else names[table.taker]} won the chip."
    leaders = listed([names[player] for player in table.leaders])
    outcome = "tied" if len(table.leaders) > 1 else "finished" if table.is_solo else "won"
    return f"Game over: {leaders} {outcome} with {counted(max(table.scores), 'chip')}."
