"""What only a browser can show of progress: its date, Python, clipboard and downloads."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.player import phase
from e2e.scenes import press
from ludo.ai.thinking import finish
from ludo.app.progress.journey.stages import read_stage
from ludo.app.progress.puzzles.dialogs import level_on
from ludo.app.progress.puzzles.finding import find_puzzle


def test_the_browser_finds_the_same_puzzle_for_its_local_date_and_copies_the_result(new_context):
    page = new_context(timezone_id="Asia/Kolkata", permissions=["clipboard-read"]).new_page()
    page.clock.set_system_time(datetime(2027, 1, 1, 20, tzinfo=UTC))
    page.goto("")
    phase(page, "setup")
    press(page, "Daily")
    press(page, "Solve")
    page.wait_for_selector("#daily-puzzle .picks")
    _, decision, options = finish(find_puzzle(20270102, level_on("2027-01-02")))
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
    expect(page.locator(".dailies h3")).to_contain_text("31")
    page.clock.fast_forward("31:00")
    expect(page.locator(".dailies h3")).to_contain_text("January")


def test_the_journey_comes_when_it_is_wanted_and_a_stage_is_played_on_the_board(page, watch):
    watch.allow("ERR_FAILED")
    page.route("**/journey.zip.bin", lambda route: route.abort(), times=1)
    page.goto("?speed=instant#journey")
    expect(page.locator("#notice")).to_contain_text("Check your connection")
    press(page, "OK")
    press(page, "Journey")
    page.locator("[data-stage]").first.click()
    for beat in read_stage("danger-1").beats:
        if beat.options:
            page.wait_for_selector("#stage .picks:not([hidden])")
            token = f'#stage [data-movable][data-progress="{beat.move.start}"]'
            page.locator(token).first.click(force=True)
            page.click("#go-on")
    expect(page.locator(".ending .star.lit")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(page.locator("[data-stage=danger-2]")).to_be_focused()
