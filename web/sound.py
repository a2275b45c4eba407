"""Sound effects, made from plain tones with Web Audio."""

from typing import Any, Final, NamedTuple

import js

from ludo.app.effects import Play
from ludo.engine.moves import Move
from web.browser import after, cancel

_IDLE_MS: Final = 8000


class Note(NamedTuple):
    at: float
    """Seconds after the sound starts."""
    pitch: float
    length: float = 0.12
    slide: float = 1.0
    """What the pitch is multiplied by on the way."""
    wave: str = "triangle"


def _tune(pitches: tuple[int, ...], gap: float, length: float) -> list[Note]:
    return [Note(index * gap, pitch, length) for index, pitch in enumerate(pitches)]


_RATTLE: Final = [
    Note(at, pitch, 0.035, 0.5)
    for at, pitch in ((0, 820), (0.07, 610), (0.13, 940), (0.22, 700), (0.34, 520))
]
_REFUSAL: Final = _tune((196, 165), 0.09, 0.1)
_VICTORY: Final = _tune((523, 659, 784, 1047, 784, 1047, 1319), 0.13, 0.3)
_DEFEAT: Final = _tune((440, 392, 330, 262), 0.2, 0.35)
_CAPTURE: Final = [Note(0, 700, 0.4, 0.15, "sawtooth")]
_ARRIVAL: Final = _tune((659, 880, 1319), 0.09, 0.25)
_TUNES: Final = {"roll": _RATTLE, "refusal": _REFUSAL, "victory": _VICTORY, "defeat": _DEFEAT}


def _move_notes(move: Move, seconds: float, *, home: bool) -> list[Note]:
    """A rising tick for each hop of a move that lasts this long, then what it achieves."""
    steps = len(move.path)
    ticks = [Note(seconds * (n + 1) / steps, 380 + 36 * n, 0.06, 1.3) for n in range(steps)]
    ending = _CAPTURE if move.captures else _ARRIVAL if home else []
    return ticks + [note._replace(at=note.at + seconds) for note in ending]


class Sound:
    def __init__(self) -> None:
        self._muted = False
        self._context: Any = None
        self._output: Any = None

    def play(self, sound: Play) -> None:
        if sound.cue == "silence":
            self._hush()
        elif sound.move:
            self._play(_move_notes(sound.move, sound.seconds, home=sound.cue == "home"))
        else:
            self._play(_TUNES.get(sound.cue, []))

    def _play(self, notes: list[Note]) -> None:
        context = self._context
        if self._muted or not context:
            return
        self._keep_awake()
        if not self._output:
            self._output = context.createGain()
            self._output.connect(context.destination)
        start = context.currentTime + 0.01
        for note in notes:
            begin, end = start + note.at, start + note.at + note.length
            tone, envelope = context.createOscillator(), context.createGain()
            tone.type = note.wave
            tone.frequency.setValueAtTime(note.pitch, begin)
            tone.frequency.exponentialRampToValueAtTime(note.pitch * note.slide, end)
            envelope.gain.setValueAtTime(0.07 if note.wave == "sawtooth" else 0.2, begin)
            envelope.gain.exponentialRampToValueAtTime(0.001, end)
            tone.connect(envelope).connect(self._output)
            tone.start(begin)
            tone.stop(end)

    def _hush(self) -> None:
        """Cuts off whatever is playing or scheduled."""
        if self._output:
            self._output.disconnect()
            self._output = None

    def wake(self) -> None:
        """For a gesture: WebKit opens the audio device at no other time."""
        if self._muted or not hasattr(js, "AudioContext"):
            return
        self._context = self._context or js.AudioContext.new()
        self._keep_awake()

    def mute(self, muted: bool) -> None:
        if muted and not self._muted:
            self._rest()
        self._muted = muted

    def _keep_awake(self) -> None:
        self._context.resume().catch(lambda _: None)
        cancel(self)
        after(_IDLE_MS, self._rest, self)

    def _rest(self) -> None:
        """An open device drains the battery and silences other apps."""
        self._hush()
        if self._context:
            self._context.suspend().catch(lambda _: None)
