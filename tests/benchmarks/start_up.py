"""Cold time to `data-ready`, against a hosted, bare PyScript page with the stock runtime.

Name other single files, such as an earlier release's, to time them in the same run.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from nobrakes import runtime
from nobrakes.files import cache_folder
from nobrakes.site import build
from tests.browser.browsers import launch_for_benchmarks
from tests.serving import serving

ROUNDS = 15
BARE_PAGE = """<!doctype html><body><script type="module" src="{core}"></script>
<script type="py" config='{{"interpreter": "./{interpreter}"}}'>
from js import document
document.body.setAttribute("data-ready", "")
</script>"""
NOTE_WHEN_READY = """window.ready = new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]}))"""


def bare_site():
    pyscript, pyodide = (runtime.pinned_packages()[name] for name in ("pyscript", "pyodide"))
    page = BARE_PAGE.format(
        core=pyscript.site_path("core.js"), interpreter=pyodide.site_path("pyodide.mjs")
    )
    stock = runtime.obtain(pyscript, cache_folder()) | runtime.obtain(pyodide, cache_folder())
    return stock | {"index.html": page.encode()}


def cold_seconds(playwright, address):
    with launch_for_benchmarks(playwright) as browser:
        page = browser.new_page()
        page.wait_for_timeout(1000)  # the browser's own start-up is no part of it
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(address, wait_until="commit")
        page.wait_for_function("() => window.ready", polling=500)  # fails if the browser crashes
        return page.evaluate("window.ready") / 1000


def main():
    site = build.cached_site()
    with (
        serving(bare_site()) as bare,
        serving(site) as ours,
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
    ):
        file = Path(folder, build.SINGLE_FILE)
        file.write_bytes(site[build.SINGLE_FILE])
        pages = {
            "bare PyScript": bare,
            "classic puzzle": f"{ours}/#/ricochet",
            "bare address": ours,
        }
        pages["single file"] = f"{file.as_uri()}#/ricochet"
        pages |= {name: Path(name).resolve().as_uri() for name in sys.argv[1:]}
        rounds = [
            [cold_seconds(playwright, page) for page in pages.values()] for _ in range(ROUNDS)
        ]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(pages, medians, strict=True):
        print(f"{name:14} {median:.2f} s ({median / medians[0]:.2f})")
    print(f"The single file is {len(site[build.SINGLE_FILE]) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
