"""Start-up, download size and peak memory, beside another build or a stock PyScript page."""

import gzip
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from e2e.browsers import launch_profile
from e2e.hosts import Host, running, under
from e2e.nginx import find_nginx, running_nginx
from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import read_files, write_files

STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config="assets/pyscript.toml">
from pyscript import document
document.body.dataset.phase = "roll"
</script><body></body>"""
STOPWATCH = """window.rollable = new Promise((resolve) => {
    new MutationObserver(() => document.body.dataset.phase === "roll" && resolve(performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-phase"] });
})"""
RECEIVED = """performance.getEntries()
    .filter(({ startTime }) => startTime < window.rolled)
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
STORED = "() => !window.ludoHost || navigator.serviceWorker.controller?.state === 'activated'"
MOST_BYTES = {"a host that compresses": 3.6e6, "nginx as it comes": 4.6e6}


class Visit(NamedTuple):
    name: str
    target: float | None
    """The most that it may take, as a share of the other page's time."""
    slowdown: int = 1
    megabits: int | None = None


# The visits of one run share a profile, which is empty for the first.
BESIDE_A_BUILD = (
    Visit("first visit at 4 Mbit/s, processor 4 times slower", 0.8, slowdown=4, megabits=4),
    Visit("repeat visit", 0.7),
    Visit("repeat visit", 0.7),
    Visit("repeat visit, processor 4 times slower", None, slowdown=4),
)
BESIDE_STOCK = (Visit("first visit", 0.7), Visit("repeat visit", 0.6))


class GzipHost(Host):
    """Compresses everything, ahead of time, as a good static host does."""

    def __init__(self, files):
        packed = {path: gzip.compress(content, 6) for path, content in files.items()}
        super().__init__(packed, {"Content-Encoding": "gzip"})


def stock_site():
    """The same PyScript and Pyodide as they come from npm, cached as well as the game is."""
    packages = CHECKOUT / "node_modules"
    return {
        "index.html": STOCK_PAGE,
        "assets/pyscript.toml": b'interpreter = "./assets/pyodide/pyodide.mjs"',
        **under("assets/pyscript/", read_files(packages / "@pyscript/core/dist", "*.js")),
        **under("assets/pyodide/", read_files(packages / "pyodide", "*.mjs", "pyodide*", "*.zip")),
    }


def start(playwright, profile, url, visit):
    """Starts a browser, and returns the milliseconds, bytes and memory up to the first roll."""
    with launch_profile(playwright, profile) as context:
        page = context.pages[0]
        page.add_init_script(STOPWATCH)
        devtools = context.new_cdp_session(page)
        if visit.megabits:
            link = {"latency": 40, "downloadThroughput": visit.megabits * 1e6 / 8}
            devtools.send("Network.enable")
            devtools.send(
                "Network.emulateNetworkConditions",
                link | {"offline": False, "uploadThroughput": -1},
            )
        page.wait_for_timeout(1000)  # The browser's own start is over by then.
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": visit.slowdown})
        page.goto(url + "?play=1", wait_until="commit")
        elapsed = page.evaluate("async () => (window.rolled = await rollable)")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        size, memory = page.evaluate(RECEIVED), peak_memory(context)
        page.wait_for_function(STORED)
        page.wait_for_timeout(1000)  # Either page may now fill its caches.
        return elapsed, size, memory


def peak_memory(context):
    """The most bytes that the page's process has held in memory. Only Linux tells."""
    found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    pages = [each["id"] for each in found["processInfo"] if each["type"] == "renderer"]
    reports = [path.read_text() for pid in pages if (path := Path(f"/proc/{pid}/status")).exists()]
    peaks = re.findall(r"VmHWM:\s*(\d+)", "".join(reports))
    return 1024 * max(map(int, peaks), default=0)


def times(playwright, sites, visits, runs):
    """Yields report lines. The two sites take turns, so that a busy machine slows both alike."""
    taken, peaks = defaultdict(lambda: ([], [])), defaultdict(lambda: ([], []))
    with running(GzipHost(sites[0])) as ours, running(GzipHost(sites[1])) as theirs:
        for run in range(runs):
            for side in (run % 2, 1 - run % 2):
                with tempfile.TemporaryDirectory() as profile:
                    url = (ours, theirs)[side].url
                    found = [start(playwright, profile, url, visit) for visit in visits]
                for visit, (elapsed, _, memory) in zip(visits, found, strict=True):
                    taken[visit][side].append(elapsed)
                    peaks[visit][side].append(memory / 1e6)
                latest = ", ".join(f"{elapsed:.0f} ms" for elapsed, *_ in found)
                print(f"     run {run + 1}, {('ours', 'other')[side]}: {latest}", file=sys.stderr)

    for visit, pair in taken.items():
        ratios = [mine / other for mine, other in zip(*pair, strict=True)]
        ratio = statistics.median(ratios)
        mine, other = map(statistics.median, pair)
        held, other_held = map(statistics.median, peaks[visit])
        yield (
            f"{visit.name}: {ratio:.2f} ({len(ratios)} pairs, {min(ratios):.2f} to "
            f"{max(ratios):.2f}; {mine:.0f} ms against {other:.0f} ms; "
            f"peak memory {held:.0f} MB against {other_held:.0f} MB)",
            visit.target and ratio <= visit.target,
        )


def sizes(playwright, sites):
    def received(url):
        with tempfile.TemporaryDirectory() as profile:
            return start(playwright, profile, url, Visit("first visit", None))[1]

    def from_a_good_host(site):
        with running(GzipHost(site)) as host:
            return received(host.url)

    def from_nginx(site):
        with tempfile.TemporaryDirectory() as folder:
            write_files(Path(folder, "site"), site)
            with running_nginx(find_nginx(), Path(folder)) as url:
                return received(url)

    for (host, most), size in zip(MOST_BYTES.items(), (from_a_good_host, from_nginx), strict=True):
        if size is from_nginx and not find_nginx():
            yield "there is no nginx here", None
            continue
        mine, other = map(size, sites)
        yield (
            f"up to the first roll, from {host}: {mine / 1e6:.2f} MB against {other / 1e6:.2f} MB",
            mine <= most,
        )
