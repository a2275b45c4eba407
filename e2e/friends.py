"""Plays between several pages by real clicks, knowing only the documented names."""

import time
from dataclasses import replace

from e2e.player import phase
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.settings import Settings
from ludo.engine.games import PRESETS

PATIENCE_SECONDS = 60
_TEN_TURNS = replace(PRESETS["points"].rules, turns=10)
SHORT_GAMES = Settings(rules="custom", custom=RuleSet("Few points", _TEN_TURNS))


def invitation(host):
    phase(host, "lobby")
    return host.get_attribute("#invitation", "href")


def join(page, link):
    page.goto(link)
    page.click("#join")


def whose_turn(pages):
    """The page that must roll or pick, and which; or None when the game is over on all."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        phases = [page.evaluate("document.body.dataset.phase") for page in pages]
        assert "error" not in phases
        for page, now in zip(pages, phases, strict=True):
            if now == "paused" and page.locator("#accept-rolls").count():
                page.click("#accept-rolls")  # A reload can take longer than the table waits.
            if now in ("roll", "choose"):
                return page, now
        if set(phases) == {"over"}:
            return None
        pages[0].wait_for_timeout(40)
    raise AssertionError([page.inner_text("#status") for page in pages])


def play_together(pages, taps=3000):
    for _ in range(taps):
        if not (turn := whose_turn(pages)):
            return
        page, now = turn
        control = "#die" if now == "roll" else "[data-movable]"
        counts = page.locator("[data-count]")
        (counts if counts.count() else page.locator(control)).last.click(force=True)
