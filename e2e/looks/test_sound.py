"""The sounds, rendered by the browser without a device."""

from e2e.player import phase, python

RENDER = """
import js
from ludo.app.core.effects import Play
from ludo.engine.moves import Move
from web.browser import plain, proxy
from web.sound.sampler import Sampler, limiter_of
from web.sound.score import SAMPLES

hops = Move(0, 0, 6, (1, 2, 3, 4, 5, 6), (), None)
capture = hops._replace(captures=((1, 9),))
scenes = {cue: [Play(cue)] for cue in ("six", "turn", "refusal", "victory", "defeat", "trophy")} | {
    "roll": [Play("roll", seconds=0.5)],
    "move": [Play("move", hops, 0.7)],
    "capture": [Play("move", capture, 0.7)],
    "home": [Play("home", hops, 0.7)],
    "instant capture": [Play("roll"), Play("six"), Play("move", capture), Play("turn")] * 3,
    "instant win": [Play("roll"), Play("home", hops), Play("victory"), Play("trophy")],
}
sampler = Sampler(js.OfflineAudioContext.new(1, 1, 44100))

def render():
    if len(sampler.buffers) == len(SAMPLES):
        contexts = {name: js.OfflineAudioContext.new(1, 3 * 44100, 44100) for name in scenes}
        for name, context in contexts.items():
            output = limiter_of(context)
            for sound in scenes[name]:
                sampler.play(sound, output, 0.2)
        js.contexts = plain(contexts)

js.renderOnceReady, result = proxy(render), None
"""
PEAKS = """async () => {
    const peaks = {};
    for (const [name, context] of Object.entries(contexts)) {
        const samples = (await context.startRendering()).getChannelData(0);
        peaks[name] = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    }
    return peaks;
}"""


def test_every_cue_is_heard_and_none_clips_even_when_they_pile_up(page):
    page.goto("?seed=1")
    phase(page, "setup")
    python(page, RENDER)
    page.wait_for_function("() => { renderOnceReady(); return window.contexts }")
    peaks = page.evaluate(PEAKS)
    assert len(peaks) == 12
    assert all(0.08 < peak < 1 for peak in peaks.values()), peaks
