"""The whole page as one object. An action changes the state, and what is shown follows from it."""

from dataclasses import replace
from typing import Any

from engine.addresses import Address, Mode
from engine.errors import InputError, located
from web.app import page_view
from web.app.core import actions, controls
from web.app.core.actions import Action, Dialog, FollowUp, Go, Press, Say, ShowDialog
from web.app.core.context import Context, Overlay, UnconfirmedError
from web.app.core.host import Host
from web.app.core.router import Arrival, Router
from web.app.core.view import Status
from web.app.modes import Modes
from web.app.parts import cursor
from web.words import page as words

MENUS = (Dialog.MODES, Dialog.MORE)  # any action closes them
WITH_CODE = (Dialog.OPEN, Dialog.SHARE, Dialog.MAZES, Dialog.GAMES)  # these wait for its import
FOR_DIALOGS = (actions.OpenDialog, actions.OpenFiles, actions.OpenText, actions.ImportSaves)


class FollowLink(actions.DataAction):
    address: str


class UseControl(actions.DataAction):
    name: str
    given: object  # a form's fields by name, or any other control's value


class App:
    def __init__(self, host: Host, address: str) -> None:
        self.context = Context(host)
        self._modes = Modes(self.context)
        self._router = Router(self.context, self._modes.open)
        self._status_beneath: Status | None = None  # the screen's own, when the notice was made
        if address.strip("#/"):
            self.act(FollowLink(address))
        elif not self.act(Go(self._router.last_in(Mode.CLASSIC))):
            self.act(Press.DISMISS)  # no link was used, so there is nothing to explain

    def navigate(self, address: str, arrival: Arrival) -> None:
        if self._router.note_arrival(address, arrival):
            self.act(FollowLink(address))

    def use(self, name: str, given: object = "") -> bool:
        return self.act(Press[name] if name in Press.__members__ else UseControl(name, given))

    def key(self, key: str) -> bool:
        """False if the key means nothing here, and so is the browser's to handle."""
        overlay = self.context.overlay
        keys: dict[Any, Action] = {**controls.EXPLORING, **self._router.screen.keys}
        keys |= {} if overlay.cursor is None else controls.AT_CURSOR
        if key not in keys or overlay.dialog or overlay.question:
            return False
        self.act(keys[key])
        return True

    def act(self, action: Action) -> bool:
        """False if it was refused, or waits for the player's agreement."""
        context, old = self.context, self.context.overlay
        dialog = None if any(map(context.shows, MENUS)) else old.dialog
        before = Overlay(dialog, None if isinstance(action, actions.Tap) else old.cursor)
        step: FollowUp = action
        if action is Press.CONFIRM or (action is Press.DISMISS and old.question):
            step = old.question[1] if old.question and action is Press.CONFIRM else None
        context.overlay = replace(before, is_confirmed=action is Press.CONFIRM)
        self._status_beneath = None
        while step:
            try:
                follow_up = actions.offer(step, self._act_in_front, self._route, self._pass_on)
            except UnconfirmedError as error:
                context.overlay = replace(before, question=(error.question, step))
                return False
            except InputError as error:
                complaint = Say(words.sentence(str(error)), is_complaint=True)
                context.overlay = replace(before, notice=complaint)
                return False
            if follow_up is step:
                raise NotImplementedError(f"nothing here carries out {step}")
            step = follow_up
        return True

    def show(self) -> tuple[page_view.PageView, float | None]:
        """Also the seconds until it should be called again, if it should."""
        context, screen, now = self.context, self._router.screen, self.context.host.now()
        context.solver.begin_showing()
        times = [*self._modes.tick(now), screen.tick(now)]
        display = screen.show()
        times.append(context.solver.end_showing())
        self._router.update_browser()
        if self._status_beneath not in (None, display.status) and not context.overlay.dialog:
            context.overlay.notice = None
        self._status_beneath = display.status
        wait = min((max(time - now, 0) for time in times if time is not None), default=None)
        return page_view.of(context, self._router, display), wait

    def _act_in_front(self, action: Action) -> FollowUp:
        context, overlay = self.context, self.context.overlay
        match action:
            case UseControl(name, given):
                return controls.action_for(name, given)
            case Say():
                overlay.notice = action
            case actions.OpenDialog(dialog) if dialog not in WITH_CODE:
                return ShowDialog(dialog)
            case ShowDialog():
                overlay.dialog = action
            case Press.DISMISS:
                overlay.dialog = None
            case actions.Toggle(switch):
                context.settings.turn(switch, on=not context.settings.is_on(switch))
            case Press.RETRY_SOLVER:
                context.solver.try_again()
            case actions.Copy(text, receipt):
                refused = ShowDialog(Dialog.UNCOPIED, text=text)
                context.host.copy(text, lambda ok: self.act(Say(receipt) if ok else refused))
            case actions.Explore() | Press.TAP_AT_CURSOR | Press.HIDE_CURSOR:
                squares = self._router.screen.show().squares
                overlay.cursor, follow_up = cursor.after(action, overlay.cursor, squares)
                return follow_up
            case _:
                return action
        return None

    def _route(self, action: Action) -> FollowUp:
        if isinstance(action, FollowLink):
            with located(words.BAD_LINK):
                return self._route(Go(Address.read(action.address)))
        if isinstance(action, Go):
            self.context.overlay = Overlay()
            return self._router.go(action, self.act)
        if isinstance(action, actions.Preview):
            self.context.overlay = Overlay()
            self._router.preview(self._modes.preview(action))
            return None
        if action is Press.CANCEL_PREVIEW:
            return Go(self._router.beneath)
        return action

    def _pass_on(self, action: Action) -> FollowUp:
        overlay = self.context.overlay
        if isinstance(action, FOR_DIALOGS) or action is Press.EXPORT_SAVES:
            from web.app.dialogs import opening

            return opening.act(self.context, self._router, action)
        state = overlay.dialog.state if overlay.dialog else None
        if state and (follow_up := state.act(action)) is not action:
            return follow_up
        overlay.dialog = None  # it has been answered
        return self._router.screen.act(action)
