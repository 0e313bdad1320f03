"""Finding the browsers. Run as a module, it installs any that the machine lacks."""

import shutil
import subprocess
import sys

SYSTEM_NAMES = {"chromium": ("chromium", "google-chrome"), "firefox": ("firefox-esr",)}
# A file may fetch its neighbours unless this is set, and then a broken build would pass.
FIREFOX_PREFERENCES = {"security.fileuri.strict_origin_policy": True}


def system_path(name):
    return next(filter(None, map(shutil.which, SYSTEM_NAMES[name])), None)


def launch(playwright, name):
    path = system_path(name)
    if name == "chromium":
        return playwright.chromium.launch(executable_path=path)
    return playwright.firefox.launch(
        executable_path=path,
        channel="moz-firefox" if path else None,
        firefox_user_prefs=FIREFOX_PREFERENCES,
    )


if __name__ == "__main__":
    if missing := [name for name in SYSTEM_NAMES if not system_path(name)]:
        install = [sys.executable, "-m", "playwright", "install", "--with-deps", *missing]
        subprocess.run(install, check=True)
