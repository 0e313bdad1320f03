"""The rules, formats and solvers of both games: standard library only, no I/O, no clock."""

from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import Direction

__all__ = ["Direction", "Game", "IllegalMoveError", "InputError"]
