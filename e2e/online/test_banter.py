"""What of banter needs a browser: the microphone, typing, the hidden tab and the tray's place."""

import time

import pytest
from playwright.sync_api import expect

from e2e.brokers import Embedded
from e2e.browsers import THRIFTY, launch_chromium
from e2e.friends import PATIENCE_SECONDS, invitation, join, play_together, whose_turn
from e2e.hosts import Host
from ludo.tools.serve import RELAY_PATH
from ludo.tools.site.relays import with_relays

QUERY = "?rules=quick&speed=instant"
# `question` stands for the browser's question, which a test can leave unanswered for a while.
SPIES = """{
    const devices = navigator.mediaDevices, open = devices.getUserMedia.bind(devices);
    Object.assign(window, { tracks: [], clips: [], question: null });
    devices.getUserMedia = async (wanted) => {
        await window.question;
        const stream = await open(wanted);
        tracks.push(...stream.getTracks());
        return stream;
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
        if (times.length === 3) clips.push(this.buffer.duration);
        start.apply(this, times);
    };
}"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
NOTES = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map((each) => each.title)"""
COVERED = """() => [...document.querySelectorAll("#tray, .banter")].flatMap((over) => {
    const under = over.id === "tray" ? "#board, #status, .player:is(.at-0, .on-0)" : "#board";
    return [...document.querySelectorAll(under)].filter((each) => {
        const [a, b] = [over, each].map((element) => element.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).map((each) => `${over.id} covers ${each.id || each.className}`);
})"""
SIZES = ((360, 740), (640, 360), (1366, 768))


@pytest.fixture(scope="module")
def browser(playwright):
    browser = launch_chromium(playwright, *THRIFTY, "--use-fake-device-for-media-stream")
    yield browser
    browser.close()


@pytest.fixture
def pages(site, serve, new_context):
    server = serve(Host(with_relays(site, [RELAY_PATH])))
    contexts = [
        new_context(offline_copy=True, permissions=["microphone", "notifications"]) for _ in "ab"
    ]
    for context in contexts:
        context.add_init_script(f"if (navigator.mediaDevices) {SPIES}")
    first, second = (context.new_page() for context in contexts)
    with Embedded(server):
        first.goto(server.url + QUERY)
        first.get_by_role("button", name="Friends online").click()
        first.click("#next-board")
        first.get_by_role("radio", name="Off").check()
        first.get_by_role("button", name="Done").click()
        join(second, invitation(first).replace("#", f"{QUERY}#"))
        first.click("#start.main")
        yield first, second
        for context in contexts:
            context.close()


def tracks(page):
    return page.evaluate("tracks.map((track) => track.readyState)")


def until(page, script, wanted):
    for _ in range(100):
        if page.evaluate(script) == wanted:
            return
        page.wait_for_timeout(100)
    assert page.evaluate(script) == wanted


def test_talking_and_being_called(pages):
    mover, _ = whose_turn(pages)
    (other,) = (page for page in pages if page is not mover)
    mover.click("#react")
    for width, height in SIZES:
        mover.set_viewport_size({"width": width, "height": height})
        assert mover.evaluate(COVERED) == []

    # The permission comes only after the button was let go.
    mover.evaluate("() => { question = new Promise((resolve) => (window.answer = resolve)); }")
    mover.click("#hold-to-talk")
    mover.evaluate("answer()")
    expect(mover.locator("#status")).to_contain_text("Hold the button")
    assert tracks(mover) == ["ended"]

    for page, hearer in ((mover, other), (other, mover)):
        if page is mover:
            hold, release = page.mouse.down, page.mouse.up
        else:
            page.click("#react")
            page.focus("#hold-to-talk")
            hold, release = lambda: other.keyboard.down(" "), lambda: other.keyboard.up(" ")
        hold()
        page.wait_for_selector("#hold-to-talk.recording")
        page.wait_for_timeout(1000)
        assert tracks(page)[-1] == "live"
        release()
        assert set(tracks(page)) == {"ended"}
        hearer.wait_for_function("() => clips[0] > 0.3")

    # Space, R and P are letters here, and neither roll nor pause.
    before = mover.inner_html("#log")
    mover.click("#react")
    mover.locator("#message").press_sequentially("<b>r p</b>")
    mover.keyboard.press("Enter")
    expect(other.locator(".bubble", has_text="<b>r p</b>")).to_be_visible()
    assert whose_turn(pages) == (mover, "roll") and mover.inner_html("#log") == before
    mover.click("#react")
    mover.keyboard.press("Escape")
    expect(mover.locator("#tray, dialog[open]")).to_have_count(0)

    other.click("#menu-button")
    other.get_by_role("switch", name="Notify me on my turn").check()
    other.get_by_role("button", name="Done").click()
    other.evaluate(SET_HIDDEN, True)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while other.title() == "Ludo" and time.monotonic() < deadline:
        if mover.evaluate("document.body.dataset.phase") in ("roll", "choose"):
            play_together([mover], 1)
    assert other.title() == "Your turn · Ludo"
    until(other, NOTES, ["Your turn"])
    other.evaluate(SET_HIDDEN, False)
    assert other.title() == "Ludo"
    until(other, NOTES, [])
