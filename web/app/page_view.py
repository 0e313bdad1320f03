"""All that the page shows: the screen's display, and what is around it. index.html names these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.addresses import Mode
from engine.picture import Scene
from web.app.core.actions import Dialog
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.core.settings import Switch
from web.app.core.view import Display, Item, Status
from web.app.parts import cursor
from web.words import page as words


class TextScreen(NamedTuple):
    board: str
    prompt: str


@dataclass(frozen=True)
class PageView:
    title: str
    sections: list[Item]
    tabs: list[Item]  # the modes of the section in view
    ricochet_modes: list[Item]
    maze_modes: list[Item]
    lab_modes: list[Item]
    in_ricochet: bool
    in_maze: bool
    in_lab: bool
    screen: Display
    scene: Scene
    status: Status
    text: TextScreen | None
    switches_on: frozenset[Switch]
    dialog: Dialog | None
    dialog_view: object
    dialog_status: Status | None
    question: words.Question | None
    dialog_text: str
    solver_failure: str
    storage_warning: str
    warns_of_expiry: bool
    saves_expire: bool
    is_hosted: bool


def of(context: Context, router: Router, display: Display) -> PageView:
    overlay, saves, section = context.overlay, context.saves, router.mode.section
    on = context.settings.switches_on()
    notice, dialog = overlay.notice, overlay.dialog
    said = Status(notice.text, is_complaint=notice.is_complaint) if notice else None
    links = {mode: Item("", router.last_at(mode), current=mode is router.mode) for mode in Mode}

    def modes(first: Mode, names: Mapping[Mode, str] = words.TITLES) -> list[Item]:
        return [link._replace(text=names[m]) for m, link in links.items() if m.section is first]

    return PageView(
        title=words.TITLES[router.mode],
        sections=[
            Item(name, router.last_in(s), current=s is section)
            for s, name in words.SECTIONS.items()
        ],
        tabs=modes(section, words.TABS),
        ricochet_modes=modes(Mode.CLASSIC),
        maze_modes=modes(Mode.MAZE),
        lab_modes=modes(Mode.LAB),
        in_ricochet=section is Mode.CLASSIC,
        in_maze=section is Mode.MAZE,
        in_lab=section is Mode.LAB,
        screen=display,
        scene=cursor.drawn_on(display.scene, overlay.cursor, display.squares),
        status=said or display.status,
        text=TextScreen(*display.text()) if display.text and Switch.TEXT_VIEW in on else None,
        switches_on=on,
        dialog=dialog.dialog if dialog else None,
        dialog_view=dialog.state.view() if dialog and dialog.state else None,
        dialog_status=said if dialog else None,
        question=overlay.question and overlay.question[0],
        dialog_text=dialog.text if dialog else "",
        solver_failure=words.solver_failure(context.solver.failure),
        storage_warning=words.PROBLEMS[saves.problem] if saves.problem else "",
        warns_of_expiry=Switch.WARN_OF_EXPIRY in on and saves.is_work_at_risk,
        saves_expire=context.host.storage.expires,
        is_hosted=bool(context.host.home),
    )
