"""The game in another site's frame, driven through the example host page."""

import json

import pytest
from playwright.sync_api import expect

from e2e.hosts import Host
from e2e.player import QUICK_GAME, hurry_to_the_end, phase, play_an_opening, python
from ludo.app.storage.links import rules_link
from ludo.app.storage.settings import Settings
from ludo.tools.site import CHECKOUT
from ludo.tools.site.single import single_file

COUNT_WARNINGS = """window.warnings = 0;
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        const said = target.role == "log" ? [...addedNodes].map((node) => node.textContent) : [];
        if (said.join().includes("does not let the game save")) warnings++;
    }
}).observe(document, { subtree: true, childList: true });"""
OVERHEAR_THE_HOST = """
import js
from ludo.app.core.messages import HANDLERS
from ludo.app.host.orders import StandingOrders
js.heard = js.Array.new()
def overhear(model, text, hear=HANDLERS["hear_host"]):
    orders = model.part(StandingOrders)
    before = orders.muted
    hear(model, text)
    if orders.paused or orders.muted != before:
        js.heard.push("pause" if orders.paused else orders.muted)
HANDLERS["hear_host"], result = overhear, None
"""
SANDBOX = 'sandbox="allow-scripts"'
SCROLLING_KEYS = ("ArrowDown", "ArrowUp", "ArrowRight", "PageDown", "End")


@pytest.fixture
def embed(page, serve, site_url):
    """Opens the example page on another site, and returns the game's frame."""

    def open_host(query=QUICK_GAME, attributes="", game=site_url):
        example = (CHECKOUT / "docs/embed-example.html").read_text(encoding="utf-8")
        example = example.replace('src="site/index.html"', f'src="{game}{query}" {attributes}')
        example += "<style>html { width: 110%; height: 3000px }</style>"
        host = serve(Host({"index.html": example.encode()}))
        page.add_init_script(COUNT_WARNINGS)
        page.goto(host.url.replace("127.0.0.1", "localhost"))
        expect(page.locator("#pause")).to_be_enabled()
        return page.frames[1]

    return open_host


def messages(page, last):
    """All that the host page has heard, once the last of it has this type."""
    expect(page.locator("#log li").last).to_contain_text(f'"type":"{last}"')
    return [json.loads(text) for text in page.locator("#log li").all_inner_texts()]


def test_the_host_hears_a_whole_game_and_can_pause_it(page, embed):
    game = embed("?play=1&speed=instant&rules=quick&seed=10")  # A short one.
    phase(game, "roll")
    page.click("#pause")
    phase(game, "paused")
    page.click("#resume")
    phase(game, "roll")
    assert hurry_to_the_end(game) == "over"

    ready, started, paused, resumed, over = messages(page, "over")
    assert [ready, paused, resumed] == [
        {"ludo": 1, "type": kind} for kind in ("ready", "paused", "resumed")
    ]
    assert (started["type"], started["rules"], over["rules"]) == ("started", "quick", "quick")
    (person,) = [seat["seat"] for seat in started["seats"] if seat["kind"] == "person"]
    assert [seat["level"] for seat in started["seats"] if seat["seat"] != person] == ["normal"] * 3
    (winner,) = over["winners"]
    expect(game.locator(f"[data-seat='{winner}'][data-progress='56']")).to_have_count(1)
    assert over["places"][0] == winner
    assert over["result"] == ("win" if winner == person else "loss")


@pytest.mark.usefixtures("context")  # No cache may hide the missing file.
def test_a_site_without_a_frame_hears_a_failed_start_and_a_good_one(page, serve, site, watch):
    watch.allow("game.zip")
    page.add_init_script("heard = []; addEventListener('message', ({ data }) => heard.push(data))")
    broken = {name: content for name, content in site.items() if "game.zip" not in name}
    page.goto(serve(Host(broken)).url)
    failed = page.wait_for_function("() => heard.find((each) => each.type == 'failed')")
    assert "game.zip failed with error 404" in failed.json_value()["reason"]
    page.goto(serve(Host(site)).url + QUICK_GAME)
    phase(page, "roll")
    page.wait_for_function("() => heard.length > 1")
    assert page.evaluate("heard.map((each) => each.type)") == ["ready", "started"]


def test_only_valid_messages_from_the_parent_are_obeyed(page, embed):
    game = embed()
    phase(game, "roll")
    python(game, OVERHEAR_THE_HOST)
    game.evaluate("postMessage({ ludo: 1, type: 'pause' }, '*')")
    page.evaluate("""async () => {
        const sibling = document.body.appendChild(document.createElement("iframe"));
        sibling.contentWindow.eval("parent[0].postMessage({ ludo: 1, type: 'pause' }, '*')");
        const cycle = { ludo: 1, type: "pause" };
        cycle.self = cycle;
        const wrong = [
            null, "pause", 7, [], cycle, { type: "pause" }, { ludo: 2, type: "pause" },
            { ludo: "1", type: "pause" }, { ludo: true, type: "pause" }, { ludo: 1 },
            { ludo: 1, type: ["pause"] }, { ludo: 1, type: "mute", muted: "no" },
            { ludo: 1, type: "pause", padding: "x".repeat(1e6) },
        ];
        const right = [{ ludo: 1, type: "mute" }, { ludo: 1, type: "mute", muted: false }];
        for (const message of [...wrong, ...right]) frames[0].postMessage(message, "*");
    }""")
    game.wait_for_function("() => heard.includes(false)")
    assert game.evaluate("heard") == [True, False]
    assert game.get_attribute("body", "data-phase") == "roll"


