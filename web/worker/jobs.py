"""A worker's entry point: one job comes in as JSON, and messages about it go out."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

Message: TypeAlias = dict[str, Any]
Send: TypeAlias = Callable[[Message], None]
# Switches on or off a SIGINT ten times a second, which reaches even `while True: pass`.
Heartbeat: TypeAlias = Callable[[bool], object]


def handle(text: str, post: Callable[[str], object], heartbeat: Heartbeat) -> None:
    job = json.loads(text)

    def send(message: Message) -> None:
        post(json.dumps(message))

    # Each kind of worker imports only what it needs, and so starts sooner.
    if job["job"] == "mouse":
        from web.worker import mouse_run

        mouse_run.run(job, send, heartbeat)
    else:
        from web.worker import solving

        solving.answer(job, send)
