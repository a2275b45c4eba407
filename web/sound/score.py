"""What each cue sounds like: samples made of tones and filtered noise, and when to strike them."""

from typing import Final, NamedTuple

from ludo.app.core.effects import Play


class Layer(NamedTuple):
    source: str
    """An oscillator's wave, or the kind of filter that white noise passes through."""
    pitch: float
    """In hertz: of the tone, or of the filter."""
    gain: float
    length: float
    """The seconds in which it dies away."""
    slide: float = 1
    """What the pitch is multiplied by on the way."""
    attack: float = 0.002
    at: float = 0


class Strike(NamedTuple):
    sample: str
    at: float = 0
    semitones: float = 0
    """How far above its own pitch the sample is played."""


NOISES: Final = ("bandpass", "lowpass", "highpass")
SAMPLES: Final = {
    # A knock is a click of noise and the short, inharmonic ring of what was hit.
    "clack": (
        Layer("bandpass", 2600, 0.45, 0.03),
        Layer("sine", 620, 0.22, 0.09, 0.92),
        Layer("sine", 1490, 0.1, 0.05),
    ),
    "rattle": (
        Layer("bandpass", 3400, 0.3, 0.025),
        Layer("bandpass", 950, 0.45, 0.06),
        Layer("sine", 330, 0.07, 0.07),
        Layer("bandpass", 2500, 0.2, 0.02, at=0.024),
    ),
    "landing": (
        Layer("bandpass", 2000, 0.5, 0.04),
        Layer("sine", 240, 0.24, 0.11, 0.7),
        Layer("sine", 1080, 0.1, 0.06),
        Layer("bandpass", 2700, 0.26, 0.03, at=0.06),
        Layer("bandpass", 3200, 0.12, 0.02, at=0.1),
    ),
    # A phone's speaker has no bass, so the thud starts high enough to be heard on one.
    "capture": (
        Layer("triangle", 330, 0.32, 0.35, 0.15),
        Layer("lowpass", 1400, 0.4, 0.14, 0.3),
        Layer("bandpass", 3600, 0.5, 0.7, 0.1, attack=0.14, at=0.06),
    ),
    "bell": (
        Layer("sine", 1046.5, 0.13, 0.9),
        Layer("sine", 2093, 0.04, 0.5),
        Layer("sine", 2888, 0.025, 0.25),
    ),
    "shimmer": (Layer("highpass", 6500, 0.05, 0.9, attack=0.12),),
    "marimba": (
        Layer("sine", 523.3, 0.17, 0.6, attack=0.006),
        Layer("sine", 2093, 0.025, 0.12),
        Layer("lowpass", 1200, 0.06, 0.02),
    ),
    "horn": (
        Layer("triangle", 523.3, 0.12, 1.3, attack=0.02),
        Layer("sawtooth", 525, 0.035, 0.9, attack=0.03),
        Layer("sine", 261.6, 0.04, 1, attack=0.02),
    ),
    "bump": (Layer("triangle", 260, 0.25, 0.16, 0.8), Layer("lowpass", 700, 0.25, 0.05)),
}

_SCALE: Final = (0, 2, 4, 5, 7, 9)
_RATTLE_GAP: Final = 0.07
_RATTLE_SEMITONES: Final = (0, 3, -2, 2, -1, 4, -3)
_MOST_KNOCKS: Final = 20
_CLOSEST_HOPS: Final = 0.03
"""Clacks any closer would blur into one loud buzz."""


def _tune(sample: str, gap: float, *semitones: int, at: float = 0) -> list[Strike]:
    return [Strike(sample, at + index * gap, step) for index, step in enumerate(semitones)]


_HOME: Final = [Strike("shimmer"), *_tune("bell", 0.07, 0, 4, 7, 12, at=0.04)]
_TUNES: Final = {
    "six": _tune("bell", 0.07, 7, 12),
    "turn": _tune("marimba", 0.11, 0, 7),
    "remark": [Strike("marimba", 0, 12)],
    "splat": [Strike("bump", 0.45, -5)],
    "call": _tune("bell", 0.16, 7, 12, 7, 12),
    "refusal": _tune("bump", 0.11, 0, -3),
    "victory": [
        *_tune("horn", 0.13, -5, 0, 4, 7),
        *_tune("horn", 0.13, 4, 7, at=0.65),
        *_tune("horn", 0.012, 0, 7, 12, at=0.95),
        Strike("shimmer", 0.95),
        *_tune("bell", 0.08, 4, 7, 12, at=1.1),
    ],
    "defeat": [*_tune("marimba", 0.24, 7, 4, 2, 0), Strike("marimba", 0.72, -5)],
    "trophy": [*_tune("bell", 0.12, -5, 2, 7), Strike("shimmer", 0.3), Strike("bell", 0.42, 11)],
}


def strikes(play: Play) -> list[Strike]:
    if play.cue == "roll":
        return _roll(play.seconds)
    if play.move:
        ending = [Strike("capture")] if play.move.captures else _HOME if play.cue == "home" else []
        after = [strike._replace(at=strike.at + play.seconds) for strike in ending]
        return _hops(len(play.move.path), play.seconds) + after
    return _TUNES[play.cue]


def _roll(seconds: float) -> list[Strike]:
    """The cup's knocks are uneven in time and pitch, as a hand shakes it."""
    knocks = []
    for index in range(min(int(seconds / _RATTLE_GAP), _MOST_KNOCKS)):
        semitones = _RATTLE_SEMITONES[index % len(_RATTLE_SEMITONES)]
        knocks.append(Strike("rattle", (index + semitones / 12) * _RATTLE_GAP, semitones))
    return [*knocks, Strike("landing", seconds)]


def _hops(squares: int, seconds: float) -> list[Strike]:
    """A clack as the token lands on each square, rising through a scale."""
    count = min(squares, max(int(seconds / _CLOSEST_HOPS), 1))
    return [
        Strike("clack", seconds * (hop + 1) / count, _SCALE[hop % len(_SCALE)])
        for hop in range(count)
    ]
