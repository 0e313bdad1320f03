"""A static host with the habits of real ones, which notes all that it sends."""

import gzip
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from nobrakes.site.server import CONTENT_TYPES

compressed = cache(lambda data: gzip.compress(data, 6))


class Host:
    def __init__(self, files):
        self.files = dict(files)
        self.sent = []  # each file's name and its size on the wire
        self.refused = []
        self.held_back = {}  # name: an Event that lets its second half go
        self.age = 0  # A HEAD request is told that each file has been cached for this many seconds.
        self.address = ""

    def repeats(self):
        """The service worker is left out: a browser checks it for a new release as it likes."""
        names = [name for name, _ in self.sent if name != "service-worker.js"]
        return sorted({name for name in names if names.count(name) > 1})


@contextmanager
def hosting(files):
    """It compresses, has nothing cached unchecked, and redirects /index.html to /."""
    host = Host(files)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            name = path.removeprefix("/") or "index.html"
            if path == "/index.html":
                self._begin(301, {"Location": "/"})
            elif name not in host.files:
                host.refused.append(name)
                self.send_error(404)
            else:
                with suppress(ConnectionError):
                    self._send(name, compressed(host.files[name]))

        def do_HEAD(self):
            name = self.path.partition("?")[0].removeprefix("/") or "index.html"
            if name in host.files:
                self._begin(200, {"Age": host.age})
            else:
                host.refused.append(name)
                self.send_error(404)

        def log_message(self, *_):
            pass

        def _begin(self, status, headers):
            self.send_response(status)
            for header in (headers | {"Cache-Control": "no-cache"}).items():
                self.send_header(*header)
            self.end_headers()

        def _send(self, name, body):
            host.sent.append((name, len(body)))
            kind = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
            self._begin(
                200, {"Content-Type": kind, "Content-Encoding": "gzip", "Content-Length": len(body)}
            )
            self.wfile.write(body[: len(body) // 2])
            if name in host.held_back:
                host.held_back[name].wait(60)
            self.wfile.write(body[len(body) // 2 :])

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host.address = f"http://127.0.0.1:{server.server_port}/"
        try:
            yield host
        finally:
            for event in host.held_back.values():
                event.set()
            server.shutdown()
