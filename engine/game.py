"""A game in progress is a puzzle plus a move list, so undo, links and replays are one mechanism."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar

from engine.errors import IllegalMoveError
from engine.messages import msg, plural

MAX_MOVES = 20_000

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")
MoveT_contra = TypeVar("MoveT_contra", contravariant=True)


class Rules(Protocol[PositionT, MoveT_contra]):
    @property
    def start(self) -> PositionT: ...

    def after(self, position: PositionT, move: MoveT_contra, /) -> PositionT:
        """The position that a move leads to. Raises IllegalMoveError, saying why not."""

    def is_solved(self, position: PositionT, /) -> bool: ...


PuzzleT = TypeVar("PuzzleT", bound=Rules[Any, Any])


@dataclass(frozen=True)
class Game(Generic[PuzzleT, PositionT, MoveT]):
    """A puzzle and the moves made on it. It is immutable: every method returns a new game."""

    puzzle: PuzzleT
    positions: tuple[PositionT, ...]  # the start, and then the position after each move
    moves: tuple[MoveT, ...] = ()
    undone: tuple[MoveT, ...] = ()  # what redo would play, next first

    @classmethod
    def begin(cls, puzzle: PuzzleT) -> Self:
        return cls(puzzle, (puzzle.start,))

    @property
    def position(self) -> PositionT:
        return self.positions[-1]

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved(self.position)

    @property
    def result(self) -> str:
        return plural("Solved in {count} move", "Solved in {count} moves", len(self.moves))

    def play(self, *moves: MoveT) -> Self:
        """The game after all of these moves. Raises IllegalMoveError if any is refused."""
        positions = self.positions + tuple(self._follow(moves))
        retraced = self.undone[: len(moves)] == moves
        undone = self.undone[len(moves) :] if retraced else ()
        return replace(self, positions=positions, moves=self.moves + moves, undone=undone)

    def undo(self) -> Self:
        return self.seek(len(self.moves) - 1)

    def redo(self) -> Self:
        return self.seek(len(self.moves) + 1)

    def restart(self) -> Self:
        """Goes back to the start. Nothing is lost: redo still replays the moves."""
        return self.seek(0)

    def seek(self, count: int) -> Self:
        """Undo or redo until `count` moves are played, or as near as there are moves for."""
        if count > len(self.moves):
            return self.play(*self.undone[: count - len(self.moves)])
        count = max(count, 0)
        undone = self.moves[count:] + self.undone
        return replace(
            self, positions=self.positions[: count + 1], moves=self.moves[:count], undone=undone
        )

    def _follow(self, moves: tuple[MoveT, ...]) -> Iterable[PositionT]:
        if len(self.moves) + len(moves) > MAX_MOVES:
            raise IllegalMoveError(msg("A game holds at most {limit:,} moves.", limit=MAX_MOVES))
        position = self.position
        for move in moves:
            if self.puzzle.is_solved(position):
                raise IllegalMoveError(msg("It is solved already. Undo or restart to play on."))
            position = self.puzzle.after(position, move)
            yield position
