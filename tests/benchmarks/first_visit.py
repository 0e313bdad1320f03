"""What a first visit downloads, and how long that takes on a throttled phone."""

from playwright.sync_api import sync_playwright

from nobrakes.site import build
from tests.benchmarks.start_up import NOTE_WHEN_READY
from tests.browser.browsers import launch_for_benchmarks
from tests.browser.host import hosting

CPU_SLOWDOWN = 4
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": -1}
# Only files that have arrived have an entry, and the page asks for no others until it is ready.
BYTES_WHEN_READY = """ready.then(() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, file) => sum + file.encodedBodySize, 0))"""
IS_KEPT = "() => navigator.serviceWorker.controller"


def main():
    with hosting(build.cached_site()) as host, sync_playwright() as playwright:
        page = launch_for_benchmarks(playwright).new_page(viewport={"width": 390, "height": 664})
        phone = page.context.new_cdp_session(page)
        phone.send("Network.enable")
        phone.send("Network.emulateNetworkConditions", NETWORK)
        phone.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(host.address, wait_until="commit")
        size, seconds = page.evaluate(BYTES_WHEN_READY), page.evaluate("ready") / 1000
        print(f"Before play: {size / 1e6:.2f} MB in {seconds:.1f} s")
        page.wait_for_function(IS_KEPT, timeout=120_000, polling=200)
        size, seconds = (
            sum(size for _, size in host.sent),
            page.evaluate("performance.now()") / 1000,
        )
        print(f"Ready for offline use: {size / 1e6:.2f} MB in {seconds:.1f} s")
        page.reload(wait_until="commit")
        print(f"A second visit: {page.evaluate('ready') / 1000:.1f} s")
        print("Downloaded twice:", ", ".join(host.repeats()) or "nothing")


if __name__ == "__main__":
    main()
