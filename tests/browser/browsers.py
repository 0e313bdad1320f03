"""Starting the machine's own Chromium and Firefox, which tests/run installs."""

import shutil

# A file may fetch its neighbours unless this is set, and then a broken build would pass.
FIREFOX_PREFERENCES = {"security.fileuri.strict_origin_policy": True}

# A test's page closes before optimising Pyodide's WebAssembly has paid for itself.
BASELINE_COMPILER_ONLY = "--js-flags=--liftoff-only"

# Drawing straight in software costs less than emulating a graphics card.
NO_GRAPHICS_CARD = ("--disable-gpu", "--disable-software-rasterizer")

HEAP_PROFILER = (
    "--enable-features=HeapProfilerReporting:stable-probability/1.0/nonstable-probability/1.0"
    "/renderer-prob-pct/100/renderer-sampling-rate-bytes/100000"
)


def launch_for_benchmarks(playwright):
    """Chromium as players have it."""
    return playwright.chromium.launch(executable_path=shutil.which("chromium"))


def launch_for_tests(playwright, name):
    if name == "profiled":  # The headless shell has no heap profiler.
        return playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[HEAP_PROFILER]
        )
    if name == "chromium":
        return playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell"),
            args=[BASELINE_COMPILER_ONLY, *NO_GRAPHICS_CARD],
        )
    return playwright.firefox.launch(
        executable_path=shutil.which("firefox-esr"),
        channel="moz-firefox",
        firefox_user_prefs=FIREFOX_PREFERENCES,
    )
