"""The whole page as one object. An action changes the state, and what is shown follows from it."""

from functools import partial
from typing import Any

from engine.addresses import Address, Mode
from engine.errors import InputError, located
from web.app import page_view
from web.app.core import actions, controls
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Go, Press, Say, ShowDialog
from web.app.core.context import Context, Overlay, UnconfirmedError
from web.app.core.host import Host
from web.app.core.router import Arrival, Router
from web.app.core.view import Status
from web.app.modes import Modes
from web.app.parts import cursor
from web.words import page as words

MENUS = (Dialog.MODES, Dialog.MORE)  # any action closes them
WITH_STATE = (Dialog.SHARE, Dialog.MAZES, Dialog.GAMES)


class FollowLink(DataAction):
    address: str


class ReportUncopied(DataAction):
    text: str


class App:
    def __init__(self, host: Host, address: str) -> None:
        self.context = Context(host)
        self._modes = Modes(self.context)
        self.router = Router(self.context, self._modes.open)
        self._status_beneath: Status | None = None  # the screen's own, when the notice was made
        if address.strip("#/"):
            self.navigate(address, Arrival.REVISIT)
        elif not self.act(Go(self.router.last_in(Mode.CLASSIC))):
            self.act(Press.DISMISS)  # no link was used, so there is nothing to explain

    def navigate(self, address: str, arrival: Arrival) -> None:
        """The browser's address has changed."""
        router = self.router
        if arrival is Arrival.NEW_ENTRY or address != router.in_browser or router.awaited:
            router.arrival, router.awaited = arrival, None
            self.act(FollowLink(address))

    def use(self, name: str, given: object = "") -> bool:
        """A control has been used."""
        try:
            action = controls.action_for(name, given)
        except InputError as error:
            return not self.act(Say(words.sentence(str(error)), is_complaint=True))
        return self.act(action)

    def key(self, key: str) -> bool:
        """False if the key means nothing here, and so is the browser's to handle."""
        overlay = self.context.overlay
        if overlay.dialog or overlay.question:
            return False
        keys: dict[Any, Action] = {**controls.EXPLORING, **self.router.screen.keys}
        if overlay.cursor is not None:
            keys |= controls.AT_CURSOR
        if key in keys:
            self.act(keys[key])
        return key in keys

    def act(self, action: Action) -> bool:
        """False if it was refused, or waits for the player's agreement."""
        context, old = self.context, self.context.overlay
        before = Overlay(None if old.dialog in MENUS else old.dialog, old.dialog_state, old.cursor)
        context.overlay = before._replace(is_confirmed=action is Press.CONFIRM)
        step: FollowUp = action
        if action is Press.CONFIRM or (action is Press.DISMISS and old.question):
            step = old.unconfirmed if action is Press.CONFIRM else None
        elif isinstance(action, actions.Tap):  # with a pointer
            context.overlay = context.overlay._replace(cursor=None)
        self._status_beneath = None
        try:
            while step:
                step = self._carry_out(step)
        except UnconfirmedError as error:
            context.overlay = before._replace(question=error.question, unconfirmed=step)
        except InputError as error:
            context.overlay = before._replace(notice=Say(words.sentence(str(error)), True))
        return step is None

    def show(self) -> tuple[page_view.PageView, float | None]:
        """Also the seconds until it should be called again, if it should."""
        context, screen, now = self.context, self.router.screen, self.context.host.now()
        context.solver.begin_showing()
        times = [*self._modes.tick(now), screen.tick(now)]
        display = screen.show()
        times.append(context.solver.end_showing())
        self.router.update_browser()
        if self._status_beneath not in (None, display.status) and not context.overlay.dialog:
            context.overlay = context.overlay._replace(notice=None)
        self._status_beneath = display.status
        wait = min((max(time - now, 0) for time in times if time is not None), default=None)
        return page_view.of(context, self.router, display), wait

    def _carry_out(self, action: Action) -> FollowUp:
        context, overlay = self.context, self.context.overlay
        match action:
            case Say():
                context.overlay = overlay._replace(notice=action)
            case ReportUncopied(text):
                context.overlay = overlay._replace(
                    dialog=Dialog.UNCOPIED, dialog_state=None, uncopied=text
                )
            case ShowDialog(dialog, state):
                context.overlay = overlay._replace(dialog=dialog, dialog_state=state)
            case Press.DISMISS:
                context.overlay = overlay._replace(dialog=None, dialog_state=None)
            case actions.Toggle(switch):
                context.settings.turn(switch, on=not context.settings.is_on(switch))
            case Press.RETRY_SOLVER:
                context.solver.try_again()
            case actions.Copy(text, receipt):
                context.host.copy(
                    text, lambda ok: self.act(Say(receipt) if ok else ReportUncopied(text))
                )
            case actions.OpenDialog(dialog) if dialog not in WITH_STATE:
                return ShowDialog(dialog)
            case _:
                return self._pass_on(action)
        return None

    def _pass_on(self, action: Action) -> FollowUp:
        context, screen = self.context, self.router.screen
        match action:
            case FollowLink(address):
                with located(words.BAD_LINK):
                    return self._go(Go(Address.read(address)))
            case Go():
                return self._go(action)
            case (
                actions.OpenDialog()
                | actions.OpenFiles()
                | actions.OpenText()
                | actions.ImportSaves()
                | Press.EXPORT_SAVES
            ):
                from web.app.dialogs import shared

                return shared.act(context, self.router, action)
            case actions.Explore() | Press.TAP_AT_CURSOR | Press.HIDE_CURSOR:
                square, follow_up = cursor.after(
                    action, context.overlay.cursor, screen.show().squares
                )
                context.overlay = context.overlay._replace(cursor=square)
                return follow_up
        if context.overlay.dialog_state:
            return context.overlay.dialog_state.act(action)
        context.overlay = context.overlay._replace(dialog=None)
        return screen.act(action)

    def _go(self, go: Go) -> FollowUp:
        self.context.overlay, self.router.awaited = Overlay(), None
        if go.address.mode.section is not Mode.LAB or self.context.host.has_lab():
            return self.router.go(go)
        self.router.awaited = go
        self.context.host.fetch_lab(partial(self._on_lab, go))
        return Say(words.LAB_IS_COMING)

    def _on_lab(self, go: Go, has_come: bool) -> None:
        if go is self.router.awaited:
            self.router.awaited = None
            self.act(go if has_come else Say(words.LAB_FAILED, is_complaint=True))
