"""What the page costs once it runs: long tasks, work while idle, and growth over many games."""

import json
import statistics

from e2e.player import PLAY_TO_THE_END, phase, play, python

LONG_TASK_MS = 50
IDLE_MS = 5000
WARM_UP_GAMES = 5
INSIDE_PYTHON = """
import gc, pyodide_js
gc.collect()
result = {
    "Python objects made since the start": len(gc.get_objects()),
    "JavaScript values held by Python": pyodide_js._module._hiwire_num_refs(),
    "WebAssembly memory, kB": pyodide_js._module.HEAPU8.length // 1000,
}
"""


def open_game(browser, address):
    page = browser.new_page(locale="en-GB", viewport={"width": 390, "height": 780})
    page.goto(address)
    play(page, taps=0)
    return page


def traced(browser, page, activity):
    """The trace events of the page's main thread while the activity runs."""
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    page.evaluate("console.timeStamp('begin')")
    activity()
    page.evaluate("console.timeStamp('end')")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    begin, end = (event for event in events if event["name"] == "TimeStamp")
    return [
        event
        for event in events
        if (event["pid"], event["tid"]) == (begin["pid"], begin["tid"])
        and begin["ts"] < event["ts"] < end["ts"]
    ]


def long_tasks(browser, urls):
    """A whole game against Hard with the animations on, and one with no waits between moves.
    Processor time, because the clock also counts what the rest of the machine does."""
    for rules, speed in (("duel", "fast"), ("classic", "instant")):
        query = f"?play=1&level=hard&rules={rules}&speed={speed}&seed=1"
        ours, other = (task_times(browser, url + query) for url in urls)
        summaries = (
            f"{sum(ms > LONG_TASK_MS for ms in each)} of {len(each)} (longest {max(each):.0f} ms)"
            for each in (ours, other)
        )
        yield (
            f"tasks over {LONG_TASK_MS} ms of processor time, {rules} at speed {speed}: "
            + " against ".join(summaries),
            max(ours) <= LONG_TASK_MS,
        )


def task_times(browser, address):
    page = open_game(browser, address)

    def whole_game():
        play(page)
        page.wait_for_timeout(2000)  # The results screen.

    events = traced(browser, page, whole_game)
    page.close()
    return [event.get("tdur", 0) / 1000 for event in events if event["name"] == "RunTask"]


def idle_work(browser, url):
    page = open_game(browser, f"{url}?play=1&level=hard&speed=fast&seed=1")
    for waiting_for in ("roll", "choose"):
        while phase(page, "roll", "choose") != waiting_for:
            play(page, taps=1)
        page.mouse.move(0, 0)
        page.wait_for_timeout(IDLE_MS)  # The last move's effects end.
        events = traced(browser, page, lambda: page.wait_for_timeout(IDLE_MS))
        kinds = ("FunctionCall", "TimerFire", "UpdateLayoutTree", "Layout", "Paint")
        counts = {kind: sum(event["name"] == kind for event in events) for kind in kinds}
        work = ", ".join(f"{count} {kind}" for kind, count in counts.items() if count)
        yield (
            f"{IDLE_MS // 1000} s of waiting in phase {waiting_for}: "
            f"{work or 'no script, timer, style, layout or paint'}",
            not work,
        )
    page.close()


def footprint(page, devtools):
    page.wait_for_timeout(300)
    for _ in range(2):  # Proxies are freed by finalizers, which run after a collection.
        inside = python(page, INSIDE_PYTHON)
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        "DOM nodes": counters["nodes"],
        "event listeners": counters["jsEventListeners"],
        "JavaScript heap, kB": devtools.send("Runtime.getHeapUsage")["usedSize"] // 1000,
        **inside,
    }


def growth(browser, url, games=30):
    """Rematch after rematch in one page. Flat means within 5% of the level after warming up."""
    page = open_game(browser, f"{url}?play=1&level=hard&speed=instant")
    devtools = page.context.new_cdp_session(page)
    samples = []
    for _ in range(games):
        page.evaluate(PLAY_TO_THE_END)
        page.click("#rematch")
        phase(page, "roll")
        samples.append(footprint(page, devtools))
    page.close()
    for name in samples[0]:
        series = [sample[name] for sample in samples[WARM_UP_GAMES:]]
        early, late = statistics.median(series[:5]), statistics.median(series[-5:])
        yield (
            f"{name}: {early} in games {WARM_UP_GAMES + 1} to {WARM_UP_GAMES + 5}, "
            f"{late} in games {games - 4} to {games}",
            late <= early * 1.05,
        )
