"""Opening a chat that holds links to a party."""

from engine.addresses import Address
from engine.ricochet.formats import party_link
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.chats import Chat
from web.ricochet.party import standings_words
from web.ricochet.party.store import PartyStore
from web.shell.actions import Go, Say
from web.shell.context import Context


def open_chat(context: Context, chat: Chat, in_view: Address) -> Go:
    """Gathers the chat's results into one address. Opening that saves them, as with any link."""
    is_at_party = in_view.route == party_link.ROUTE and in_view.argument
    party = chat.party(party_link.at(in_view.argument).party if is_at_party else None)
    is_one_link = len(chat.links) == 1 and not chat.refusals
    address = chat.links[0].address if is_one_link else InParty(party).address
    if is_one_link and not party.players:
        return Go(address)
    known = PartyStore(context, party).everyone.players
    plays_known = {player.id: player.plays for player in known}
    table = party.merged(known).with_each_player_once()
    merged = (player for player in table.players if player.has_played)
    news = sum(player.plays != plays_known.get(player.id) for player in merged)
    report = standings_words.chat_read(news, chat.refusals, chat.links_to_others(party))
    return Go(address, Say(report, is_complaint=bool(chat.refusals)))
