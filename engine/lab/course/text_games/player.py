"""Playing a student's text game: typing as it expects, and seeing what each entry led to.

An entry is the lines that are typed for one move.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Generic, Protocol, Self, TypeAlias, TypeVar

from engine.grid import Grid, Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.mishaps import mishap
from engine.lab.course.model import Case, Expected, Fault, Screens
from engine.lab.course.step import Examiner, Verdict
from engine.lab.course.terminal_text import lines_of
from engine.lab.course.worlds import GameWorld
from engine.lab.programs.languages import is_compiled
from engine.maze.mouse.simulator import Ending
from engine.messages import msg, plural

SECONDS_A_LINE = 0.4
ENTER = ("",)
LINES_SHOWN = 60  # of a screen, from its end
WIDEST_LINE_SHOWN = 200

STUCK = msg("The game went on working and never asked for a move. Look for a loop that cannot end.")
ENDED = msg("The game ended, but it should have asked for another move.")

Entry: TypeAlias = tuple[str, ...]


class Drawing(Protocol):
    """A board or a maze that has been found on a screen."""

    @property
    def lines(self) -> range: ...

    @property
    def marks(self) -> str: ...

    @property
    def beside(self) -> str: ...

    @property
    def lead(self) -> str: ...


D = TypeVar("D", bound=Drawing)


@dataclass(frozen=True)
class Sight(Generic[D]):
    """What a game wrote in answer to one entry."""

    lines: Sequence[str]
    drawings: Sequence[D]

    @property
    def drawing(self) -> D | None:
        """Any drawing before the last is an older position, or a frame of an animation."""
        return self.drawings[-1] if self.drawings else None

    @property
    def words(self) -> str:
        """All that is outside the drawings."""
        inside = {number for drawing in self.drawings for number in drawing.lines}
        outside = [line for number, line in enumerate(self.lines) if number not in inside]
        return "\n".join([*outside, *(drawing.beside for drawing in self.drawings)])

    def part(self, index: int) -> "Sight[D]":
        """One drawing, with all the words between those on either side of it."""
        start = self.drawings[index - 1].lines.stop if index else 0
        lines = [""] * start + list(self.lines[start:])  # Each line keeps its number.
        for following in self.drawings[index + 1 : index + 2]:
            lines[following.lines.start :] = [following.lead]
        return Sight(lines, [self.drawings[index]])


@dataclass(frozen=True)
class Player(Generic[D]):
    """It knows what one game needs to have typed, besides its moves."""

    examiner: Examiner
    case: Case  # with the usual layout, and nothing typed
    read: Callable[[Sequence[str]], list[D]]
    opening: Entry = ()  # before the first move
    pause: Entry = ()  # after each move
    draws_late: bool = False  # It draws nothing until it has been given a move.
    fails_on_comments: bool = False

    def play(self, entries: Sequence[Entry] = (), layout: str = "") -> "Play[D]":
        return Play(self, tuple(entries), layout or self.case.layout)

    def habits(self, move: Entry) -> Iterator[Self]:
        """Yields the players to try if plain moves have no effect.

        Each types `move` where the game may be pausing, which shows that the line is not obeyed.
        """
        yield replace(self, opening=self.opening + move)
        yield replace(self, pause=move)
        if self.is_compiled:  # `getchar` takes one character, and leaves the rest to spoil a move.
            yield replace(self, opening=self.opening + ENTER)
            yield replace(self, pause=ENTER)

    @property
    def is_compiled(self) -> bool:
        return is_compiled(self.play().attempt.program.main)

    def with_plain_pauses(self, usual: Self) -> Self:
        """Returns one of the habits of `usual`, with Enter in the place of the move."""
        opening = usual.opening + (ENTER if self.opening != usual.opening else ())
        return replace(self, opening=opening, pause=ENTER if self.pause else ())

    def ending_input(self) -> Self:
        return replace(self, case=self.case._replace(ends_input=True))


@dataclass(frozen=True)
class Play(Generic[D]):
    player: Player[D]
    entries: tuple[Entry, ...]
    layout: str

    @cached_property
    def attempt(self) -> Attempt:
        player, layout = self.player, self.layout
        if player.fails_on_comments:
            layout = re.sub(r"(?m)^#.*\n", "", layout)
        typed = [line for entry in self.entries for line in (*entry, *player.pause)]
        case = player.case._replace(layout=layout, typed=(*player.opening, *typed))
        return player.examiner.attempt(case)

    @cached_property
    def screens(self) -> list[str]:
        return screens_of(self.attempt)

    @cached_property
    def whole(self) -> Sight[D]:
        return self._sight_of(self.screens)

    @property
    def is_waiting(self) -> bool:
        return self.attempt.end.ending is Ending.WAITING

    @property
    def crash(self) -> Fault | None:
        ending, cause, place = self.attempt.end
        if self.is_waiting or (self.attempt.case.ends_input and "EOFError" in cause):
            return None
        return Fault(STUCK, place=place) if ending is Ending.TIME_LIMIT else mishap(self.attempt)

    def cut(self, count: int) -> "Play[D]":
        return replace(self, entries=self.entries[:count])

    def has_read(self, count: int) -> bool:
        """Whether the game took that entry, counting from 1."""
        return count == 0 or len(self.screens) > self._screens_through(count - 1)

    def sight(self, count: int) -> Sight[D]:
        """What the game showed for that entry. For 0, it is all that came before the first."""
        if not self.player.case.ends_input:
            first = self._screens_through(count - 1) if count else 0
            return self._sight_of(self.screens[first : self._screens_through(count)])
        # Such a game writes nothing until its input has ended, and then it writes every screen.
        at_start = self.cut(0).whole
        if count == 0:
            return at_start
        if len(at_start.drawings) == 1 and len(self.whole.drawings) == len(self.entries) + 1:
            return self.whole.part(count)
        so_far = self.cut(count).whole
        return so_far.part(len(so_far.drawings) - 1) if so_far.drawings else so_far

    def drawings_after(self, count: int) -> Sequence[D]:
        """All that the game drew once it had been given more than that many entries."""
        if self.player.case.ends_input:
            return self.whole.drawings[len(self.cut(count).whole.drawings) :]
        return self._sight_of(self.screens[self._screens_through(count) :]).drawings

    def verdict(
        self,
        message: str,
        screen: Callable[[int], str],
        expected: Expected | None = None,
        if_ended: str = ENDED,
    ) -> Verdict:
        """Reports a fault in the last entry, or else the crash or the ending that came before it.

        `screen` gives the screen that was expected after a number of entries.
        """
        count = max(each for each in range(len(self.entries) + 1) if self.has_read(each))
        play = self.cut(count)
        if count < len(self.entries):
            message, expected = if_ended, None
        fault = play.crash or Fault(message, expected or Expected())
        lines = "\n".join(play.sight(count).lines).strip("\n").split("\n")[-LINES_SHOWN:]
        got = "\n".join(line[:WIDEST_LINE_SHOWN] for line in lines)
        return Verdict(fault._replace(screens=Screens(screen(count), got)), play.attempt)

    def _screens_through(self, count: int) -> int:
        lines = sum(len(entry) + len(self.player.pause) for entry in self.entries[:count])
        return 1 + len(self.player.opening) + lines

    def _sight_of(self, screens: Sequence[str]) -> Sight[D]:
        return sight_of(self.player.read, "\n".join(screens))


@lru_cache(maxsize=64)  # Every item looks at the same few screens first.
def sight_of(read: Callable[[Sequence[str]], list[D]], text: str) -> Sight[D]:
    lines = lines_of(text)
    return Sight(lines, read(lines))


def screens_of(attempt: Attempt) -> list[str]:
    assert isinstance(attempt.world, GameWorld)
    return attempt.world.screens


def where_instead(grid: Grid, shown: Sequence[Square]) -> str:
    """This follows a sentence that says where a robot or a letter should be."""
    if not shown:
        return msg("But it is not shown.")
    if len(shown) == 1:
        return msg("But it is on {square}.", square=grid.name(shown[0]))
    return plural(
        "But it is shown on {count} square.", "But it is shown on {count} squares.", len(shown)
    )
