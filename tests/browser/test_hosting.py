import json
import re

from playwright.sync_api import expect

from nobrakes.site.build import SERVICE_WORKER
from nobrakes.site.page import integrity
from tests.browser.conftest import everywhere
from tests.serving import serving
from tests.support import moves

WAIT_UNTIL_KEPT = """new Promise((resolve) => {
  if (navigator.serviceWorker.controller) resolve();
  navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
})"""
CHECK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => (worker.onstatechange = resolve));
}"""


def test_after_one_visit_it_plays_with_the_server_gone(arrive, site):
    with serving({f"game/{name}": data for name, data in site.items()}) as address:
        player = arrive(where=f"{address}/game/", service_workers="allow")
        player.page.evaluate(WAIT_UNTIL_KEPT)
    player.page.context.set_offline(True)
    player.reload()
    expect(player.stat("fewest possible")).to_have_text("8")
    player.follow("Mouse lab")
    player.sees("least visited cell")
    assert {icon["src"] for icon in json.loads(site["app.webmanifest"])["icons"]} <= site.keys()


def test_a_release_arrives_whole_or_not_at_all_and_keeps_the_game(arrive, site):
    served = dict(site)
    page = site["index.html"].replace(b"<title>No Brakes", b"<title>Next release")
    hashes = (integrity(index).encode() for index in (site["index.html"], page))
    with serving(served) as address:
        player = arrive(where=f"{address}/", service_workers="allow")
        player.page.evaluate(WAIT_UNTIL_KEPT)
        player.slide(moves("3R 2U"))
        served[SERVICE_WORKER] = site[SERVICE_WORKER].replace(*hashes)  # its page is yet to come
        player.page.evaluate(CHECK_FOR_A_RELEASE)
        expect(player.page.get_by_text("A new version is ready")).to_be_hidden()
        served["index.html"] = page
        player.page.evaluate(CHECK_FOR_A_RELEASE)
        player.sees("A new version is ready")
        player.reload()
    expect(player.page).to_have_title("Next release")
    expect(player.stat("moves")).to_have_text("2")


@everywhere
def test_the_policy_blocks_injected_script(arrive, where, site):
    page = arrive(where=where).page
    page.evaluate(
        """document.body.append(Object.assign(document.createElement("script"),
           {nonce: "importmap", textContent: "window.wasRun = true"}))"""
    )
    assert page.evaluate("window.wasRun") is None
    policy = re.search(rb'Content-Security-Policy" content="([^"]*)"', site["index.html"])[1]
    assert policy.startswith(b"default-src 'none'")
