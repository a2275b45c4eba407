"""How long the review of a Duel takes, and whether the page stays responsive meanwhile."""

import statistics

from e2e.benchmark.playing import LONG_TASK_MS, traced
from e2e.player import phase
from ludo import computer
from ludo.app.links import game_link
from ludo.app.settings import Settings

TARGET_SECONDS = 5
GAMES = 7
OPEN_AND_WAIT = """fragment => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
        if (document.querySelector(".verdict")) resolve((performance.now() - start) / 1000);
    }).observe(document.body, { childList: true, subtree: true });
    location.hash = fragment;
})"""


def finished_duel(seed):
    match, normal = Settings().new_match(seed), computer("normal")
    while not match.game.over:
        match.game.play(normal(match.game.roll()))
    return match


def review_time(browser, url):
    """Each in a fresh page, so loading the coach and the network counts too."""
    seconds, rolls, tasks = [], [], []
    for seed in range(GAMES):
        match = finished_duel(seed)
        page = browser.new_page(locale="en-GB", viewport={"width": 360, "height": 740})
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        page.goto(url)
        phase(page, "setup")

        def review(page=page, match=match):
            seconds.append(page.evaluate(OPEN_AND_WAIT, game_link(match)))

        tasks += [event for event in traced(browser, page, review) if event["name"] == "RunTask"]
        rolls.append(len(match.game.turns))
        page.close()
    median = statistics.median(seconds)
    yield (
        f"review of a Duel: median {median:.1f} s, longest {max(seconds):.1f} s, "
        f"mean {sum(task.get('tdur', 0) for task in tasks) / 1e6 / GAMES:.1f} s of processor time "
        f"({GAMES} games of {min(rolls)} to {max(rolls)} rolls)",
        median <= TARGET_SECONDS,
    )
    elapsed, working = (
        sorted(task.get(key, 0) / 1000 for task in tasks) for key in ("dur", "tdur")
    )
    yield (
        f"longest task in those reviews: {elapsed[-1]:.0f} ms, or {working[-1]:.0f} ms of "
        f"processor time; {sum(each > LONG_TASK_MS for each in working)} of {len(tasks)} tasks "
        f"used over {LONG_TASK_MS} ms of it",
        None,
    )
