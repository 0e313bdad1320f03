"""All that the page shows: the screen's display, and what is around it. index.html names these."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.addresses import Mode
from engine.picture import Scene
from web.app.core.actions import Dialog
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.core.settings import Switch
from web.app.core.view import Display, Item, Status, TextScreen
from web.app.parts import cursor
from web.words import page as words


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
    dialog_status: Status
    question: words.Question | None
    uncopied: str
    solver_failure: str
    storage_warning: str
    warns_of_expiry: bool
    saves_expire: bool
    is_hosted: bool


def of(context: Context, router: Router, display: Display) -> PageView:
    overlay, saves, section = context.overlay, context.saves, router.mode.section
    on = frozenset(filter(context.settings.is_on, Switch))
    notice = overlay.notice and Status(
        overlay.notice.text, is_complaint=overlay.notice.is_complaint
    )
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
        status=notice or display.status,
        text=display.text() if display.text and Switch.TEXT_VIEW in on else None,
        switches_on=on,
        dialog=overlay.dialog,
        dialog_view=overlay.dialog_state.view() if overlay.dialog_state else None,
        dialog_status=notice if notice and overlay.dialog else Status(""),
        question=overlay.question,
        uncopied=overlay.uncopied,
        solver_failure=words.solver_failure(context.solver.failure),
        storage_warning=words.PROBLEMS[saves.problem] if saves.problem else "",
        warns_of_expiry=Switch.WARN_OF_EXPIRY in on and saves.is_work_at_risk,
        saves_expire=context.host.storage.expires,
        is_hosted=bool(context.host.home),
    )
