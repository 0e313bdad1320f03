"""Which of Teach's screens an address opens."""

from engine.addresses import Address
from engine.maze import Maze
from engine.maze.formats import link
from web.lab.stores.assignments import AssignmentStore
from web.lab.stores.classes import CORRECT, NEW, ROUTE, ClassStore
from web.lab.teach.common import TeachScreen, last_class
from web.lab.teach.grades.screen import ClassScreen
from web.lab.teach.setting.screen import SettingScreen
from web.lab.teach.welcome import WelcomeScreen
from web.shell.context import Context
from web.shell.modes import mode_at
from web.shell.places import Places


def open_screen(context: Context, address: Address) -> TeachScreen:
    """`#/lab/class` comes here too, and always opens a class."""
    classes, argument = context.kept(ClassStore), address.argument
    converted = classes.take_in_released()
    if link.is_in(argument):
        return _with_maze(context, address, link.PUZZLE_CODEC.read(argument))
    if screen := _named(context, argument):
        return screen
    if classes.is_empty and address.route == ROUTE:
        return WelcomeScreen(context)
    return ClassScreen(context, converted or last_class(context))


def _named(context: Context, argument: str) -> TeachScreen | None:
    store = context.kept(AssignmentStore)
    key, _, ending = argument.partition("/")
    if key == NEW:
        return SettingScreen(context, None)
    if ending == CORRECT and (corrected := store.get(key)):
        return SettingScreen(context, corrected)
    if key in store.all() or key in context.kept(ClassStore).titles():
        return ClassScreen(context, key)
    return None


def _with_maze(context: Context, address: Address, maze: Maze) -> TeachScreen:
    """An opened maze arrives as an address. It is for the screen that Teach showed last."""
    screen: TeachScreen | None
    if address.route == ROUTE:
        screen = _named(context, context.kept(Places).last_at(mode_at(address)).argument)
    else:
        screen = ClassScreen(context, last_class(context))
    screen = screen or SettingScreen(context, None)
    screen.do_open_mazes([maze], "")
    return screen
