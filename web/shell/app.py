"""The whole page as one object. An action changes the state, and what is shown follows from it."""

from dataclasses import replace
from importlib import import_module

from engine import wings
from engine.addresses import Address
from engine.errors import IllegalMoveError, InputError, located
from engine.grid import Direction
from engine.messages import sentence
from engine.picture import Bump
from web.shell import cursor, page_view, words
from web.shell.actions import Action, ControlAction, Copy, Dialog, FollowUp, Go, Say, Send
from web.shell.context import Confirmation, Context, Foreground, UnconfirmedError
from web.shell.host import Host
from web.shell.language import LanguageFollower
from web.shell.loading import WingLoader
from web.shell.page_actions import PageActions
from web.shell.released_saves import ReleasedSaves
from web.shell.router import HOME, Arrival, Router
from web.shell.screen import Status, earliest

MENU = "more"  # Any action closes this dialog.
# `web.files.actions` carries these out, once it has been fetched.
FILE_ACTIONS = ("show_open", "open_text", "open_files", "import_saves", "show_games")


class App:
    def __init__(self, host: Host, address: str) -> None:
        self.context = Context(host)
        self.context.services.append(ReleasedSaves(self.context))
        self.context.services.append(LanguageFollower(self.context))
        self.router = Router(self.context)
        self._loader = WingLoader(host, self._act_or_go_home)
        self._has_gone_home = False
        # A notice goes when the screen's status changes from this.
        self._status_beneath: Status | None = None
        self._act_or_go_home(Action("follow_link", address))

    def navigate(self, address: str, arrival: Arrival) -> None:
        """The browser has come to an address by itself, as it does on Back."""
        if self.router.note_arrival(address, arrival, was_waiting=self._loader.stop_waiting()):
            self.act(Action("follow_link", address))

    def use(self, name: str, given: object = "") -> bool:
        """`given` is a form's fields by name, or any other control's value."""
        return self.act(ControlAction(name, given))

    def key(self, key: str, *, is_held: bool = False) -> bool:
        """Returns False if the key means nothing here, and so is the browser's to handle."""
        foreground, keys = self.context.foreground, {**cursor.SHIFTED_ARROWS}
        keys |= self.router.screen.keys
        is_next = key == "enter" and key in keys  # A screen takes Enter once its board is done.
        if foreground.cursor is not None and not is_next:
            keys |= cursor.AT_CURSOR
        if key not in keys or foreground.dialog or foreground.confirmation:
            return False
        if not is_held or keys[key].name in self.router.screen.repeating:
            self.act(keys[key])
        return True

    def act(self, step: FollowUp) -> bool:
        """Takes a step and all that follow. Returns False if one is refused or asks a question."""
        context, old = self.context, self.context.foreground
        name = step.name if isinstance(step, Action) else ""
        dialog = None if old.dialog and old.dialog.name == MENU else old.dialog
        before = Foreground(dialog, None if name == "tap" else old.cursor)
        context.foreground, self._status_beneath = replace(before), None
        agreed: tuple[str, ...] = ()
        if name == "confirm" and old.confirmation:
            question, step, agreed = old.confirmation
            agreed = (*agreed, question.title)
        elif name == "confirm" or (name == "dismiss" and old.confirmation):
            step = None
        while step:
            screen, context.agreed = self.router.screen, list(agreed)
            try:
                step = self._take(step)
            except UnconfirmedError as error:
                asked = Confirmation(error.question, step, agreed)
                context.foreground = replace(before, confirmation=asked)
                return False
            except InputError as error:
                complaint = Say(sentence(str(error)), is_complaint=True, bump=_bump(error))
                context.foreground = replace(before, notice=complaint)
                return False
            if self.router.screen is not screen:  # The old screen's dialog cannot come back.
                before = Foreground()
        return True

    def refresh(self) -> tuple[page_view.PageView, float | None]:
        """Catches up, and returns what to show and the seconds until the next refresh is due."""
        context, now = self.context, self.context.host.now()
        if self.router.screen.has_expired(now):
            self.act(Go(self.router.screen.address))
        screen = self.router.screen
        due = earliest(screen.tick(now), *(service.tick(now) for service in context.services))
        if not self._loader.is_waiting:
            self.router.update_browser()
        display = screen.show()
        if (notice := context.foreground.notice) and notice.bump:
            display = display._replace(scene=display.scene._replace(bump=notice.bump))
        if self._status_beneath not in (None, display.status) and not context.foreground.dialog:
            context.foreground.notice = None
        self._status_beneath = display.status
        wait = None if due is None else max(due - now, 0)
        return page_view.of(context, self.router, display), wait

    def do_follow_link(self, link: str) -> FollowUp:
        with located(words.BAD_LINK):
            return self._go(Go(Address.read(link)), Action("follow_link", link))

    def _act_or_go_home(self, step: FollowUp) -> None:
        """If the step leaves the page with no screen, Home opens and says why."""
        self.act(step)
        if self.router.is_blank and not self._loader.is_waiting and not self._has_gone_home:
            self._has_gone_home = True  # Its own wing may fail to arrive too.
            self.act(Go(HOME, self.context.foreground.notice))

    def _take(self, step: FollowUp) -> FollowUp:
        context = self.context
        match step:
            case Say():
                context.foreground.notice = step
            case Dialog():
                context.foreground.dialog = step
            case Go():
                return self._go(step, step)
            case Copy(text, receipt):
                refused = Dialog("uncopied", page_view.UncopiedView(text))
                context.host.copy(
                    text, lambda is_done: self.act(Say(receipt) if is_done else refused)
                )
            case Send(text, receipt):
                copy = Copy(text, receipt)
                if not context.host.has_share_sheet:
                    return copy
                context.host.share(text, lambda was_offered: was_offered or self.act(copy))
            case Action():
                return self._carry_out(step)
        return None

    def _go(self, go: Go, later: FollowUp) -> FollowUp:
        """If the address's wing has yet to arrive, `later` is taken when it does."""
        if waiting := self._loader.wait_for(go.address.wing, later):
            return waiting
        self.router.open(go.address)
        self.context.foreground = Foreground()
        return go.then

    def _carry_out(self, action: Action) -> FollowUp:
        context, screen = self.context, self.router.screen
        foreground, page_actions = context.foreground, PageActions(context, self.router)
        if action.is_for(cursor.Cursor):
            return action.carry_out(cursor.Cursor(foreground, screen.squares))
        if action.is_for(self, page_actions, foreground.dialog):
            return action.carry_out(self, page_actions, foreground.dialog)
        if action.name in FILE_ACTIONS:
            if waiting := self._loader.wait_for(wings.FILES, action):
                return waiting
            files = import_module("web.files.actions").FileActions(context, self.router)
            return action.carry_out(files)
        foreground.dialog = None  # The action is its answer.
        return screen.act(action)


def _bump(error: InputError) -> Bump | None:
    if not (isinstance(error, IllegalMoveError) and error.attempt):
        return None
    piece, direction = error.attempt
    return Bump(str(piece), Direction(direction))
