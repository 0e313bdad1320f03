"""What the coach says, in Contest and in the Mouse lab."""

from types import MappingProxyType

from engine.lab.timing.contests import clock_face
from engine.lab.timing.losses.parts import Cause, Loss, Losses
from engine.messages import msg

WORKING = msg("Working out where its seconds went…")
NOTHING_LOST = msg("Its fastest run lost nothing to the line to beat.")
NAMES = MappingProxyType(
    {
        Cause.UNEXPLORED: msg("Unexplored"),
        Cause.ROUTE: msg("Route"),
        Cause.DIAGONALS: msg("Diagonals"),
        Cause.DETOURS: msg("Detours"),
        Cause.RUN_UP: msg("Run-up"),
        Cause.UNKNOWN_CELLS: msg("New cells"),
        Cause.STOPS: msg("Stops"),
    }
)


def time(loss: Loss) -> str:
    return msg("{seconds} s", seconds=clock_face(loss.seconds))


def advice(loss: Loss) -> str:
    seconds = clock_face(loss.seconds)
    match loss.cause:
        case Cause.UNEXPLORED:
            return msg(
                "{seconds} s went on a faster route that it never explored. "
                "Try exploring until no unknown route could be faster.",
                seconds=seconds,
            )
        case Cause.ROUTE:
            return msg(
                "{seconds} s went on a slower route than one that it already knew. "
                "Try timing the routes through the cells that it knows, and taking the fastest.",
                seconds=seconds,
            )
        case Cause.DIAGONALS if loss.is_cutting_too_much:
            return msg(
                "{seconds} s went on diagonals that do not pay for this robot. "
                "Try cutting a corner only where that is faster than going round.",
                seconds=seconds,
            )
        case Cause.DIAGONALS:
            return msg(
                "{seconds} s went on diagonals that it did not take. "
                "Try cutting across zigzags, with 45° turns and half-steps.",
                seconds=seconds,
            )
        case Cause.DETOURS:
            return msg(
                "{seconds} s went on dead ends and loops during the run. "
                "Try exploring first, and then making a run that is only for speed.",
                seconds=seconds,
            )
        case Cause.RUN_UP:
            return msg(
                "{seconds} s went on crossing the start or the finish slowly. "
                "Try a longer run-up, and driving on into the goal before braking.",
                seconds=seconds,
            )
        case Cause.UNKNOWN_CELLS:
            return msg(
                "{seconds} s went on cells that were new to it, at search speed. "
                "Try driving through every cell of the route before the fast run.",
                seconds=seconds,
            )
        case Cause.STOPS:
            return msg(
                "{seconds} s went on needless stops. "
                "Try taking each corner in one turn, the short way, without hitting a wall.",
                seconds=seconds,
            )


def first_advice(losses: Losses) -> str:
    return advice(losses.parts[0]) if losses.parts else NOTHING_LOST


def behind(losses: Losses) -> str:
    return msg("{seconds} s behind the line", seconds=clock_face(losses.seconds))


def fastest_run_of(name: str) -> str:
    return msg("{name}’s fastest run", name=name)
