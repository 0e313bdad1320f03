"""A local server. It holds the site and the compiler in memory, so it can serve nothing else."""

import contextlib
import threading
import webbrowser
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from nobrakes import console
from nobrakes.site import Files, compiler_files

LOOPBACK = "127.0.0.1"
# Browsers keep saves by port, so the default is fixed rather than any that is free.
USUAL_PORTS = range(8642, 8652)
SECONDS_TO_ANSWER = 2
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def serve(site: Files, port: int | None, *, open_browser: bool, screen: str = "") -> None:
    """`screen` is the address of something that only this server has, such as a recording."""
    find, ports = with_compiler(site), USUAL_PORTS if port is None else [port]
    for candidate in ports:
        try:
            server = listen(find, candidate)
        except console.SetupError:
            if not screen and _is_serving(candidate, site):
                _warn_if_moved(ports[0], candidate)
                console.result(f"No Brakes is already running at {_address(candidate)}")
                if open_browser:
                    webbrowser.open(_address(candidate))
                return
            if candidate == ports[-1]:
                raise
        else:
            _warn_if_moved(ports[0], candidate)
            _run(server, open_browser=open_browser, screen=screen)
            return


def _run(server: ThreadingHTTPServer, *, open_browser: bool, screen: str) -> None:
    with server:
        address = _address(server.server_port) + screen
        say = console.tell if screen else console.result  # a screen follows a command's results
        say(f"No Brakes is at {address} (Ctrl+C stops it)")
        if open_browser:  # a text-mode browser would block, so it gets a thread
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _address(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def _is_serving(port: int, site: Files) -> bool:
    """Whether this very build is on a port already. Its page holds the hashes of its files."""
    page = site["index.html"]
    connection = HTTPConnection(LOOPBACK, port, timeout=SECONDS_TO_ANSWER)
    with contextlib.closing(connection), contextlib.suppress(OSError, HTTPException):
        connection.request("GET", "/")
        with connection.getresponse() as response:
            return response.read(len(page) + 1) == page
    return False


def _warn_if_moved(usual: int, port: int) -> None:
    if port != usual:
        console.note(
            f"port {usual} is busy, and your browser keeps separate saves for each port. "
            f"Your usual saves are safe at {_address(usual)}: to see them, stop what is using "
            f"that port and start again. What you save now stays at port {port}: "
            f"to come back to it, use --port {port}."
        )


def with_compiler(site: Files) -> Callable[[str], bytes | None]:
    compiler = compiler_files.OnDemand()
    return lambda name: site[name] if name in site else compiler.file(name)


def listen(find: Callable[[str], bytes | None], port: int) -> ThreadingHTTPServer:
    """`find` returns the file that has a path, if there is one."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self) -> None:
            self._send_headers()

        def do_GET(self) -> None:
            with contextlib.suppress(ConnectionError):  # the browser left mid-download
                self.wfile.write(self._send_headers())

        def log_message(self, *_: object, **__: object) -> None:
            """Requests are of no interest to a player."""

        def _send_headers(self) -> bytes:
            name = self.path.partition("?")[0].removeprefix("/")
            if not name or name.endswith("/"):
                name += "index.html"
            if (content := find(name)) is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return b""
            content_type = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-cache")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            return content

    try:
        return ThreadingHTTPServer((LOOPBACK, port), Handler)
    except OSError as error:
        problem = f"cannot listen on port {port}: {error.strerror}"
        raise console.SetupError(f"{problem}. Choose another with --port.") from None
