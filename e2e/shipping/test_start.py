"""The first seconds: what is downloaded, what works before Python, and what a failure says."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from e2e.hosts import Host
from e2e.player import QUICK_GAME, phase, play_an_opening, python, tokens
from e2e.walk import walk
from ludo.tools.catalogues import read
from ludo.tools.site import CHECKOUT
from ludo.tools.site.compiler import game_sources
from ludo.tools.site.imports import outside_imports
from tests.tools.site.compatibility import missing_at_the_floor

pytestmark = pytest.mark.usefixtures("context")  # Each is a first visit.

RUNTIME = ("pyodide.js", ".bin", ".json")


@pytest.fixture
def host(serve, site):
    return serve(Host(site))


def gzip_size(sent):
    return sum(len(gzip.compress(body, 6)) for body in sent.values())


def test_under_3000_kb_come_before_the_first_roll(page, host):
    page.goto(host.url + "?play=1")
    phase(page, "roll")
    assert any(path.endswith(".wasm.bin") for path in host.sent)
    assert gzip_size(host.sent) < 3_000_000
    assert not any(path.endswith((".json", "night.svg", "paper.svg")) for path in host.sent)


def test_the_title_works_from_the_first_60_kb_and_an_early_play_counts(page, host):
    host.hold(*RUNTIME)
    page.goto(host.url + "?speed=instant", wait_until="domcontentloaded")
    expect(page.locator(".scene")).to_be_visible()
    expect(page.locator("#load-progress")).to_be_visible()
    assert gzip_size(host.sent) < 60_000

    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    page.get_by_role("combobox", name="Game").select_option("classic")
    expect(page.locator("#setup-game .game-name > b:visible")).to_have_text("Classic")
    page.click("#play")
    assert page.get_attribute("body", "data-phase") == "loading"
    host.release()
    phase(page, "roll")
    assert len(tokens(page)) == 16
    expect(page.locator("#setup")).to_be_hidden()


def test_the_progress_bar_follows_the_bytes(page, host):
    host.hold(".wasm.bin")
    page.goto(host.url, wait_until="domcontentloaded")
    bar = page.locator("#load-progress")
    page.wait_for_function("() => document.getElementById('load-progress').position > 0.03")
    assert bar.evaluate("bar => bar.position") < 0.5
    host.release()
    page.wait_for_function("() => document.getElementById('load-progress').position > 0.85")


def test_the_early_title_has_the_last_choices_and_the_browsers_language(new_context, host):
    page = new_context(locale="ar-EG").new_page()
    stored = {"ludo.settings": {"rules": "classic", "level": "easy", "theme": "dark"}}
    for key, value in (stored | {"ludo.game": {"over": False}}).items():
        page.add_init_script(f"localStorage.setItem('{key}', '{json.dumps(value)}')")
    host.hold(*RUNTIME)
    page.goto(host.url + "?LEVEL=Hard&rules=chess", wait_until="domcontentloaded")
    expect(page.locator("#setup [name=rules]")).to_have_value("classic")
    expect(page.locator("#setup [name=level]")).to_have_value("hard")
    expect(page.locator("html[lang=ar][dir=rtl][data-theme=dark]")).to_be_attached()
    expect(page.locator("#continue")).to_be_visible()
    expect(page.locator("#play")).to_have_text(re.compile("[\u0621-\u064a]"))


@pytest.mark.parametrize("rubbish", ["{", "null", "7", '{"language": {}, "rules": ["\\"]"]}'])
def test_rubbish_in_storage_does_not_stop_the_title(page, host, rubbish):
    for key in ("ludo.settings", "ludo.game"):
        page.add_init_script(f"localStorage.setItem('{key}', {json.dumps(rubbish)})")
    host.hold(*RUNTIME)
    page.goto(host.url, wait_until="domcontentloaded")
    page.click("#play")
    expect(page.locator("body[data-pressed]:not([data-saved])")).to_be_attached()


def missing(status, headers, body):
    return 404, {}, b""


def as_text(status, headers, body):
    return status, headers | {"Content-Type": "text/plain"}, body


def cut_off(status, headers, body):
    return status, headers | {"Content-Length": str(len(body))}, body[:5000]


def truncated(status, headers, body):
    return status, headers, body[:5000]


@pytest.mark.parametrize(
    ("fault", "causes"),
    [
        (
            missing,
            {
                "pyodide.asm.wasm.bin": "pyodide.asm.wasm failed with error 404",
                "pyodide.js": "pyodide.js failed with error 404",
                "game.zip.bin": "game.zip failed with error 404",
            },
        ),
        (cut_off, {"pyodide.asm.wasm.bin": "pyodide.asm.wasm failed. Check your connection"}),
        (
            truncated,
            {
                "pyodide.asm.wasm.bin": "pyodide.asm.wasm is damaged",
                "python_stdlib.zip.bin": "python_stdlib.zip is damaged",
            },
        ),
        (as_text, {"pyodide.js": "pyodide.js with the wrong MIME type"}),
    ],
)
def test_a_bad_download_names_its_cause_and_retry_recovers(new_context, host, watch, fault, causes):
    watch.allow(".")
    for file, cause in causes.items():
        host.faults, page = {file: fault}, new_context().new_page()
        page.goto(host.url)
        phase(page, "error")
        expect(page.locator("#load-error-cause")).to_contain_text(cause)
    host.faults.clear()
    with page.expect_navigation():
        page.click("#load-retry")
    phase(page, "setup")


def test_a_browser_without_webassembly_is_told_so(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("")
    phase(page, "error")
    expect(page.locator("#load-error-cause")).to_contain_text("no WebAssembly")
    page.click("#load-retry", trial=True)


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.DecompressionStream",
        "CSS.supports = (feature) => !feature.includes(':has')",
        "CSS.supports = (feature) => !feature.includes('dvh')",
    ],
)
def test_an_older_browser_is_told_so_in_its_language_and_downloads_nothing(
    new_context, serve, site, ageing
):
    page = new_context(locale="de").new_page()
    page.add_init_script(f"{ageing}; delete window.HTMLDialogElement.prototype.showModal")
    page.add_init_script("delete Object.fromEntries; delete Element.prototype.toggleAttribute")
    host = serve(Host(site))
    page.goto(host.url)
    browsers = "Safari 16.4, Chrome 112, Firefox 121"
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    (message,) = (each.string for each in read("de") if "too old for" in each.id)
    assert page.inner_text("body") == message.format(browsers=browsers)
    assert not any(path.endswith(".bin") for path in host.sent)


def test_every_screen_works_without_what_the_oldest_browsers_lack(new_context):
    page = new_context(reduced_motion="reduce").new_page()
    page.add_init_script(
        f"""for (const [name, member] of {json.dumps(missing_at_the_floor())}) {{
            if (!member) delete window[name];
            else if (name == "Window") delete window[member];
            else for (const each of [window[name], window[name]?.prototype]) delete each?.[member];
        }}"""
    )
    assert list(walk(page))[-1] == "results"
    gone = "[Promise.withResolvers, document.body.showPopover, WebAssembly.Suspending]"
    assert page.evaluate(gone) == [None] * 3


def test_a_stalled_download_is_reported_and_may_still_finish(page, host):
    host.hold(*RUNTIME)
    page.clock.install()
    page.goto(host.url, wait_until="domcontentloaded")
    page.clock.run_for(31_000)
    expect(page.locator("#load-error-cause")).to_contain_text("Loading has stopped")
    host.release()
    expect(page.locator("body")).to_have_attribute("data-phase", "setup")
    expect(page.locator("#load-error")).to_be_hidden()


def test_a_missing_loader_still_gets_a_message(page, host, watch):
    watch.allow("404")
    host.faults["loader.js"] = missing
    page.goto(host.url)
    page.locator("#no-loader").evaluate("note => note.getAnimations()[0].finish()")
    host.faults.clear()
    page.get_by_role("link", name="Retry").click()
    phase(page, "setup")


def test_a_missing_translation_leaves_a_playable_game(page, host, watch):
    watch.allow("404")
    host.faults["de.json"] = missing
    page.goto(host.url + QUICK_GAME + "&lang=de")
    play_an_opening(page)
    assert page.get_attribute("html", "lang") == "en"


def test_the_cut_library_has_all_that_the_game_imports_or_reaches_late(page):
    sources = game_sources(CHECKOUT)
    own = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in sources]
    page.goto("")
    phase(page, "setup")
    probe = f"""
import asyncio, gc, importlib, js, json, traceback, web.archives
for name in web.archives._index():
    web.archives.mount(f"{{name}}.zip", await js.ludoHost.asset(f"{{name}}.zip"))
for name in {own + outside_imports(sources)}:
    importlib.import_module(name)
codecs = ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le"]
decoded = [json.loads('"é"'.encode(codec)) for codec in codecs]
await asyncio.gather(asyncio.sleep(0), asyncio.wait_for(asyncio.sleep(0), 60))
try:
    json.laods
except AttributeError:
    hint = traceback.format_exc().splitlines()[-1]
result = [decoded, hint, gc.isenabled()]
"""
    decoded, hint, collecting = python(page, probe)
    assert decoded == ["é"] * 7
    assert "Did you mean: 'loads'" in hint
    assert collecting
