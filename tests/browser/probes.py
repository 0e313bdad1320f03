"""Trying one of the page's Python parts by itself, in a real browser."""

import json


def running_first(python):
    """Returns a script for `arrive`, with which the page runs this code just before it starts."""
    return f"""addEventListener("DOMContentLoaded", () => {{
      const script = document.querySelector("script[type=py]");
      if (script) script.text = script.text.replace("await start()", {json.dumps(python)} + "$&");
    }});"""
