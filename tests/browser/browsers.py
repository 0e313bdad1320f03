"""Starting the machine's own Chromium and Firefox, which tests/run installs."""

import shutil

# A file may fetch its neighbours unless this is set, and then a broken build would pass.
FIREFOX_PREFERENCES = {"security.fileuri.strict_origin_policy": True}


def launch(playwright, name):
    if name == "chromium":
        return playwright.chromium.launch(executable_path=shutil.which("chromium"))
    return playwright.firefox.launch(
        executable_path=shutil.which("firefox-esr"),
        channel="moz-firefox",
        firefox_user_prefs=FIREFOX_PREFERENCES,
    )
