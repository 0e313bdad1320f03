"""A child's standard error, read as it comes, so that the child never waits to write."""

import codecs
import os
import select
import sys
import threading
from typing import IO

from engine.lab.runs.transcriber import LOG_SHOWN

CHUNK_BYTES = 2**16  # This is as much as a pipe holds.
CAN_POLL = sys.platform != "win32"


class LogReader:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._lock = threading.Lock()
        self._untaken = ""
        self.tail = ""
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self._thread.start()

    def take(self) -> str:
        """Returns the text not yet taken. Except on Windows, that is all the child has written."""
        with self._lock:
            if CAN_POLL and self._is_ready(0):
                self._keep(self._read())
            text, self._untaken = self._untaken, ""
        return text

    def finish(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _follow(self) -> None:
        data = b" "
        while data:
            if CAN_POLL:  # Reading under the lock keeps the pieces in order with those of `take`.
                self._is_ready(None)
                with self._lock:
                    if self._is_ready(0):
                        self._keep(data := self._read())
            else:
                data = self._read()
                with self._lock:
                    self._keep(data)

    def _is_ready(self, seconds: float | None) -> bool:
        return bool(select.select([self._stream], [], [], seconds)[0])

    def _read(self) -> bytes:
        return os.read(self._stream.fileno(), CHUNK_BYTES)

    def _keep(self, data: bytes) -> None:
        text = self._decoder.decode(data)
        self._untaken = (self._untaken + text)[-LOG_SHOWN:]
        self.tail = (self.tail + text)[-2 * LOG_SHOWN :]
