"""Turns the score into sound with Web Audio.

Each sample is rendered once, off the main thread, and then replayed: a strike makes one audio
node, where building its layers afresh would make up to 13.
"""

from functools import partial
from random import Random
from typing import Any, Final

import js
from pyodide.ffi import to_js

from ludo.app.core.effects import Play
from web.browser import after, plain, when
from web.sound.score import NOISES, SAMPLES, Layer, strikes

_RATE: Final = 44_100
_FADED: Final = 0.003
"""What is left of a layer at its end: an exponential ramp cannot reach 0."""


class Sampler:
    def __init__(self, context: Any) -> None:
        self.buffers: dict[str, Any] = {}
        self.limiter = limiter_of(context)
        self._noise = _white_noise(context)
        self._render_in_turn(list(SAMPLES))

    def play(self, sound: Play, output: Any, start: float) -> None:
        """A sample that is still being rendered is left out: a late sound is worse than none."""
        create = output.context.createBufferSource
        for sample, at, semitones in strikes(sound):
            if sample in self.buffers:
                source = create()
                source.buffer = self.buffers[sample]
                source.detune.value = 100 * semitones
                source.connect(output)
                source.start(start + at)

    def _render_in_turn(self, names: list[str]) -> None:
        """One sample to a task, so that no frame is held up."""
        name, *rest = names
        seconds = max(layer.at + layer.length for layer in SAMPLES[name])
        context = js.OfflineAudioContext.new(1, int(seconds * _RATE), _RATE)
        for layer in SAMPLES[name]:
            self._add(context, layer)
        when(context.startRendering(), partial(self.buffers.__setitem__, name), lambda _: None)
        if rest:
            after(0, partial(self._render_in_turn, rest))

    def _add(self, context: Any, layer: Layer) -> None:
        if layer.source in NOISES:
            source, voice = context.createBufferSource(), context.createBiquadFilter()
            source.buffer = self._noise
            source.connect(voice)
        else:
            source = voice = context.createOscillator()
        end = layer.at + layer.length
        voice.type = layer.source
        voice.frequency.setValueAtTime(layer.pitch, layer.at)
        voice.frequency.exponentialRampToValueAtTime(layer.pitch * layer.slide, end)
        envelope = context.createGain()
        envelope.gain.setValueAtTime(0, layer.at)
        envelope.gain.linearRampToValueAtTime(layer.gain, layer.at + layer.attack)
        envelope.gain.exponentialRampToValueAtTime(layer.gain * _FADED, end)
        voice.connect(envelope).connect(context.destination)
        source.start(layer.at)


def limiter_of(context: Any) -> Any:
    """Cues pile up at the instant speed, and their sum would clip."""
    options = {"threshold": -8, "knee": 0, "ratio": 20, "attack": 0.001, "release": 0.1}
    limiter = js.DynamicsCompressorNode.new(context, plain(options))
    limiter.connect(context.destination)
    return limiter


def _white_noise(context: Any) -> Any:
    """A second of it. The browser runs the loop over its samples."""
    raw = to_js(Random(1).randbytes(_RATE))
    buffer = context.createBuffer(1, _RATE, _RATE)
    # The sine of a random whole number is a random sample between -1 and 1.
    buffer.copyToChannel(js.Float32Array.new(raw).map(js.Math.sin), 0)
    return buffer
