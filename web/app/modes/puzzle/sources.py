"""From an address to the source of its puzzle. Each is imported on its first use."""

from engine.addresses import Address, Mode
from engine.game import Game
from engine.ricochet.formats import link
from engine.ricochet.puzzles.library import parse_day
from web.app.core.context import Context
from web.app.modes.puzzle.classic import Classic
from web.app.modes.puzzle.source import Source
from web.app.parts.dailies import Dailies


def source_at(context: Context, address: Address) -> Source:
    mode, argument, _ = address
    if mode is Mode.LEARN:
        from web.app.modes.puzzle.learn import Learn

        return Learn(context, argument)
    if mode is Mode.FRIEND:
        return _from_friend(context, argument)
    if mode is Mode.DAILY:
        from web.app.modes.puzzle.daily import Daily

        return Daily(context, parse_day(argument) if argument else context.host.today())
    game = link.read_code(argument) if argument else Game.begin(context.library.classic())
    # A daily's code opens the daily, since both would play the one saved game.
    if not game.moves and (day := Dailies(context).day_of(game.puzzle)):
        return source_at(context, Address(Mode.DAILY, str(day)))
    if mode is Mode.ENDLESS:
        from web.app.modes.puzzle.endless import Endless

        return Endless(context, argument)
    return Classic(context, game)


def _from_friend(context: Context, argument: str) -> Source:
    from engine.ricochet.formats import friend_links
    from web.app.modes.puzzle.challenge import Challenged
    from web.app.modes.puzzle.in_match import MatchPuzzle

    sent = friend_links.at(argument)
    if isinstance(sent, friend_links.InMatch):
        return MatchPuzzle(context, sent.match, sent.puzzle or 0)
    return Challenged(context, sent)
