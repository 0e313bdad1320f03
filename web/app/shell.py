"""What all screens share: the browser, the status line and the open dialog."""

from engine.chance import Chance
from web.app.host import Host


class Shell:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.chance = Chance(host.seed())
        self.status = ""
        self.is_complaint = False
        self.dialog = ""

    def say(self, message: str, *, is_complaint: bool = False) -> None:
        self.status, self.is_complaint = message, is_complaint
