"""Which of a party's screens an address opens. That depends on the time."""

from engine.addresses import Address
from engine.ricochet.formats import party_link
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.schedule import Phase
from web.ricochet.party.lobby import LobbyScreen
from web.ricochet.party.review import ReviewScreen
from web.ricochet.party.set_up import SetUpScreen
from web.ricochet.party.standings import StandingsScreen
from web.ricochet.party.store import PartyStore
from web.ricochet.party.timed_round import TimedRoundScreen
from web.ricochet.party.untimed_round import UntimedRoundScreen
from web.shell.context import Context
from web.shell.screen import Screen


def open_screen(context: Context, address: Address) -> Screen | Address:
    if not address.argument:
        return SetUpScreen(context, address)
    linked, index = party_link.at(address.argument)
    store, stage = PartyStore(context, linked), linked.stage_at(context.host.now())
    store.take_in_link()
    if stage is None:
        if index is not None:
            return UntimedRoundScreen(context, store, index)
        if store.has_results:
            return StandingsScreen(context, store, stage)
        return LobbyScreen(context, store, stage)
    if stage.phase is Phase.OVER:
        if index is not None:
            return ReviewScreen(context, store, stage, index)
        return StandingsScreen(context, store, stage)
    if index is not None:
        return InParty(linked).address  # No round can be opened out of its turn.
    if stage.phase is Phase.PLAYING:
        return TimedRoundScreen(context, store, stage)
    if stage.phase is Phase.BREAK:
        return ReviewScreen(context, store, stage, stage.round)
    return LobbyScreen(context, store, stage)
