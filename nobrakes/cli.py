"""The command's entry: it runs a subcommand, and turns any failure into an exit status."""

import io
import os
import sys
from collections.abc import Sequence

from engine.errors import InputError
from nobrakes import arguments, console

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = arguments.command_parser().parse_args(argv)
        status: int | None = options.job(options)
        sys.stdout.flush()
    except InputError as error:
        console.complain(error)
        return console.BAD_INPUT
    # The reader has left, as `head` does. Python's last flush must not fail too.
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return console.FAILED
    except (console.SetupError, OSError) as error:
        console.complain(error)
        return console.FAILED
    except KeyboardInterrupt:
        console.tell("")
        return INTERRUPTED
    return status or 0
