"""What a typed line can ask for besides a move."""

from enum import Enum, auto


class Request(Enum):
    QUIT = auto()
    HINT = auto()
