"""The table game. Any player may be called You, so a name is followed only by the past tense."""

from types import MappingProxyType

from engine.formats.text import counted
from engine.messages import listed
from engine.ricochet import text_game
from engine.ricochet.table.computer import Strength
from engine.ricochet.table.game import Stage, TableGame
from engine.ricochet.table.rounds import CHIPS_TO_WIN, LONGEST_NAME, Phase, Round, Table, TieRule
from web.ricochet.words import clock_time
from web.shell.games import words as playing
from web.shell.words import Question

HEADING, GAME_OVER = "The table game", "Game over"
WELCOME = "Everyone plans in their head and bids. The lowest bid must show the route."
LONE_PLAYER, NO_COMPUTER = "You", "None"
NO_GAME = "Start a new game first."
NO_HINTS = "There are no hints at the table."
NAME_FIRST = "Whose bid is that? Give the name first."
COMPUTER_IS_STUCK = "The computer cannot play, because the solver failed."
TYPE_A_NAME = "Type a name first."
BID, NO_BID, CHOOSING = "Bid", "–", "?"
TIE_RULES = MappingProxyType(
    {TieRule.FEWER_CHIPS: "Fewer chips first", TieRule.EARLIER_BID: "Earlier bid first"}
)
KEYS = MappingProxyType(
    {
        Stage.BIDDING: "In Text view, a bid can be typed as a command",
        Stage.CALLED: "Enter begins",
        Stage.SCORED: "Enter goes on",
        Stage.OVER: "Enter goes on",
    }
)
MOST_NAMED = 3


def new_game(table: Table) -> Question:
    text = f"The game on the table is in round {table.round}. It cannot be brought back."
    return Question("End this game?", text, "End it and start")


def end_game(table: Table) -> Question:
    text = f"It is in round {table.round}. The chips won so far decide the result."
    return Question("End this game?", text, "End it")


def computer_name(strength: Strength) -> str:
    return f"{strength.name} computer"


def duration(seconds: int) -> str:
    return f"{seconds} s" if seconds % 60 else f"{seconds // 60} min"


def sees(strength: Strength) -> str:
    return f"{strength.longest} moves"


def start(players: int) -> str:
    return "Play alone" if players == 1 else "Start"


def remove(name: str) -> str:
    return f"Remove {name}"


def seated(players: tuple[str, ...]) -> str:
    return f"At the table: {listed(players)}."


def subtitle(table: Table) -> str:
    enough = CHIPS_TO_WIN.get(len(table.players))
    aim = f"first to {enough}" if enough else f"{counted(len(table.pile), 'chip')} to come"
    rule = "turn rule" if table.attempt.puzzle.turn_rule else ""
    return playing.subtitle(f"Round {table.round}", aim, rule)


def settings(*, turn_rule: bool, barriers: bool) -> str:
    """Names the settings that the fewest moves depend on."""
    rule = f"Turn rule {'on' if turn_rule else 'off'}"
    return playing.subtitle(rule, "barriers" if barriers else "")


def rules_of(table: Table) -> str:
    puzzle = table.attempt.puzzle
    return settings(turn_rule=puzzle.turn_rule, barriers=bool(puzzle.board.barriers))


def figures(game: TableGame, now: float) -> list[tuple[str, str]]:
    """Each figure comes with its label."""
    table = game.table
    if game.stage is Stage.BIDDING:
        figure = clock_time(table.seconds_left(now) or table.timer_seconds)
        return [(figure, "left" if table.deadline else "timer")]
    if table.phase is Phase.SHOWING:
        promised = table.bids[0].moves
        return [(f"{len(table.attempt.moves)} of {promised}", playing.moves_label(promised))]
    return []


def bid_example(table: Table) -> str:
    return f"Command: {table.players[0]} 7"


def choose_number(table: Table, player: int) -> str:
    standing = table.bid_of(player)
    return f"{table.players[player]}: how many moves{f', below {standing}' if standing else ''}?"


def begin(table: Table) -> str:
    return f"Begin: {table.players[table.bids[0].player]}"


def too_late(game: TableGame) -> str:
    return f"That came too late. {announcement(game)}"


def no_more_moves(game: TableGame) -> str:
    return f"No more moves count. {_state_of_play(game)}"


def seat_label(table: Table, player: int) -> str:
    missed = (f"{bid.moves} and missed" for bid in table.failed if bid.player == player)
    bid = table.bid_of(player) or next(missed, "nothing")
    return f"{table.players[player]}: bid {bid}, {counted(table.scores[player], 'chip')}"


def taker(table: Table, player: int | None) -> str:
    return "Nobody" if player is None else table.players[player]


def rounds_bid(played: Round) -> str:
    if played.bid is None:
        return NO_BID
    if played.taker is None:
        return f"{played.bid.moves}, missed"
    return str(played.bid.moves)


