"""The script that fetches the compiler, on a page of its own and with a made-up compiler."""

import gzip
import threading

from nobrakes.site import compiler_files
from nobrakes.site.compiler_files import INDEX
from nobrakes.site.sources import text
from tests import toy_compiler
from tests.browser.host import hosting

CLANG, SYSROOT = "compiler/clang.bin", "compiler/sysroot.bin"
READY = "[object WebAssembly.Module] headers"
ASK = """async () => {
  window.siteFiles = { fetchFromServer: fetch.bind(window) };
  window.msg = (english, fields) => english.replace(/{([a-z]+)}/g, (_, name) => fields[name]);
  const { compilerKit } = await import("./fetching.js");
  const described = ({ clang, sysroot }) => `${clang} ${new TextDecoder().decode(sysroot)}`;
  const [answer] = await Promise.allSettled([compilerKit().then(described), compilerKit()]);
  return answer.value ?? answer.reason.message;
}"""
FILL_THE_QUOTA = "() => { Cache.prototype.put = () => Promise.reject(new DOMException('full')); }"
AS_ON_PLAIN_HTTP = "() => { delete window.caches; delete Crypto.prototype.subtle; }"
LOSE_PATIENCE = """() => {
  const usual = setTimeout;
  window.setTimeout = (call) => usual(call, 200);
}"""
DAMAGE_WHAT_IS_KEPT = """async () => {
  const store = await caches.open((await caches.keys())[0]);
  await store.put((await store.keys())[0], new Response("no gzip"));
}"""


def test_each_failure_is_named_and_what_arrives_is_kept(browser, monkeypatch, tmp_path):
    markup = '<meta charset="utf-8">' + text("web/lab/compiler_files/progress.html")
    with toy_compiler.pinning(monkeypatch, tmp_path):
        site = {"index.html": markup.encode(), "fetching.js": compiler_files.page_script()}
        whole = compiler_files.packed()

    def ask(files):
        host.files = site | files
        host.sent.clear()
        return page.evaluate(ASK), [name for name, _ in host.sent if name.endswith(".bin")]

    with hosting(site) as host, browser().new_context() as context:
        page = context.new_page()
        page.goto(host.address)
        assert "build --compiler" in ask({})[0]
        assert "build --compiler" in ask({INDEX: b"<p>A page for every address"})[0]
        assert "reload the page" in ask({INDEX: b'{"version": "2.0"}'})[0]
        assert ask({INDEX: b'{"failure": "has no disk"}'})[0].endswith("because it has no disk")
        assert "damaged" in ask(whole | {CLANG: whole[CLANG][:-4]})[0]
        assert "damaged" in ask(whole | {SYSROOT: gzip.compress(b"other headers")})[0]
        context.set_offline(True)
        assert "check your connection" in ask(whole)[0]
        context.set_offline(False)
        assert ask(whole) == (READY, [SYSROOT])

        page.reload()
        assert ask({}) == (READY, [])
        page.reload()
        page.evaluate(DAMAGE_WHAT_IS_KEPT)
        page.evaluate(FILL_THE_QUOTA)
        assert ask(whole) == (READY, [CLANG])
        assert page.locator("#compiler-progress").is_hidden()

        page.reload()
        page.evaluate(AS_ON_PLAIN_HTTP)
        assert ask(whole) == (READY, [CLANG, SYSROOT])
        page.reload()
        page.evaluate(LOSE_PATIENCE)
        host.held_back[CLANG] = threading.Event()
        assert "did not arrive" in ask(whole)[0]
