"""The pinned Deno, which runs the terminal's sandbox, and builds the site if Node is missing."""

import os
import platform
import sys
from dataclasses import replace
from pathlib import Path

from nobrakes import console, runtime
from nobrakes.files import cache_folder

PINS = Path(__file__).with_name("deno.toml")
# No flag here allows anything, and `--no-prompt` keeps Deno from asking.
RUN = ("run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm")

_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}


def obtain() -> Path:
    system = f"{sys.platform}-{_PROCESSORS.get(platform.machine().lower(), platform.machine())}"
    if (package := runtime.pinned_packages(PINS).get(f"deno-{system}")) is None:
        raise console.SetupError(f"Deno has no build for {system}")
    (name,) = runtime.obtain(replace(package, is_executable=True), cache_folder())
    return (cache_folder() / name).resolve()


def environment() -> dict[str, str]:
    """It has none of the user's variables, but for what Windows needs to start any program."""
    needed = {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
    ours = {"DENO_DIR": str(cache_folder() / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    return needed | ours
