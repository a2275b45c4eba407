"""What only a browser can show of the dailies: its own date, its own Python, and its clipboard."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.player import phase, python
from e2e.scenes import press
from ludo.ai.thinking import finish
from ludo.app.progress.daily_puzzle import find_puzzle

LOADED = "import sys; result = sorted(n for n in sys.modules if n.startswith('ludo.app.progress.'))"


def test_the_browser_finds_the_same_puzzle_for_its_local_date_and_copies_the_result(new_context):
    page = new_context(timezone_id="Asia/Kolkata", permissions=["clipboard-read"]).new_page()
    page.clock.set_system_time(datetime(2027, 1, 1, 20, tzinfo=UTC))
    page.goto("")
    phase(page, "setup")
    assert python(page, LOADED) == ["ludo.app.progress.doors", "ludo.app.progress.winnings"]
    press(page, "Daily")
    press(page, "Solve")
    page.wait_for_selector("#daily-puzzle")
    _, decision, options = finish(find_puzzle("2027-01-02"))
    script = "all => all.map(token => [+token.dataset.seat, +token.dataset.progress])"
    shown = page.eval_on_selector_all("#daily-puzzle [data-progress]", script)
    hands = enumerate(decision.position.tokens)
    assert sorted(shown) == [[seat, progress] for seat, hand in hands for progress in hand]
    page.keyboard.press(str(options.best + 1))
    press(page, "Share")
    press(page, "Copy")
    expect(page.locator("#toast")).to_have_text("Text copied.")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied[:2] == ["Ludo · Daily puzzle · 2027-01-02", "Solved at the first try!"]


def test_the_daily_dialog_turns_to_the_new_day_at_the_devices_midnight(new_context):
    page = new_context(timezone_id="Asia/Kolkata").new_page()
    page.clock.install(time=datetime(2026, 12, 31, 18, tzinfo=UTC))
    page.goto("#daily")
    expect(page.locator("#daily h2")).to_contain_text("2026-12-31")
    page.clock.fast_forward("31:00")
    expect(page.locator("#daily h2")).to_contain_text("2027-01-01")