def rounds_note(table: Table) -> str:
    """Version 1 of the record kept no rounds."""
    first = table.history[0].number if table.history else table.round
    if first > 1:
        return "Rounds that were played in an earlier version of No Brakes are not listed."
    return "" if table.history else "No round was finished."


def result(table: Table) -> tuple[str, str]:
    """Returns a headline and the line under it. Only a short list of names fits a headline."""
    last_round = table.history[-1].number if table.history else table.round
    most, rounds = max(table.scores), counted(last_round, "round")
    if not most:
        return GAME_OVER, "No chip was won."
    names = listed([table.players[player] for player in table.leaders])
    if len(table.leaders) > 1:
        who = names if len(names) <= LONGEST_NAME else counted(len(table.leaders), "player")
        return f"{who} tied", f"{counted(most, 'chip')} each in {rounds}"
    headline = f"{names} finished" if table.is_solo else f"{names} won"
    return headline, f"{counted(most, 'chip')} in {rounds}"


def call(game: TableGame) -> tuple[str, str]:
    """Like the two functions below, this returns a card's title and the line under it."""
    player, moves = game.table.bids[0]
    onward = "Watch its route." if game.is_computers_turn else "Now prove it."
    detail = f"Bid {counted(moves, 'move')}. {_news(game).strip() or onward}"
    return game.table.players[player], detail


def chip_won(table: Table) -> tuple[str, str]:
    moves = counted(len(table.attempt.moves), "move")
    return taker(table, table.taker), f"Won the chip in {moves}."


def chip_not_won(game: TableGame) -> tuple[str, str]:
    fate = "It is lost." if game.table.is_solo else "It goes back in the pile."
    return "Nobody won the chip", f"{_news(game)}{fate}"


def announcement(game: TableGame) -> str:
    return f"{_outcome(game.table)} {_state_of_play(game)}".strip()


def seen(game: TableGame) -> str | None:
    """Returns what a sighted player reads instead. Once bidding is over, a card says the most."""
    table = game.table
    if table.phase is Phase.BIDDING:
        return None
    if game.stage is not Stage.SHOWING:
        return ""
    if not table.attempt.moves:
        return "No move can be undone."
    return f"{counted(table.bids[0].moves - len(table.attempt.moves), 'move')} left."


def _outcome(table: Table) -> str:
    if table.phase is Phase.SCORED and table.attempt.solved:
        return playing.win(table.attempt)
    if table.phase is not Phase.OVER:
        return ""
    if not max(table.scores):
        return "No chip was won."
    names = [table.players[player] for player in table.leaders]
    leaders = listed(names) if len(names) <= MOST_NAMED else counted(len(names), "player")
    outcome = "finished" if table.is_solo else "won"
    if len(table.leaders) > 1:
        outcome = "tied"
    return f"{leaders} {outcome} with {counted(max(table.scores), 'chip')}."


def _state_of_play(game: TableGame) -> str:
    table = game.table
    match game.stage:
        case Stage.BIDDING:
            return _bidding(table)
        case Stage.CLOSING:
            return "Bidding is closed. The computer is finishing its thinking."
        case Stage.SHOWING | Stage.COMPUTER_SHOWING if table.attempt.moves:
            return text_game.last_move_report(table.attempt)
        case Stage.SHOWING:
            return f"{_called(table)}, and must now show the route."
        case Stage.CALLED:
            return f"{_news(game)}{_called(table)}, and may begin."
        case Stage.COMPUTER_SHOWING:
            return f"{_news(game)}{_called(table)}, and will show its route."
        case Stage.SCORED:
            news = "" if table.attempt.solved else _news(game)
            return f"{news}{taker(table, table.taker)} won the chip."
        case Stage.OVER if table.taker is None:
            return f"The game ended in round {table.round}."
        case Stage.OVER:
            return f"{playing.win(table.attempt)} {taker(table, table.taker)} won the last chip."


def _bidding(table: Table) -> str:
    if table.bids:
        player, moves = table.bids[-1]
        return f"{table.players[player]} bid {moves}. Anyone may still bid."
    clock = "Bid before the time runs out." if table.is_solo else "The first bid starts the timer."
    return f"Press your name, then your number of moves. {clock}"


def _called(table: Table) -> str:
    player, moves = table.bids[0]
    return f"{table.players[player]} bid {counted(moves, 'move')}"


def _news(game: TableGame) -> str:
    """Says what has just brought the turn here."""
    table = game.table
    if table.failed:
        player, moves = table.failed[-1]
        return f"{table.players[player]} missed a bid of {moves}. "
    is_silent = game.computer and not table.bid_of(len(game.humans))
    return "The computer saw no route. " if is_silent else ""
