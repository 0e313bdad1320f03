"""All that the page shows: the screen's display, and what is around it. index.html names these."""

from typing import NamedTuple

from engine.addresses import Address
from engine.locales import Locale
from engine.messages import sentences
from engine.picture import Scene
from engine.saves.formats import RELEASED_CLASS, Section
from web.shell import cursor, language, words
from web.shell.actions import Say
from web.shell.context import Call, Context
from web.shell.games import words as playing
from web.shell.modes import SECTIONS
from web.shell.places import Places
from web.shell.router import Router
from web.shell.saves import Saves
from web.shell.screen import Display, Item, Status, TextScreen
from web.shell.settings import PAGE_SWITCHES, TEXT_VIEW, WARN_OF_EXPIRY


class UncopiedView(NamedTuple):
    text: str


class PageView(NamedTuple):
    locale: Locale
    languages: list[Item]
    title: str
    window_title: str
    wide_subtitle: str
    back: Item  # a link to the page of the section in view
    sections: list[Item]
    tabs: list[Item]  # a link to each mode of that section
    open_button: str
    can_share: bool
    screen: Display
    scene: Scene
    status: Status
    notice: Status | None  # the answer to the last action, if that is what the status shows
    text: TextScreen | None
    takes_commands: bool
    switches_on: frozenset[str]
    dialog: str | None
    dialog_view: object
    dialog_status: Status | None
    question: words.Question | None
    failure: str
    call: Call | None
    storage_warning: str
    warns_of_expiry: bool
    saves_expire: bool
    saves_are_tied_to_path: bool
    has_classes: bool
    is_hosted: bool


def of(context: Context, router: Router, display: Display) -> PageView:
    foreground, settings, saves = context.foreground, context.settings, context.saves
    in_view, screen, dialog, notice = (
        router.mode,
        router.screen,
        foreground.dialog,
        foreground.notice,
    )
    section = in_view.section
    scene, switches = display.scene, settings.values((*PAGE_SWITCHES, *screen.switches))
    text = display.text() if display.text and switches[TEXT_VIEW.key] else None
    status, said = _statuses(display.status, notice, is_text_view=text is not None)
    if text:
        display = display._replace(tokens=(), caption="", pad=None, win=None)
    if foreground.cursor is not None:
        scene = cursor.drawn_on(scene, foreground.cursor, screen.squares)
    return PageView(
        locale=context.locale,
        languages=language.choices(context) if dialog else [],
        title=display.title or in_view.title,
        window_title=words.window_title(in_view.title),
        wide_subtitle=playing.subtitle(display.title, display.subtitle),
        back=Item(words.back_to(section.title), Address(section.route)),
        sections=[
            Item(each.title, Address(each.route), current=each is section, icon=each.icon)
            for each in SECTIONS
        ],
        tabs=[
            Item(mode.title, context.kept(Places).tab_for(mode), current=mode is in_view)
            for mode in context.kept(Places).linked_in(section)
            if mode.route not in screen.hidden_tabs
        ],
        open_button="" if screen.has_open_button else words.OPEN_BUTTONS[in_view.wing],
        can_share=screen.game is not None,
        screen=display,
        scene=scene,
        status=status,
        notice=said,
        text=text,
        takes_commands=switches[TEXT_VIEW.key] and bool(display.command_example),
        switches_on=frozenset(key for key, is_on in switches.items() if is_on),
        dialog=dialog.name if dialog else None,
        dialog_view=dialog.view() if dialog else None,
        dialog_status=said if dialog else None,
        question=foreground.confirmation.question if foreground.confirmation else None,
        failure=sentences(*(service.failure for service in context.services)),
        call=next((service.call for service in context.services if service.call), None),
        storage_warning=words.PROBLEMS[saves.problem] if saves.problem else "",
        warns_of_expiry=switches[WARN_OF_EXPIRY.key] and saves.is_work_at_risk,
        saves_expire=context.host.storage.expires,
        saves_are_tied_to_path=context.host.storage.is_tied_to_path,
        has_classes=dialog is not None and _has_classes(saves),
        is_hosted=bool(context.host.home),
    )


def _statuses(
    own: Status, notice: Say | None, *, is_text_view: bool
) -> tuple[Status, Status | None]:
    """Returns the status to show, and the notice alone. `own` is the screen's status."""
    said = notice and Status(notice.text, is_complaint=notice.is_complaint, seen=notice.seen)
    if is_text_view:
        own, said = own._replace(seen=None), said and said._replace(seen=None)
    if said and said.seen == "":
        return said._replace(seen=own.seen if own.is_reworded else own.text), said
    return said or own, said


def _has_classes(saves: Saves) -> bool:
    return bool(saves.entries(Section.CLASSES) or saves.get(Section.DRAFTS, RELEASED_CLASS))
