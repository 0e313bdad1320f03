"""Ricochet Robots: robots slide until something stops them."""

from engine.ricochet.formats import read_puzzle, write_puzzle
from engine.ricochet.rules import Move, Puzzle
from engine.ricochet.solver import Outcome, Verdict, solve

__all__ = ["Move", "Outcome", "Puzzle", "Verdict", "read_puzzle", "solve", "write_puzzle"]
