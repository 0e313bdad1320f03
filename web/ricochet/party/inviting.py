"""The dialog with a party's link, and its QR code."""

from datetime import UTC, datetime, timezone
from typing import NamedTuple

from engine.messages import said
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.parties import Party
from web.ricochet.party import words
from web.ricochet.puzzle.sending import link_or_code
from web.shell.actions import Copy, Dialog, Send
from web.shell.context import Context
from web.shell.host import Host
from web.shell.words import CODE_ONLY, COPIED


class InviteView(NamedTuple):
    link: str
    text: str
    remark: str


class InviteDialog(Dialog):
    def __init__(self, context: Context, party: Party) -> None:
        link = link_or_code(context, InParty(party).address)
        start = _with_zone(context.host, party.schedule.start) if party.schedule else None
        invitation = words.invitation(party, start, is_code=not context.host.home)
        self._text = f"{said(invitation, context.locale)}\n{link}"
        remark = words.SCAN_OR_SEND if context.host.home else CODE_ONLY
        super().__init__("invite", InviteView(link, self._text, remark))

    def do_copy(self) -> Copy:
        return Copy(self._text, COPIED)

    def do_send(self) -> Send:
        return Send(self._text, COPIED)


def _with_zone(host: Host, moment: int) -> datetime:
    local = host.local_time(moment)
    offset = local.replace(tzinfo=UTC) - datetime.fromtimestamp(moment, UTC)
    return local.replace(tzinfo=timezone(offset))
