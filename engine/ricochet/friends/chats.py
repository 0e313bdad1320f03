"""The links to parties in a message, or in a whole chat."""

from typing import NamedTuple

from engine.errors import InputError
from engine.formats import codes
from engine.ricochet.formats import friend_links, party_link
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.parties import Party


class Chat(NamedTuple):
    links: list[InParty]  # in the order of the chat
    refusals: list[str]  # There is a cause for each link that did not open.

    def party(self, in_view: Party | None) -> Party:
        """Returns one party with all of the chat's results for it.

        That is the party in view if the chat has a link to it, and otherwise the chat's last.
        """
        chosen = self.links[-1].party
        if in_view and any(each.party.key == in_view.key for each in self.links):
            chosen = in_view
        parties = (each.party for each in self.links if each.party.key == chosen.key)
        return chosen.between().merged(player for party in parties for player in party.players)

    def links_to_others(self, party: Party) -> int:
        return sum(each.party.key != party.key for each in self.links)


def read(text: str) -> Chat:
    """One link that is damaged, or has a false route, does not hold up the others."""
    chat = Chat([], [])
    for found in codes.find_all(text, party_link.LETTER):
        if not found.has_body_of(friend_links.SHORTEST_BODY):
            continue
        try:
            chat.links.append(party_link.at(friend_links.address_of(found).argument))
        except InputError as error:
            chat.refusals.append(str(error))
    return chat
