"""The form in which a club describes its robot."""

from engine.errors import InputError
from engine.formats.text import file_name
from engine.lab.timing import profile_file, profiles
from engine.lab.timing.profiles import FIGURES, Profile
from engine.maze.mouse.scoring import figure
from web.app.core.actions import Action, DataAction, FollowUp, Press, Say
from web.app.core.host import Host
from web.app.parts.lab.robot_store import RobotStore
from web.words.lab import robots as words


class ChooseRobot(DataAction):
    key: str


class SaveRobot(DataAction):
    name: str
    cell_size: str
    search_speed: str
    top_speed: str
    diagonal_speed: str
    acceleration: str
    corner_45: str
    corner_90: str
    corner_135: str
    spin_start: str
    spin_full_turn: str


def filled_in(robot: Profile) -> SaveRobot:
    return SaveRobot(words.own_name(robot.name), *map(figure, robot.figures().values()))


def act(host: Host, robots: RobotStore, action: Action) -> FollowUp:
    match action:
        case ChooseRobot(key):
            robots.choose(key)
        case SaveRobot():
            try:
                robot = profiles.checked(action.name, {n: getattr(action, n) for n in FIGURES})
            except InputError as error:
                raise InputError(words.not_saved(error)) from None
            return Say(words.chosen(robots.keep(robot, is_edit=True)))
        case Press.DOWNLOAD:
            robot = robots.chosen
            host.download(file_name(robot.name, "toml"), profile_file.write(robot).encode())
        case Press.FORGET:
            robots.remove(robots.chosen)
        case _:
            return action
    return None
