"""The table game. Any player may be called You, so a name is followed only by the past tense.

A translation must likewise keep a name clear of any verb that would have to agree with it.
"""

from types import MappingProxyType

from engine.messages import listed, msg, msg_in, plural, sentence, sentences
from engine.ricochet import text_game
from engine.ricochet.table.computer import STRENGTHS, Strength
from engine.ricochet.table.game import Stage, TableGame
from engine.ricochet.table.names import COMPUTERS, LONE_PLAYER
from engine.ricochet.table.rounds import CHIPS_TO_WIN, LONGEST_NAME, Phase, Round, Table, TieRule
from web.ricochet.words import clock_time
from web.shell.games import words as playing
from web.shell.words import Question

HEADING, GAME_OVER = msg("The table game"), msg("Game over")
WELCOME = msg("Everyone plans in their head and bids. The lowest bid must show the route.")
NO_COMPUTER = msg_in("computer player", "None")
NO_GAME = msg("Start a new game first.")
NO_HINTS = msg("There are no hints at the table.")
NAME_FIRST = msg("Whose bid is that? Give the name first.")
COMPUTER_IS_STUCK = msg("The computer cannot play, because the solver failed.")
TYPE_A_NAME = msg("Type a name first.")
NOBODY_WON, NO_CHIP_WON = msg("Nobody won the chip"), msg("No chip was won.")
BID, NO_BID, CHOOSING = msg_in("verb", "Bid"), "–", "?"
TIE_RULES = MappingProxyType(
    {TieRule.FEWER_CHIPS: msg("Fewer chips first"), TieRule.EARLIER_BID: msg("Earlier bid first")}
)
KEYS = MappingProxyType(
    {
        Stage.BIDDING: msg("In Text view, a bid can be typed as a command"),
        Stage.CALLED: msg("Enter begins"),
        Stage.SCORED: msg("Enter goes on"),
        Stage.OVER: msg("Enter goes on"),
    }
)
MOST_NAMED = 3


def new_game(table: Table) -> Question:
    text = msg(
        "The game on the table is in round {number}. It cannot be brought back.", number=table.round
    )
    return Question(msg("End this game?"), text, msg("End it and start"))


def end_game(table: Table) -> Question:
    text = msg(
        "It is in round {number}. The chips won so far decide the result.", number=table.round
    )
    return Question(msg("End this game?"), text, msg("End it"))


def computer_name(strength: Strength) -> str:
    return COMPUTERS[STRENGTHS.index(strength)]


