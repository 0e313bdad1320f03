"""Ricochet Robots: robots slide until something stops them."""

from engine.ricochet.formats import read_puzzle
from engine.ricochet.rules import Move, Puzzle

__all__ = ["Move", "Puzzle", "read_puzzle"]
