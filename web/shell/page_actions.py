"""The actions that mean the same on every screen."""

from engine.addresses import Address
from engine.grid import Direction
from engine.saves import backup
from web.shell.actions import Action, Dialog, FollowUp, Go
from web.shell.context import Context
from web.shell.language import LANGUAGE
from web.shell.modes import mode_at
from web.shell.places import Places
from web.shell.router import Router
from web.shell.settings import MUTE, PAGE_SWITCHES


class PageActions:
    def __init__(self, context: Context, router: Router) -> None:
        self._context, self._router = context, router

    def do_open_dialog(self, name: str) -> Dialog:
        return Dialog(name)

    def do_dismiss(self) -> None:
        self._context.foreground.dialog = None

    def do_toggle(self, key: str) -> Dialog | None:
        switch = next(s for s in (*PAGE_SWITCHES, *self._router.screen.switches) if s.key == key)
        self._context.settings[switch] = not self._context.settings[switch]
        # Nothing else on the screen shows that the sound is off, so the menu stays.
        return Dialog("more") if switch is MUTE else None

    def do_choose_language(self, code: str) -> None:
        self._context.settings[LANGUAGE] = code

    def do_press_direction(self, word: str) -> Action:
        return Action("steer", Direction[word.upper()])

    def do_try_again(self) -> None:
        for service in self._context.services:
            service.try_again()

    def do_export_saves(self, with_classes: bool) -> None:
        saves = self._context.saves
        saved = saves.everything(), saves.kept_aside()
        if not with_classes:
            saved = backup.without_classes(*saved)
        self._context.host.download(backup.FILE_NAME, backup.write(*saved))

    def do_resume(self, route: str, then: FollowUp) -> Go:
        """Goes to a mode as its tab would, and so to where the player left it."""
        return Go(self._context.kept(Places).last_at(mode_at(Address(route))), then)

    def do_go_beneath(self, route: str) -> Go:
        """Leaves a passing screen. After a reload nothing is beneath it, so `route` is resumed."""
        beneath = self._router.beneath
        return Go(beneath) if beneath else self.do_resume(route, None)
