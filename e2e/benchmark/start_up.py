"""Start-up and download size, beside a stock PyScript page that only starts Python."""

import gzip
import statistics
import sys
import tempfile
from collections import defaultdict

from e2e.browsers import launch_profile
from e2e.hosts import Host, running, under
from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import read_files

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
SLOW_LINK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 20e6 / 8,
    "uploadThroughput": -1,
}
TARGETS = {"first visit": 0.7, "repeat visit": 0.6, "first visit at 20 Mbit/s": None}
MOST_GROWTH = 1.05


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


def visit(playwright, profile, host, slow=False):
    """Starts a browser, and returns the milliseconds and bytes until the die can be rolled."""
    with launch_profile(playwright, profile) as context:
        page = context.pages[0]
        page.add_init_script(STOPWATCH)
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
        page.wait_for_timeout(1000)  # The browser's own start is over by then.
        host.sent.clear()
        page.goto(host.url + "?play=1", wait_until="commit")
        elapsed = page.evaluate("rollable")
        paths = page.evaluate("performance.getEntries().map(({ name }) => name)")
        fetched = {""} | {path.removeprefix(host.url) for path in paths}
        size = sum(len(body) for path, body in list(host.sent.items()) if path in fetched)
        page.wait_for_timeout(1500)  # Either page may now fill its caches.
        return elapsed, size


def measure(playwright, site, runs):
    """Yields report lines. The pages take turns, so that a busy machine slows both alike."""
    times, sizes = defaultdict(list), {}
    with running(GzipHost(site)) as game, running(GzipHost(stock_site())) as stock:
        pages = [("game", game), ("stock", stock)]
        for run in range(runs):
            for name, host in pages[:: 1 if run % 2 else -1]:
                with tempfile.TemporaryDirectory() as profile:
                    elapsed, sizes[name] = visit(playwright, profile, host)
                    times["first visit", name].append(elapsed)
                    times["repeat visit", name].append(visit(playwright, profile, host)[0])
                with tempfile.TemporaryDirectory() as profile:
                    elapsed, _ = visit(playwright, profile, host, slow=True)
                    times["first visit at 20 Mbit/s", name].append(elapsed)
                latest = ", ".join(f"{times[case, name][-1]:.0f} ms" for case in TARGETS)
                print(f"     run {run + 1} of {runs}, {name}: {latest}", file=sys.stderr)

    for case, target in TARGETS.items():
        ours, theirs = times[case, "game"], times[case, "stock"]
        ratios = [mine / other for mine, other in zip(ours, theirs, strict=True)]
        ratio = statistics.median(ratios)
        yield (
            f"{case}: {ratio:.2f} of stock (runs {min(ratios):.2f} to {max(ratios):.2f}; "
            f"{statistics.median(ours):.0f} ms against {statistics.median(theirs):.0f} ms)",
            target and ratio <= target,
        )
    yield (
        f"gzip up to the first roll: {sizes['game'] / 1e6:.2f} MB "
        f"against {sizes['stock'] / 1e6:.2f} MB",
        sizes["game"] < 4.9e6,
    )


def beside(playwright, site, other, runs):
    """This build's start-up over that of another build, whose site is in the folder `other`."""
    ratios, sizes = defaultdict(list), {}
    with running(GzipHost(site)) as ours, running(GzipHost(read_files(other, "**/*"))) as theirs:
        for run in range(runs):
            times = {}
            for host in (ours, theirs)[:: 1 if run % 2 else -1]:
                with tempfile.TemporaryDirectory() as profile:
                    first, sizes[host] = visit(playwright, profile, host)
                    times[host] = first, visit(playwright, profile, host)[0]
            for case, mine, other_time in zip(TARGETS, times[ours], times[theirs], strict=False):
                ratios[case].append(mine / other_time)
    for case, found in ratios.items():
        ratio = statistics.median(found)
        spread = f"runs {min(found):.2f} to {max(found):.2f}"
        yield f"{case}: {ratio:.3f} of the other build ({spread})", ratio <= MOST_GROWTH
    growth = sizes[ours] / sizes[theirs]
    yield (
        f"gzip up to the first roll: {growth:.3f} of it ({sizes[ours] / 1e6:.2f} MB)",
        growth <= MOST_GROWTH,
    )
