"""Playing sounds and buzzes, where the browser can and the player has touched the page."""

from typing import Any

from js import document, navigator, window
from pyodide.ffi import JsException, to_js

from web.browser.sounds import Note, Sound

ATTACK_SECONDS = 0.004  # A note that began at full volume would click.
SILENCE = 0.0005  # A fade cannot reach zero.


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._activation = getattr(navigator, "userActivation", None)

    def wake(self) -> None:
        """Call this while a key or a touch is being handled: only then may audio start."""
        if not (self._activation and self._activation.isActive):
            return
        if self._audio is None and (make := getattr(window, "AudioContext", None)):
            try:
                self._audio = make.new()
            except JsException:  # The system has no audio to give.
                return
        if self._audio and self._audio.state != "running":
            self._audio.resume().add_done_callback(lambda resumed: resumed.exception())

    def play(self, sound: Sound) -> None:
        if document.hidden or not (self._activation and self._activation.hasBeenActive):
            return
        if sound.buzz and getattr(navigator, "vibrate", None):
            navigator.vibrate(to_js(sound.buzz))
        # Notes given to audio that is asleep would all be heard at once when it woke.
        if self._audio and (self._audio.state == "running" or self._activation.isActive):
            now = self._audio.currentTime
            for note in sound.notes:
                self._play_note(note, now + note.delay)

    def _play_note(self, note: Note, start: float) -> None:
        tone, fader = self._audio.createOscillator(), self._audio.createGain()
        pitch, volume, end = tone.frequency, fader.gain, start + note.seconds
        pitch.setValueAtTime(note.hertz, start)
        pitch.exponentialRampToValueAtTime(note.hertz * note.bend, end)
        volume.setValueAtTime(0, start)
        volume.linearRampToValueAtTime(note.volume, start + ATTACK_SECONDS)
        volume.exponentialRampToValueAtTime(SILENCE, end)
        tone.connect(fader).connect(self._audio.destination)
        tone.start(start)
        tone.stop(end)
