"""Giving an assignment to its students. Neither its link nor its file holds a hidden maze."""

from engine.addresses import Address
from engine.errors import InputError
from engine.formats.text import file_name
from engine.lab.grading import assignment
from engine.lab.grading.assignment import Assignment
from web.lab import words as run_words
from web.lab.stores.assignments import ROUTE, AssignmentStore, address_of
from web.lab.teach.grades import export_words
from web.lab.teach.grades.view import SharingView
from web.shell.actions import Copy, Dialog, Say, Send
from web.shell.context import Context


class Sharing:
    def __init__(self, context: Context, key: str) -> None:
        self._host, self._assignments, self._key = context.host, context.kept(AssignmentStore), key

    def do_show_sharing(self) -> Dialog:
        given = self._assignment()
        address = address_of(given)
        has_link = address.argument != given.key
        can_send = has_link and self._host.has_share_sheet
        return Dialog("sharing", SharingView(given.title, has_link, can_send, address))

    def do_copy(self) -> Copy:
        code = assignment.write_code(self._assignment())
        if home := self._host.home:
            return Copy(f"{home}{Address(ROUTE, code)}", export_words.LINK_COPIED)
        return Copy(code, export_words.CODE_COPIED)

    def do_send_link(self) -> Send:
        return Send(*self.do_copy())

    def do_save_assignment(self) -> Say:
        given = self._assignment()
        self._host.download(name := file_name(given.title, "json"), assignment.write(given))
        return Say(export_words.saved(name))

    def _assignment(self) -> Assignment:
        """Another tab may have corrected it or deleted it."""
        if given := self._assignments.all().get(self._key):
            return given
        raise InputError(run_words.NO_SUCH_ASSIGNMENT)
