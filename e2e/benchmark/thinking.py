"""The computer levels in Chromium's Pyodide: how fast they are, and that CPython agrees."""

import json
import zipfile
from contextlib import contextmanager

from e2e.benchmark.playing import LONG_TASK_MS
from e2e.hosts import running
from ludo.tools.bench import master_speed
from ludo.tools.serve import SiteServer
from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import make_zip, read_files
from ludo.tools.site.toolchain import Toolchain

TARGET_SPEED_UP = 8
TARGET_MS = 250
TABLES = {("duel", 2): 4, ("classic", 4): 3, ("teams", 4): 1}
"""How many games to time at each."""
RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
START = """async () => {
    window.python = await (await import("./pyodide.mjs")).loadPyodide();
    python.unpackArchive(await (await fetch("ludo.zip")).arrayBuffer(), "zip");
    python.runPython("import json; from ludo.tools.bench import master_speed");
}"""


@contextmanager
def python_in(browser):
    """Gives a way to call functions of `master_speed` in a bare page, which the site lacks."""
    toolchain = Toolchain(CHECKOUT)
    files = {name: toolchain.package_file(f"pyodide/{name}") for name in RUNTIME}
    sources = read_files(CHECKOUT, "ludo/**/*.py", "ludo/ai/weights/*.bin")
    files |= {"index.html": b"<!doctype html>", "ludo.zip": make_zip(sources, zipfile.ZIP_STORED)}
    with running(SiteServer(files)) as server, browser.new_page() as page:
        page.goto(server.url)
        page.evaluate(START)

        def call(function, *arguments):
            code = f"json.dumps(master_speed.{function.__name__}(*{arguments!r}))"
            return json.loads(page.evaluate("code => python.runPython(code)", code))

        yield call


def measure(browser):
    with python_in(browser) as call:
        for (rules, seats), games in TABLES.items():
            table = f"{rules}, {seats} seats"
            game = (rules, seats, 150)
            yield (
                f"{table}: Master's chances and Hard's moves are the same as on CPython",
                call(master_speed.fingerprint, *game) == master_speed.fingerprint(*game),
            )
            rates = call(master_speed.evaluation, rules, seats)
            speed_up = rates["packed"] / rates["lists"]
            yield (
                f"{table}: an evaluation takes {1e6 / rates['packed']:.0f} microseconds, "
                f"{speed_up:.1f} times as fast as lists",
                speed_up >= TARGET_SPEED_UP,
            )
            for level in ("master", "hard"):
                ms = call(master_speed.decisions, level, rules, seats, games)
                yield (
                    f"{table}: {ms['count']} decisions of {level} take a median of "
                    f"{ms['median']:.0f} ms, 99% under {ms['p99']:.0f} ms, the longest "
                    f"{ms['longest']:.0f} ms; at most {ms['stretch']:.0f} ms without a pause",
                    ms["p99"] < TARGET_MS and ms["stretch"] < LONG_TASK_MS,
                )
