"""Settings, house rules and the address's parameters."""

from dataclasses import replace

from playwright.sync_api import expect

from e2e.player import phase, play, play_an_opening, tokens
from e2e.scenes import (
    a_choice,
    match_where,
    open_games,
    open_on,
    press,
    saved_game,
    stored,
    tick,
    unfold,
)
from ludo.engine.games import PRESETS
from web.sound.score import SAMPLES

COUNT_TONES = """window.tones = window.rendered = 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (at) {
    if (this.context instanceof AudioContext) tones++;
    start.call(this, at);
};
const { startRendering } = OfflineAudioContext.prototype;
OfflineAudioContext.prototype.startRendering = function () {
    return startRendering.call(this).finally(() => rendered++);
}"""
KEEP_DEVICE = """AudioContext = class extends AudioContext {
    constructor() {
        super();
        window.openedBy = window.event?.type;
        this.onstatechange = () => { document.documentElement.dataset.device = this.state };
    }
}"""


def test_settings_take_effect_and_are_remembered(page):
    page.goto("?seed=1")
    phase(page, "setup")
    press(page, "Settings")
    tick(page, "Instant")
    tick(page, "Dark")
    unfold(page)
    page.get_by_role("switch", name="Auto-roll").check()
    page.reload()
    phase(page, "setup")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    press(page, "Play")
    phase(page, "choose")
    assert len(saved_game(page).turns) > 1


def test_sound_plays_until_it_is_switched_off(page):
    page.add_init_script(COUNT_TONES)
    open_on(page, match_where(a_choice), "speed=fast")
    assert page.evaluate("rendered") == 0
    for name in ("Menu", "Resume"):
        press(page, name)
    page.wait_for_function("count => rendered == count", arg=len(SAMPLES))
    play(page, taps=1)
    for name in ("Menu", "Settings"):
        press(page, name)
    page.get_by_role("switch", name="Sound").uncheck()
    heard = page.evaluate("tones")
    for name in ("Close", "Resume"):
        press(page, name)
    play(page, taps=1)
    assert page.evaluate("tones") == heard > 0


def test_the_audio_device_opens_at_a_tap_and_is_released_while_idle_or_muted(page):
    def device_is(state):
        expect(page.locator("html")).to_have_attribute("data-device", state)

    page.add_init_script(KEEP_DEVICE)
    page.clock.install()
    page.goto("?seed=1")
    phase(page, "setup")
    assert not page.evaluate("'openedBy' in window")
    press(page, "Settings")
    assert page.evaluate("openedBy") == "click"
    device_is("running")
    page.clock.run_for(9000)
    device_is("suspended")
    tick(page, "Fast")
    device_is("running")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    page.get_by_role("switch", name="Sound").uncheck()
    device_is("suspended")


def test_house_rules_are_kept_shared_explained_and_played(page, new_page):
    page.goto("?rules=quick")
    phase(page, "setup")
    open_games(page)
    press(page, "House rules")
    page.get_by_role("textbox", name="Name").fill("<i>Nani</i> & co")
    for name in ("Bounce back", "None"):
        tick(page, name)
    page.get_by_role("switch", name="Capture before home").check()
    press(page, "Share")
    link = page.get_by_role("textbox", name="Link").input_value()
    for name in ("Close", "Use these rules"):
        press(page, name)
    open_games(page)
    press(page, "House rules")
    expect(page.get_by_role("button", name="<i>Nani</i> & co", exact=True)).to_be_visible()

    friend = new_page()
    friend.goto(link.replace("#", "?speed=instant&seed=4#"))
    for name in ("Use these rules", "Play", "Menu", "Help"):
        press(friend, name)
    help_text = friend.get_by_role("dialog", name="How to play: <i>Nani</i> & co").text_content()
    assert all(words in help_text for words in ("bounces back", "No square", "lap the board"))
    for name in ("Close", "Resume"):
        press(friend, name)
    expect(friend.locator("#board")).to_have_class("board no-stars no-safe-starts")
    play_an_opening(friend)
    assert saved_game(friend).rules == replace(
        PRESETS["quick"].rules, finish="bounce", safe_squares="none", capture_first=True
    )


def test_a_damaged_rules_link_is_explained_and_leaves_a_duel_with_its_help(page):
    page.goto("#house=1.12")
    expect(page.get_by_role("alertdialog")).to_contain_text("The end of the link is missing")
    assert stored(page, "settings") is None
    for name in ("OK", "Play", "Menu", "Help"):
        press(page, name)
    expect(page.locator("#help")).to_contain_text("one time in three")
    expect(page.locator("#help .tips .picture")).to_have_count(8)


def test_parameters_ignore_case_and_warn_of_unknown_values(page):
    warnings = []
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    page.goto("?PLAY=1&Rules=CLASSIC&level=genius&seed=12&speed=Instant")
    phase(page, "roll")
    assert (saved_game(page).seed, len(tokens(page))) == (12, 16)
    assert [text for text in warnings if "level=genius" in text]

    page.goto("?play=1&rules=duel&seed=13")
    phase(page, "roll")
    assert saved_game(page).seed == 12