@pytest.mark.parametrize("form", ["site", "single file"])
def test_it_plays_in_a_sandbox_and_says_once_that_it_cannot_save(embed, serve, site, form):
    files = site if form == "site" else {"index.html": single_file(site)}
    game = embed("?speed=instant&level=master", SANDBOX, serve(Host(files)).url)
    assert game.evaluate("() => { try { localStorage } catch ({ name }) { return name } }")
    game.click("#play")
    play_an_opening(game)
    assert game.evaluate("warnings") == 1


def test_it_plays_where_a_browser_setting_denies_all_storage(page, embed):
    page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
            Object.defineProperty(window, name, {
                get() { throw new DOMException("Denied", "SecurityError"); },
            });
        }""")
    game = embed()
    play_an_opening(game)
    assert game.evaluate("warnings") == 1


def settled_scroll(page):
    """The host page's scroll offsets, once any scrolling has had frames in which to begin."""
    frames = "async () => { for (let n = 20; n--; ) await new Promise(requestAnimationFrame); }"
    page.evaluate(frames)
    return page.evaluate("[scrollX, scrollY]")


def test_keys_work_in_the_game_and_never_scroll_the_host_page(page, embed):
    game = embed("?speed=instant&seed=1")
    page.evaluate("scrollTo(0, 20)")
    game.click("button#setup-alone")
    game.focus("[name=level]:checked")
    page.keyboard.press("ArrowRight")
    expect(game.locator("[name=level][value=hard]")).to_be_checked()
    game.focus("#play-table")
    for key in (*SCROLLING_KEYS, "Space"):
        page.keyboard.press(key)
    phase(game, "roll")
    for key in (*SCROLLING_KEYS, "Space", "Space"):
        page.keyboard.press(key)
    game.evaluate("document.activeElement.blur()")
    for key in (*SCROLLING_KEYS, "Space"):
        page.keyboard.press(key)
    assert settled_scroll(page) == [0, 20]

    game.click("#menu-button")
    phase(game, "paused")
    game.evaluate("""() => {
        const dialog = document.body.appendChild(document.createElement("dialog"));
        dialog.id = "probe";
        dialog.style = "display: block; overflow: auto; height: 150px";
        dialog.innerHTML = "<input><div style='height: 400px'></div>";
        dialog.showModal();
    }""")
    page.keyboard.type("a c")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("b")
    assert game.input_value("#probe input") == "a bc"
    for _ in range(15):
        page.keyboard.press("ArrowDown")
    assert game.evaluate("probe.scrollTop + probe.clientHeight >= probe.scrollHeight - 1")
    assert settled_scroll(page) == [0, 20]

    page.focus("#pause")  # The same key outside the frame does scroll, so this test can fail.
    page.keyboard.press("PageDown")
    page.wait_for_function("() => scrollY > 100")


@pytest.mark.parametrize("dialog", ["setup", "log"])
def test_the_hosts_pause_outlasts_the_dialog_that_was_open(page, embed, dialog):
    game = embed("?speed=instant&seed=1")
    if dialog == "log":
        game.click("#play")
        game.click("#log button")
    game.evaluate("addEventListener('message', () => { window.told = true })")
    page.click("#pause")
    game.wait_for_function("window.told")
    game.click("#play" if dialog == "setup" else "#move-log [data-do=close]")
    game.click("#menu [data-do=close]")
    assert phase(game, "paused", "roll") == "paused"
    page.click("#resume")
    assert phase(game, "roll") == "roll"
    page.click("#pause")
    game.get_by_role("button", name="Resume").click()
    assert phase(game, "roll") == "roll"


def test_the_host_starts_a_game_under_a_hold_that_the_player_cannot_lift(page, embed):
    game = embed("?speed=instant&seed=1")
    page.check("#hold")
    page.click("#start")
    assert [seat["level"] for seat in messages(page, "paused")[1]["seats"]] == [None, "hard"]
    game.click("#held h2")
    for key in ("Escape", "Escape", "Escape", "Space", "Enter", "p"):
        page.keyboard.press(key)
    game.click("#menu-button", force=True)
    page.click("#resume")
    expect(game.locator("dialog[open]")).to_have_id("held")
    assert phase(game, "paused", "roll") == "paused"
    page.uncheck("#hold")
    assert phase(game, "roll") == "roll"
    assert [each["type"] for each in messages(page, "resumed")] == [
        "ready",
        "started",
        "paused",
        "resumed",
    ]


def test_the_example_page_passes_a_shared_link_on_to_the_game(page, embed):
    game = embed("?speed=instant")
    page.goto(f"{page.url}#{rules_link(Settings().custom._replace(name='Owls'))}")
    expect(game.locator("#house-rules input[type=text]")).to_have_value("Owls")
