"""The portals' zips against stand-ins for their SDKs. No request reaches a real portal."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.hosts import Host
from e2e.player import PLAY_TO_THE_END, phase, python
from e2e.scenes import match_where, store, the_winning_roll
from ludo.app.storage.settings import Settings
from ludo.tools.site.portals import SDKS, for_portal
from ludo.tools.site.relays import with_relays

STAND_INS = Path(__file__).with_name("portal_stand_ins.js")
QUICK = "?speed=instant&seed=1"
LOADING = {"poki": ["gameLoadingFinished"], "crazygames": ["loadingStart", "loadingStop"]}
START, STOP = "gameplayStart", "gameplayStop"
VOLUME = """
import gc
from web.shell.page import Page
gc.unfreeze()
(page,) = [each for each in gc.get_referrers(Page) if type(each) is Page]
result = page.view.volume
"""


@pytest.fixture
def portal_page(page, serve, site, watch):
    """Gives the address of a portal's build, whose SDK has that trouble.

    The browser's storage holds a game that the next move ends.
    """
    settings = Settings(rules="quick", tour_offered=True)
    store(page, game=match_where(the_winning_roll, rules="quick"), settings=settings)

    def host(portal, trouble=""):
        watch.origins.append(SDKS[portal])
        page.add_init_script(f"window.trouble = {trouble!r}")
        page.route(
            SDKS[portal],
            lambda route: route.abort() if trouble == "script" else route.fulfill(path=STAND_INS),
        )
        return serve(Host(for_portal(with_relays(site, []), portal))).url

    return host


def volume(page):
    return python(page, VOLUME)


@pytest.mark.parametrize("portal", SDKS)
def test_a_visit_from_loading_to_a_break_and_a_shared_link(page, portal_page, portal):
    address = portal_page(portal)
    page.goto(address + QUICK)
    phase(page, "setup")
    assert page.evaluate("calls.splice(0)") == LOADING[portal]
    assert page.evaluate("shared") == []
    page.click("#continue")
    page.evaluate(PLAY_TO_THE_END)
    assert page.evaluate("calls.splice(0)") == [START, STOP]

    page.click("#results [data-do^=share]")
    link = page.input_value("#share input")
    assert link.startswith("https://portal.test/ludo?")
    page.keyboard.press("Escape")

    page.click("[data-do=rematch]")
    expect(page.locator("#held")).to_be_visible()
    assert volume(page) > 0
    page.evaluate("beginAd()")
    for key in ("Escape", "Escape", "Space", "r", "p"):
        page.keyboard.press(key)
    assert (phase(page, "paused"), volume(page), page.evaluate("calls")) == ("paused", 0, ["break"])
    page.click("#advertisement")
    phase(page, "roll")
    assert volume(page) > 0
    page.click("#menu-button")
    page.get_by_role("button", name="Resume").click()
    assert page.evaluate("calls") == ["break", START, STOP, START]

    page.goto(address + "?" + link.partition("?")[2])
    expect(page.locator("#review")).to_be_visible()


def test_crazygames_account_language_and_mute(page, portal_page):
    address = portal_page("crazygames")
    page.goto(address + "?muteAudio=true")
    phase(page, "setup")
    assert volume(page) == 0
    page.evaluate("changeSettings({ muteAudio: false })")
    assert volume(page) > 0

    page.evaluate("for (const key of ['ludo.game', 'ludo.settings']) localStorage.removeItem(key)")
    page.goto(address + QUICK + "&locale=de-DE")
    phase(page, "setup")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#setup-game")).to_contain_text("Schnell")
    page.evaluate("window.accountIsFull = window.noAd = true")
    page.click("#continue")
    expect(page.locator("#toast")).to_contain_text("voll")
    page.evaluate(PLAY_TO_THE_END)
    page.click("[data-do=rematch]")
    phase(page, "roll")
    assert page.evaluate("calls.slice(-3)") == [STOP, "break", START]


def test_a_game_won_without_the_sdk_reaches_an_account_in_use(page, portal_page, watch):
    watch.allow("ERR_FAILED.*crazygames-sdk")
    address = portal_page("crazygames")
    page.goto(address + QUICK)
    phase(page, "setup")
    page.evaluate("localStorage['ludo.game'] = sessionStorage['ludo.game']")
    page.route(SDKS["crazygames"], lambda route: route.abort(), times=1)
    page.goto(address + QUICK + "&play=1")
    phase(page, "choose", "busy", "over")
    page.evaluate(PLAY_TO_THE_END)
    page.goto(address + QUICK)
    phase(page, "setup")
    assert page.evaluate("JSON.parse(sessionStorage['ludo.history']).games.length") == 1
    expect(page.locator("#continue")).to_be_hidden()


@pytest.mark.parametrize(
    ("portal", "trouble"),
    [("poki", "script"), ("crazygames", "silence"), ("crazygames", "calls")],
)
def test_the_game_plays_on_and_saves_when_the_sdk_fails(page, portal_page, watch, portal, trouble):
    watch.allow("ERR_FAILED.*poki-sdk")
    page.goto(portal_page(portal, trouble) + QUICK + "&play=1")
    phase(page, "choose", "busy", "over")
    page.evaluate(PLAY_TO_THE_END)
    page.click("[data-do=rematch]")
    assert phase(page, "roll") == "roll"
    assert page.evaluate("JSON.parse(localStorage['ludo.game']).over") is False
