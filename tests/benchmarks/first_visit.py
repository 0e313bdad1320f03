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
# It notes the time, the page's own bytes, and how many other files have been asked for.
NOTE_WHEN_PLAYABLE = """{
  let requests = 0;
  const { fetch } = window;
  window.fetch = (...request) => (requests++, fetch(...request));
  const noted = () => {
    const size = performance.getEntriesByType("navigation")[0].encodedBodySize;
    return { milliseconds: performance.now(), size, requests };
  };
  window.playable = new Promise((resolve) => new MutationObserver(() => resolve(noted()))
    .observe(document, {subtree: true, attributeFilter: ["data-playable"]}));
}"""
IS_KEPT = "() => navigator.serviceWorker.controller"


def throttled_visit(browser, address, locale="en-GB"):
    page = browser.new_page(viewport={"width": 390, "height": 664}, locale=locale)
    page.wait_for_timeout(1000)  # The browser's own start-up is no part of it.
    phone = page.context.new_cdp_session(page)
    phone.send("Network.enable")
    phone.send("Network.emulateNetworkConditions", NETWORK)
    phone.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.add_init_script(NOTE_WHEN_READY)
    page.add_init_script(NOTE_WHEN_PLAYABLE)
    page.goto(address, wait_until="commit")
    return page


def report_ready(page, name):
    size, seconds = page.evaluate(BYTES_WHEN_READY), page.evaluate("ready") / 1000
    print(f"{name}: {size / 1e6:.2f} MB in {seconds:.1f} s")


def main():
    with hosting(build.cached_site()) as host, sync_playwright() as playwright:
        browser = launch_for_benchmarks(playwright)
        with throttled_visit(browser, host.address) as page:
            noted = page.evaluate("playable")
            print(
                f"The warm-up: {noted['size'] / 1000:.0f} kB and {noted['requests']} other files "
                f"in {noted['milliseconds'] / 1000:.1f} s"
            )
            report_ready(page, "Python, at the bare address")
            page.wait_for_function(IS_KEPT, timeout=120_000, polling=200)
            size = sum(size for _, size in host.sent)
            seconds = page.evaluate("performance.now()") / 1000
            print(f"Ready for offline use: {size / 1e6:.2f} MB in {seconds:.1f} s")
            page.reload(wait_until="commit")
            print(f"A second visit: {page.evaluate('ready') / 1000:.1f} s")
            print("Downloaded twice:", ", ".join(host.repeats()) or "nothing")
        with throttled_visit(browser, f"{host.address}#/ricochet") as page:
            report_ready(page, "The classic puzzle")
        with throttled_visit(browser, host.address, "ja-JP") as page:
            seconds = page.evaluate("playable")["milliseconds"] / 1000
            print(f"The warm-up in Japanese: {seconds:.1f} s")
            report_ready(page, "Python, in Japanese")


if __name__ == "__main__":
    main()
