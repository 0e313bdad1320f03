"""Calling back a player who has left a party's lobby for another screen."""

from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.parties import Party
from engine.ricochet.friends.schedule import Schedule
from web.ricochet.party import words
from web.shell.context import Call, Context, Service

SECONDS_OF_NOTICE = 15


class Alarm(Service):
    """Get it by `context.kept(Alarm)`. It rings until the first round ends."""

    def __init__(self, context: Context) -> None:
        self._parties: dict[Party, Schedule] = {}
        self._in_view: Party | None = None
        context.services.append(self)

    def set_for(self, party: Party, schedule: Schedule) -> None:
        """The lobby calls this in each tick, which keeps the alarm quiet while it is in view."""
        self._parties[party], self._in_view = schedule, party

    def cancel(self, party: Party) -> None:
        self._parties.pop(party, None)

    def tick(self, now: float) -> float | None:
        in_view, self._in_view, self.call = self._in_view, None, None
        changes = []
        for party, schedule in self._parties.items():
            rings, stops = (
                schedule.start - SECONDS_OF_NOTICE,
                schedule.start + schedule.round_seconds,
            )
            if rings <= now < stops and party != in_view:
                self.call = Call(words.STARTING, words.JOIN, InParty(party).address)
            changes += [time for time in (rings, stops) if time > now]
        return min(changes, default=None)
