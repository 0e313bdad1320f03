"""The form in which a club describes its robot."""

from typing import NamedTuple

from engine.errors import InputError, located
from engine.formats.text import file_name
from engine.formats.typed import with_decimal_point
from engine.lab.timing import profile_file, profiles
from engine.maze.mouse.scoring import figure
from web.lab import robot_words as words
from web.lab.stores.robots import RobotStore
from web.shell.actions import Dialog, Say
from web.shell.host import Host


class RobotView(NamedTuple):
    name: str
    figures: dict[str, str]
    is_own: bool


class RobotForm:
    def __init__(self, host: Host, robots: RobotStore) -> None:
        self._host, self._robots = host, robots

    def do_choose_robot(self, key: str) -> None:
        self._robots.choose(key)

    def do_show_robot(self) -> Dialog:
        robot = self._robots.chosen
        figures = {name: figure(number) for name, number in robot.figures().items()}
        is_own = robot.name not in profiles.BUILT_IN
        return Dialog("robot", RobotView(words.own_name(robot.name), figures, is_own))

    def do_save_robot(self, name: str, **figures: str) -> Say:
        try:
            robot = profiles.checked(name, _with_decimal_points(figures), words.in_the_form)
        except InputError as error:
            raise InputError(words.not_saved(error)) from None
        return Say(words.chosen(self._robots.keep(robot, is_edit=True)))

    def do_download(self) -> None:
        robot = self._robots.chosen
        self._host.download(file_name(robot.name, "toml"), profile_file.write(robot).encode())

    def do_delete_robot(self) -> None:
        self._robots.remove(self._robots.chosen)


def _with_decimal_points(figures: dict[str, str]) -> dict[str, str]:
    pointed = {}
    for key, allowed in profiles.FIGURES.items():
        with located(words.in_the_form(key)):
            pointed[key] = with_decimal_point(figures.get(key, ""), allowed.most)
    return pointed
