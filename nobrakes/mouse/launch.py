"""Run as a script, by the child process: a user's Python program, started as mms would start it.

Arguments: the program, and the folder that holds our API.py for programs that bring none.
"""

import runpy
import sys
import time
import traceback
from pathlib import Path


def main() -> None:
    program, api_folder = sys.argv[1:]
    sys.argv = [program]
    folder = Path(program).parent
    for name in {path.stem for path in folder.glob("[!_]*.py")} - {*sys.builtin_module_names}:
        sys.modules.pop(name, None)  # what this file has imported must not displace the program's
    sys.path[:1] = [str(folder)]
    sys.path.append(api_folder)
    time.sleep = lambda _: None
    try:
        runpy.run_path(program, run_name="__main__")
    except Exception as error:  # noqa: BLE001  (any fault of the program's is its to see)
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != program:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


if __name__ == "__main__":
    main()