def duration(seconds: int) -> str:
    if seconds % 60:
        return msg("{seconds} s", seconds=seconds)
    return msg("{minutes} min", minutes=seconds // 60)


def sees(strength: Strength) -> str:
    return plural("{count} move", "{count} moves", strength.longest)


def start(players: int) -> str:
    return msg("Play alone") if players == 1 else msg("Start")


def remove(name: str) -> str:
    return msg("Remove {name}", name=name)


def seated(players: tuple[str, ...]) -> str:
    return msg("At the table: {names}.", names=listed(players))


def subtitle(table: Table) -> str:
    if enough := CHIPS_TO_WIN.get(len(table.players)):
        aim = msg("first to {chips}", chips=enough)
    else:
        aim = plural("{count} chip to come", "{count} chips to come", len(table.pile))
    rule = msg("turn rule") if table.attempt.puzzle.turn_rule else ""
    return playing.subtitle(msg("Round {number}", number=table.round), aim, rule)


def settings(*, turn_rule: bool, barriers: bool) -> str:
    """Names the settings that the fewest moves depend on."""
    rule = msg("Turn rule on") if turn_rule else msg("Turn rule off")
    return playing.subtitle(rule, msg("barriers") if barriers else "")


def rules_of(table: Table) -> str:
    puzzle = table.attempt.puzzle
    return settings(turn_rule=puzzle.turn_rule, barriers=bool(puzzle.board.barriers))


def figures(game: TableGame, now: float) -> list[tuple[str, str]]:
    """Each figure comes with its label."""
    table = game.table
    if game.stage is Stage.BIDDING:
        figure = clock_time(table.seconds_left(now) or table.timer_seconds)
        return [(figure, msg_in("time remaining", "left") if table.deadline else msg("timer"))]
    if table.phase is Phase.SHOWING:
        promised = table.bids[0].moves
        used = msg("{number} of {total}", number=len(table.attempt.moves), total=promised)
        return [(used, playing.moves_label(promised))]
    return []


def bid_example(table: Table) -> str:
    """A lone player's name is shown in their language, so the example does without it."""
    name = table.players[0]
    example = "7" if name == LONE_PLAYER else f"{name} 7"
    return msg("Command: {example}", example=example)


def choose_number(table: Table, player: int) -> str:
    name = table.name_of(player)
    if standing := table.bid_of(player):
        return msg("{name}: how many moves, below {bid}?", name=name, bid=standing)
    return msg("{name}: how many moves?", name=name)


def begin(table: Table) -> str:
    return msg("Begin: {name}", name=table.name_of(table.bids[0].player))


def too_late(game: TableGame) -> str:
    return sentences(msg("That came too late."), announcement(game))


def no_more_moves(game: TableGame) -> str:
    return sentences(msg("No more moves count."), _state_of_play(game))


def seat_label(table: Table, player: int) -> str:
    name, chips = table.name_of(player), _chips(table.scores[player])
    if bid := table.bid_of(player):
        return msg("{name}: bid {bid}, {chips}", name=name, bid=bid, chips=chips)
    if missed := dict(table.failed).get(player):
        return msg("{name}: bid {bid} and missed, {chips}", name=name, bid=missed, chips=chips)
    return msg("{name}: bid nothing, {chips}", name=name, chips=chips)


def taker(table: Table, player: int | None) -> str:
    return msg("Nobody") if player is None else table.name_of(player)


def rounds_bid(played: Round) -> str:
    if played.bid is None:
        return NO_BID
    if played.taker is None:
        return msg("{bid}, missed", bid=played.bid.moves)
    return str(played.bid.moves)


def rounds_note(table: Table) -> str:
    """Version 1 of the record kept no rounds."""
    first = table.history[0].number if table.history else table.round
    if first > 1:
        return msg("Rounds that were played in an earlier version of No Brakes are not listed.")
    return "" if table.history else msg("No round was finished.")


def result(table: Table) -> tuple[str, str]:
    """Returns a headline and the line under it. Only a short list of names fits a headline."""
    if not (most := max(table.scores)):
        return GAME_OVER, NO_CHIP_WON
    rounds = table.history[-1].number if table.history else table.round
    names, chips = listed(map(table.name_of, table.leaders)), _chips(most)
    if len(table.leaders) > 1:
        who = names if len(names) <= LONGEST_NAME else _players(len(table.leaders))
        each = plural(
            "{chips} each in {count} round", "{chips} each in {count} rounds", rounds, chips=chips
        )
        return msg("{names} tied", names=who), each
    tally = plural("{chips} in {count} round", "{chips} in {count} rounds", rounds, chips=chips)
    if table.is_solo:
        return msg("{name} finished", name=names), tally
    return msg("{name} won", name=names), tally


def call(game: TableGame) -> tuple[str, str]:
    """Like the two functions below, this returns a card's title and the line under it."""
    player, moves = game.table.bids[0]
    bid = plural("Bid {count} move.", "Bid {count} moves.", moves)
    onward = msg("Watch its route.") if game.is_computers_turn else msg("Now prove it.")
    return game.table.name_of(player), sentences(bid, _news(game) or onward)


def chip_won(table: Table) -> tuple[str, str]:
    moves = len(table.attempt.moves)
    detail = plural("Won the chip in {count} move.", "Won the chip in {count} moves.", moves)
    return taker(table, table.taker), detail


def chip_not_won(game: TableGame) -> tuple[str, str]:
    fate = msg("It is lost.") if game.table.is_solo else msg("It goes back in the pile.")
    return NOBODY_WON, sentences(_news(game), fate)


def announcement(game: TableGame) -> str:
    return sentences(_outcome(game.table), _state_of_play(game))


def seen(game: TableGame) -> str | None:
    """Returns what a sighted player reads instead. Once bidding is over, a card says the most."""
    table = game.table
    if table.phase is Phase.BIDDING:
        return None
    if game.stage is not Stage.SHOWING:
        return ""
    if not table.attempt.moves:
        return msg("No move can be undone.")
    left = table.bids[0].moves - len(table.attempt.moves)
    return plural("{count} move left.", "{count} moves left.", left)


def _chips(count: int) -> str:
    return plural("{count} chip", "{count} chips", count)


def _players(count: int) -> str:
    return plural("{count} player", "{count} players", count)


def _outcome(table: Table) -> str:
    if table.phase is Phase.SCORED and table.attempt.solved:
        return playing.win(table.attempt)
    if table.phase is not Phase.OVER:
        return ""
    if not (most := max(table.scores)):
        return NO_CHIP_WON
    names = [table.name_of(player) for player in table.leaders]
    if len(names) > 1:
        who = listed(names) if len(names) <= MOST_NAMED else _players(len(names))
        return plural(
            "{names} tied with {count} chip.", "{names} tied with {count} chips.", most, names=who
        )
    if table.is_solo:
        return plural(
            "{name} finished with {count} chip.",
            "{name} finished with {count} chips.",
            most,
            name=names[0],
        )
    return plural(
        "{name} won with {count} chip.", "{name} won with {count} chips.", most, name=names[0]
    )


def _state_of_play(game: TableGame) -> str:
    table = game.table
    match game.stage:
        case Stage.BIDDING:
            return _bidding(table)
        case Stage.CLOSING:
            return msg("Bidding is closed. The computer is finishing its thinking.")
        case Stage.SHOWING | Stage.COMPUTER_SHOWING if table.attempt.moves:
            return text_game.last_move_report(table.attempt)
        case Stage.SHOWING:
            return _called(game)
        case Stage.CALLED | Stage.COMPUTER_SHOWING:
            return sentences(_news(game), _called(game))
        case Stage.SCORED if table.taker is None:
            return sentences(_news(game), sentence(NOBODY_WON))
        case Stage.SCORED:
            return msg("{name} won the chip.", name=taker(table, table.taker))
        case Stage.OVER if table.taker is None:
            return msg("The game ended in round {number}.", number=table.round)
        case Stage.OVER:
            last_chip = msg("{name} won the last chip.", name=taker(table, table.taker))
            return sentences(playing.win(table.attempt), last_chip)


def _bidding(table: Table) -> str:
    if table.bids:
        player, moves = table.bids[-1]
        return msg("{name} bid {bid}. Anyone may still bid.", name=table.name_of(player), bid=moves)
    how = msg("Press your name, then your number of moves.")
    if table.is_solo:
        return sentences(how, msg("Bid before the time runs out."))
    return sentences(how, msg("The first bid starts the timer."))


def _called(game: TableGame) -> str:
    player, moves = game.table.bids[0]
    name = game.table.name_of(player)
    if game.stage is Stage.CALLED:
        return plural(
            "{name} bid {count} move, and may begin.",
            "{name} bid {count} moves, and may begin.",
            moves,
            name=name,
        )
    if game.stage is Stage.SHOWING:
        return plural(
            "{name} bid {count} move, and must now show the route.",
            "{name} bid {count} moves, and must now show the route.",
            moves,
            name=name,
        )
    return plural(
        "{name} bid {count} move, and will show its route.",
        "{name} bid {count} moves, and will show its route.",
        moves,
        name=name,
    )


def _news(game: TableGame) -> str:
    """Says what has just brought the turn here."""
    table = game.table
    if table.failed:
        player, moves = table.failed[-1]
        return msg("{name} missed a bid of {bid}.", name=table.name_of(player), bid=moves)
    is_silent = game.computer and not table.bid_of(len(game.humans))
    return msg("The computer saw no route.") if is_silent else ""
