import threading
from contextlib import contextmanager

from nobrakes.site import server


@contextmanager
def serving(files):
    """Serve a dictionary of files on loopback, and give its address."""
    with server.listen(files, 0) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listener.server_port}"
        listener.shutdown()
