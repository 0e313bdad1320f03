"""The game's sounds, as notes and buzzes. This is plain Python; the speaker plays them."""

from types import MappingProxyType
from typing import NamedTuple

from engine.picture import Tune


class Note(NamedTuple):
    hertz: float
    seconds: float
    volume: float
    bend: float = 1.0  # By its end, the pitch is multiplied by this.
    delay: float = 0.0


class Sound(NamedTuple):
    notes: tuple[Note, ...]
    buzz: tuple[int, ...] = ()  # milliseconds of vibration and of rest, in turn


# A falling pitch that dies quickly is heard as a knock: low for wood, and higher for a shell.
WALL_KNOCK = Sound((Note(230, 0.11, 0.3, bend=0.5), Note(640, 0.04, 0.07, bend=0.7)), (12,))
ROBOT_KNOCK = Sound((Note(520, 0.1, 0.18, bend=0.85), Note(1240, 0.06, 0.06)), (8, 30, 8))
BUMP = Sound((Note(170, 0.07, 0.2, bend=0.8), Note(140, 0.09, 0.16, bend=0.8, delay=0.08)), (25,))
STEP = Sound((Note(440, 0.045, 0.07, bend=1.25),))
# This is the chord of C major, going up.
WIN = Sound(
    (
        Note(523.25, 0.25, 0.13, delay=0.1),
        Note(659.25, 0.25, 0.13, delay=0.19),
        Note(783.99, 0.5, 0.12, delay=0.28),
        Note(1046.5, 0.7, 0.12, delay=0.37),
    ),
    (15, 80, 15, 70, 45),
)
# Two notes go up for a solve, and down for a miss. They are over before the next move.
SOLVED = Sound((Note(783.99, 0.12, 0.14), Note(1174.66, 0.22, 0.13, delay=0.07)), (15,))
MISSED = Sound((Note(311.13, 0.16, 0.22), Note(220, 0.26, 0.24, delay=0.11)), (60, 40, 60))
OVER = Sound(
    (Note(523.25, 0.2, 0.15), Note(392, 0.2, 0.15, delay=0.15), Note(261.63, 0.6, 0.2, delay=0.3)),
    (120,),
)
GO = Sound((Note(440, 0.1, 0.15), Note(880, 0.25, 0.15, delay=0.12)), (30,))
TUNES = MappingProxyType(
    {Tune.GO: GO, Tune.SOLVED: SOLVED, Tune.MISSED: MISSED, Tune.OVER: OVER, Tune.TRIUMPH: WIN}
)
