"""Robots by key: the built-in ones, and a club's own, which are saved as their files would be."""

from collections.abc import Mapping
from functools import lru_cache, partial

from engine.formats.identity import fingerprint
from engine.lab.timing import profile_file, profiles
from engine.lab.timing.profiles import Profile
from engine.saves.formats import Section
from web.lab import robot_words as words
from web.shell import settings
from web.shell.context import Context
from web.shell.screen import Item, options

ROBOTS = "lab/robot"  # Among the drafts, the key of a club's own robot begins with this.
CHOSEN = settings.text("last robot")

_read = lru_cache(maxsize=64)(partial(profile_file.read, name=""))


class RobotStore:
    def __init__(self, context: Context) -> None:
        self._context, self._saves = context, context.saves

    def all(self) -> dict[str, Profile]:
        return self._saves.summary(Section.DRAFTS, self._all_in)

    @property
    def chosen(self) -> Profile:
        return self.all().get(self._context.settings[CHOSEN], profiles.KIT)

    def choose(self, key: str) -> None:
        self._context.settings[CHOSEN] = key

    def choices(self, shown: Profile) -> list[Item]:
        """If the robot to show is an assignment's or a recording's, it is listed with no key."""
        robots = self.all()
        key = next((key for key, robot in robots.items() if robot == shown), "")
        return options({k: robot.name for k, robot in (robots | {key: shown}).items()}, key)

    def confirm_keeping(self, robot: Profile) -> None:
        """Asks before another robot of the same name is replaced."""
        robot = robot._replace(name=words.own_name(robot.name))
        if (before := self.all().get(_key(robot))) and before != robot:
            self._context.confirm(words.replace(before))

    def keep(self, robot: Profile, *, is_edit: bool = False) -> Profile:
        """Saves and chooses a robot. An edit may replace the chosen one unasked."""
        robot = robot._replace(name=words.own_name(robot.name))
        if not (is_edit and self.all().get(_key(robot)) == self.chosen):
            self.confirm_keeping(robot)
        return self.keep_unasked(robot)

    def keep_unasked(self, robot: Profile) -> Profile:
        robot = robot._replace(name=words.own_name(robot.name))
        self._saves.put(Section.DRAFTS, _key(robot), profile_file.write(robot))
        self.choose(_key(robot))
        return robot

    def remove(self, robot: Profile) -> None:
        self._context.confirm(words.delete(robot))
        self._saves.put(Section.DRAFTS, _key(robot), None)

    def _all_in(self, drafts: Mapping[str, str]) -> dict[str, Profile]:
        keys = [key for key in drafts if key.startswith(f"{ROBOTS}/")]
        own = {key: self._saves.load(Section.DRAFTS, key, _read) for key in keys}
        return profiles.BUILT_IN | {key: robot for key, robot in own.items() if robot}


def _key(robot: Profile) -> str:
    return f"{ROBOTS}/{fingerprint(robot.name)}"
