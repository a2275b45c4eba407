"""How long a roll takes between devices, with a slow line to a local Mosquitto."""

import asyncio
import statistics
import tempfile
import threading
from contextlib import contextmanager, suppress

from e2e.brokers import Mosquitto
from e2e.friends import invitation, join, play_together, whose_turn
from e2e.hosts import Host, running
from ludo.tools.site.relays import with_relays

DELAY_SECONDS = 0.05
TARGET_MS = 350
ROLLS = 30
PEOPLE = 4
# A roll is announced in the task that draws its face, which is on show when the next frame begins.
# At instant speed the die does not tumble first.
WATCH = """{
    const shown = (window.shown = { tapped: 0, faces: [] });
    addEventListener("click", () => (shown.tapped = Date.now()), true);
    new MutationObserver((changes) => {
        const said = changes.flatMap((change) => [...change.addedNodes]);
        if (said.some((line) => /rolled/.test(line.textContent))) {
            requestAnimationFrame(() => shown.faces.push(Date.now()));
        }
    }).observe(document.querySelector("#game .live"), { childList: true });
}"""


@contextmanager
def slow_line(port):
    """Yields a port that passes bytes to `port` and back, each way DELAY_SECONDS late."""
    loop = asyncio.new_event_loop()

    async def carry(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                loop.call_later(DELAY_SECONDS, writer.write, data)
        writer.close()

    async def connected(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(near_reader, far_writer), carry(far_reader, near_writer))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.start_server(connected, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    yield server.sockets[0].getsockname()[1]
    loop.call_soon_threadsafe(server.close)


@contextmanager
def hosted(site):
    """Yields the address of the site, with a Mosquitto behind a slow line as its only relay."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(folder) as broker,
        slow_line(broker.port) as port,
        running(Host(with_relays(site, [f"ws://127.0.0.1:{port}/mqtt"]))) as host,
    ):
        yield host.url


def new_phone(browser):
    size = {"width": 360, "height": 740}
    page = browser.new_page(locale="en-GB", viewport=size, reduced_motion="reduce")
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    return page


def tap_to_face(browser, site):
    with hosted(site) as url:
        times = sorted(_times(browser, url))
    median = statistics.median(times)
    yield (
        f"tap to face on all of {PEOPLE} devices, {DELAY_SECONDS * 1000:.0f} ms each way: "
        f"median {median:.0f} ms, longest {times[-1]} ms ({ROLLS} rolls)",
        median < TARGET_MS,
    )


def _times(browser, url):
    pages = [new_phone(browser) for _ in range(PEOPLE)]
    pages[0].goto(f"{url}?rules=classic&speed=instant&invite={PEOPLE}")
    for page in pages[1:]:
        join(page, invitation(pages[0]).replace("#", "?speed=instant#"))
    whose_turn(pages)
    for page in pages:
        page.evaluate(WATCH)
    for count in range(ROLLS):
        while True:
            pages[0].wait_for_timeout(500)  # Longer than a double tap.
            roller, now = whose_turn(pages)
            if now == "roll":
                break
            play_together(pages, 1)
        roller.click("#die", force=True)
        roller.wait_for_timeout(TARGET_MS)  # Asking the pages sooner would slow them.
        for page in pages:
            page.wait_for_function(f"shown.faces.length > {count}")
        last = max(page.evaluate(f"shown.faces[{count}]") for page in pages)
        yield last - roller.evaluate("shown.tapped")
    for page in pages:
        page.close()
