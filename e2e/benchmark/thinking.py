"""The computer levels in Chromium's Pyodide: how fast they are, and that CPython agrees."""

import json
import subprocess
import zipfile
from contextlib import contextmanager

from e2e.benchmark.playing import LONG_TASK_MS
from e2e.hosts import running
from ludo.tools.bench import master_speed
from ludo.tools.serve import SiteServer
from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import make_zip, read_files, unzip
from ludo.tools.site.kernel import build_kernel
from ludo.tools.site.toolchain import Toolchain

TOOLCHAIN = Toolchain(CHECKOUT)
RELEASE = "d6f2aff"
TARGET_SPEED_UP = 60
TARGET_OVER_RELEASE = 2
TARGET_MS = 250
TABLES = {
    ("duel", 2): 3,
    ("classic", 4): 1,
    ("classic", 6): 1,
    ("parchis", 6): 1,
    ("nigerian", 4): 2,
}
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
}"""
WITH_KERNEL = """
from pathlib import Path
from ludo.ai import master
from ludo.tools.bench import master_speed
from web.kernel import start_kernel
for path in Path(master.WEIGHTS_FOLDER).iterdir():
    master.provide_weights(path.stem, path.read_bytes(), start_kernel)
"""
# Both versions run this. It counts the positions that the judge is asked about.
SEARCHES = """
import time
from ludo import Game, computer
from ludo.ai import master, search
from ludo.ai.thinking import finish

def searches(rules, seats):
    normal, found, plain = computer("normal"), [], search.search
    caller = master if callable(master.search) else search

    def counting(engine, judge, *rest):
        def counted(position):
            found[-1][0] += 1
            return judge(position)
        return plain(engine, counted, *rest)

    # Another game's positions push these out of all that remembers them.
    caller.search = counting
    for game in (Game(rules, seats, 2), Game(rules, seats, 1)):
        found.clear()
        while not game.winners and len(found) < 25:
            decision = game.roll()
            if len(decision.moves) > 2:
                found.append([0, time.perf_counter()])
                finish(master.weigh(game.engine, decision.position, decision.roll))
                found[-1][1] = time.perf_counter() - found[-1][1]
            game.play(normal(decision))
    caller.search = plain
    return found
"""


def todays_files():
    patterns = "ludo/**/*.py", "ludo/ai/weights/*.bin", "web/*.py"
    return read_files(CHECKOUT, *patterns) | {"web/kernel.wasm": build_kernel(TOOLCHAIN)}


def released_files():
    archive = ["git", "archive", "--format=zip", RELEASE, "ludo"]
    return unzip(subprocess.run(archive, cwd=CHECKOUT, check=True, capture_output=True).stdout)


@contextmanager
def python_in(browser, sources, code):
    """Gives a way to call functions in a bare page, since the site has no benchmark in it."""
    files = {name: TOOLCHAIN.package_file(f"pyodide/{name}") for name in RUNTIME}
    files |= {"index.html": b"<!doctype html>", "ludo.zip": make_zip(sources, zipfile.ZIP_STORED)}
    with running(SiteServer(files)) as server, browser.new_page() as page:
        page.goto(server.url)
        page.evaluate(START)
        page.evaluate("code => python.runPython(code)", f"import json\n{code}")

        def call(function, *arguments):
            code = f"json.dumps({function}(*{arguments!r}))"
            return json.loads(page.evaluate("code => python.runPython(code)", code))

        yield call


def measure(browser):
    with python_in(browser, todays_files(), WITH_KERNEL + SEARCHES) as call:
        with python_in(browser, released_files(), SEARCHES) as call_release:
            for table in (("duel", 2), ("classic", 4)):
                yield beside_release(call, call_release, *table)
        for (rules, seats), games in TABLES.items():
            yield from at_table(call, rules, seats, games)


def beside_release(call, call_release, rules, seats):
    """The two take turns, and each search counts with its best time."""
    runs = [[each("searches", rules, seats) for each in (call, call_release)] for _ in range(3)]
    today, release = (
        sum(count for count, _ in repeats[0])
        / sum(min(seconds for _, seconds in same) for same in zip(*repeats, strict=True))
        for repeats in zip(*runs, strict=True)
    )
    return (
        f"{rules}, {seats} seats: {today:,.0f} positions searched a second, "
        f"{today / release:.1f} times as many as in {RELEASE}",
        today >= TARGET_OVER_RELEASE * release,
    )


def at_table(call, rules, seats, games):
    table, game = f"{rules}, {seats} seats", (rules, seats, 20)
    yield (
        f"{table}: Master's chances and Hard's moves are the same as on CPython",
        call("master_speed.fingerprint", *game) == master_speed.fingerprint(*game),
    )
    rates = call("master_speed.evaluation", rules, seats)
    speed_up = rates["own"] / rates["lists"]
    yield (
        f"{table}: an evaluation takes {1e6 / rates['own']:.1f} microseconds, "
        f"{speed_up:.0f} times as fast as lists",
        speed_up >= TARGET_SPEED_UP,
    )
    for level in ("master", "hard"):
        ms = call("master_speed.decisions", level, rules, seats, games)
        yield (
            f"{table}: {ms['count']} decisions of {level} take a median of "
            f"{ms['median']:.0f} ms, 99% under {ms['p99']:.0f} ms, the longest "
            f"{ms['longest']:.0f} ms; at most {ms['stretch']:.0f} ms without a pause",
            ms["p99"] < TARGET_MS and ms["stretch"] < LONG_TASK_MS,
        )
