"""The list of saved parties. It reads one outline for each, so a long list is quick to show."""

from functools import cache

from engine.addresses import Address
from engine.ricochet.formats import party_link
from engine.ricochet.formats.party_outline import Outline
from engine.ricochet.friends import saved_parties
from engine.ricochet.friends.schedule import Phase
from engine.saves.formats import Section
from web.ricochet.players import words
from web.shell.context import Context
from web.shell.screen import Item


class PartyList:
    """Get it by `context.kept(PartyList)`, so that each code is read once in a visit."""

    def __init__(self, context: Context) -> None:
        self._saves, self._host, self._read = context.saves, context.host, cache(_read)

    def rows(self, most: int | None = None) -> list[Item]:
        """Returns a row for each party, the latest first. One that awaits the player is current."""
        rows = []
        saved = self._saves.summary(Section.MATCHES, saved_parties.player_keys)
        for party_key, keys in list(saved.items())[:most]:
            own_key = saved_parties.player_key(
                party_key, self._saves.get(Section.MATCHES, party_key)
            )
            key = own_key if own_key in keys else keys[0]
            if outline := self._saves.load(Section.MATCHES, key, self._read):
                address = Address(party_link.ROUTE, self._saves.get(Section.MATCHES, key))
                others = sum(each != own_key for each in keys)
                rows.append(self._row(outline, address, others, is_own=key == own_key))
        return rows

    def _row(self, party: Outline, address: Address, others: int, *, is_own: bool) -> Item:
        rounds, schedule = len(party.puzzles), party.schedule
        title = words.party_name(party.grade, rounds)
        if schedule is None:
            played = rounds - len(party.players[0].unplayed) if is_own else 0
            detail = words.untimed_progress(played, rounds, others)
            return Item(title, address, detail, icon="hourglass", current=played < rounds)
        phase = schedule.stage_at(self._host.now(), rounds).phase
        start, today = self._host.local_time(schedule.start), self._host.today()
        detail = words.timed_progress(phase, start, today, others)
        return Item(title, address, detail, icon="timer", current=phase is not Phase.OVER)


def _read(code: str) -> Outline:
    outline = party_link.read_outline(code)
    saved_parties.check_one(outline.players)
    return outline
