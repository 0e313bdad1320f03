"""What the screens at a party's own address have in common."""

from engine.addresses import Address
from engine.ricochet.formats import party_link
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.schedule import Stage
from web.ricochet.party import words
from web.ricochet.party.alarm import Alarm
from web.ricochet.party.inviting import InviteDialog
from web.ricochet.party.store import PartyStore
from web.ricochet.screen import RicochetScreen
from web.shell.actions import Dialog, Go
from web.shell.clock_check import ClockCheck
from web.shell.context import Context


class PartyScreen(RicochetScreen):
    """It lasts for one stage of the party. The same address then opens the next stage's screen."""

    def __init__(self, context: Context, store: PartyStore, stage: Stage | None) -> None:
        super().__init__(context, InParty(store.linked).address)
        self.store, self.party, self.stage = store, store.party, stage
        context.kept(Alarm).cancel(self.party)  # Only the lobby sets it again.

    def stands_for(self, entry: Address) -> bool:
        """Each result's link leads to the one table, so Back need not go through them all."""
        if entry.route != party_link.ROUTE or not entry.argument or "/" in self.address.argument:
            return False
        party, index = party_link.at(entry.argument)
        return party.key == self.party.key and index is None

    def has_expired(self, now: float) -> bool:
        return self.party.stage_at(now) != self.stage

    def do_invite(self) -> Dialog:
        return InviteDialog(self.context, self.party)

    def do_delete_party(self) -> Go:
        self.context.confirm(words.DELETE_PARTY)
        self.store.forget()
        self.context.kept(Alarm).cancel(self.party)
        return Go(Address(party_link.ROUTE))

    def check_clock(self) -> None:
        """A screen's `tick` calls this, for as long as the time matters."""
        self.context.kept(ClockCheck).want()

    def clock_warning(self) -> str:
        return words.clock_warning(self.context.kept(ClockCheck).seconds_fast)
