"""A repeat visit starts from a copy of Python's memory, and is none the worse for it."""

import pytest

from e2e.player import QUICK_GAME, play_an_opening, python
from e2e.shipping.test_shipping import visit

# Python draws the secret behind `hash` as it starts, so only a restored one repeats it.
ORIGIN = "result = hash('ludo')"
DRAWN = """
import os, random
from ludo.game import Game
game = Game("classic")
result = [random.random(), random.Random().random(), os.urandom(16).hex(), game.seed]
"""
SPOIL = """async (spoil) => {
    const cache = await caches.open((await caches.keys())[0]);
    const stored = await cache.match("snapshot");
    const memory = new Uint8Array(await stored.arrayBuffer());
    const headers = new Headers(stored.headers);
    if (spoil === "missing") return cache.delete("snapshot");
    if (spoil === "damaged") memory[memory.length >> 1] ^= 1;
    if (spoil === "from another browser") headers.set("Seal", headers.get("Seal") + "1");
    if (spoil === "refused by Pyodide") {
        const digest = async () => new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
        const before = encodeURIComponent(await digest());
        memory[16] ^= 1;
        const after = encodeURIComponent(await digest());
        headers.set("Seal", headers.get("Seal").replace(before, after));
    }
    await cache.put("snapshot", new Response(memory, { headers }));
}"""


@pytest.fixture
def page(new_context):
    page = new_context(offline_copy=True).new_page()
    visit(page, "")
    return page


def test_repeat_visits_start_from_the_first_ones_memory_and_draw_other_numbers(page):
    origin, draws = python(page, ORIGIN), [python(page, DRAWN)]
    for address in ("?lang=da", QUICK_GAME):
        visit(page, address)
        assert python(page, ORIGIN) == origin
        draws.append(python(page, DRAWN))
    assert [len(set(each)) for each in zip(*draws, strict=True)] == [3, 3, 3, 3]
    play_an_opening(page)
    size = page.evaluate("async () => (await (await caches.match('snapshot')).blob()).size")
    assert size < 20_000_000  # Of 31 MB of memory.


def test_a_bad_snapshot_costs_one_ordinary_start(page):
    origins = [python(page, ORIGIN)]
    for spoil in ("missing", "damaged", "from another browser", "refused by Pyodide"):
        page.evaluate(SPOIL, spoil)
        visit(page, "")
        origin = python(page, ORIGIN)
        assert origin not in origins, spoil
        origins.append(origin)
    visit(page, QUICK_GAME)
    assert python(page, ORIGIN) == origins[-1]
    play_an_opening(page)
