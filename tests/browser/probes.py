"""Trying one of the page's Python parts by itself, in a real browser."""

import json


def running_first(python):
    """Returns a script for `arrive`, with which the page runs this code just before it starts."""
    return f"""addEventListener("DOMContentLoaded", () => {{
      const script = document.querySelector("script[type=py]");
      if (script) script.text = script.text.replace("await start()", {json.dumps(python)} + "$&");
    }});"""


# Each worker starts a Python of its own, which is a third of the cost of a short test. With this,
# a worker waits for its files for ever, so nothing fails and nothing is tried again.
NO_WORKERS = running_first("""
import asyncio
from web.browser.workers import WorkerFactory
WorkerFactory.kit = lambda *_, **__: asyncio.Future()
""")
