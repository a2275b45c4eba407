"""Every screen of e2e/screens/ fits at every size and in every language, and passes axe."""

import json
import re
from collections import defaultdict
from itertools import chain

import pytest

from e2e.checks import COLOURS, CUT_OFF, CUT_TEXT, cut_off, cut_text, violations
from e2e.scenes import DESKTOP, FRAME, PHONE
from e2e.screens import NAMES, speaking, walks
from e2e.screens.table import crowded, regular
from e2e.stage import Stage, built
from ludo.app.words.text import conventions, tr
from ludo.formats.fields import NAME_LENGTH
from ludo.tools.catalogues import TRANSLATED
from web.shell.routes import sheet_for
from web.table import hud

# Laid out in full, but painted as a speck.
UNSEEN = {"deviceScaleFactor": 1, "mobile": False, "scale": 0.01, "dontSetVisibleSize": True}
NO_NOTCH = dict.fromkeys(("top", "right", "bottom", "left"), 0)
TALL = {"width": 375, "height": 812}, NO_NOTCH | {"top": 50, "bottom": 34}
WIDE = {"width": 812, "height": 375}, NO_NOTCH | {"right": 30, "bottom": 21, "left": 50}
# Rewords the screen for each language in turn. Nothing is painted in between, which saves most.
REWORDED = f"""([wordings, names]) => wordings.map(({{ lang, dir, regions, sheet, note }}) => {{
    const top = [...document.querySelectorAll("dialog[open]:not(.covered)")].pop();
    Object.assign(document.documentElement, {{ lang, dir }});
    for (const id in regions) ludoHost.morph(document.getElementById(id), regions[id]);
    const [shown, holder] = [toast, toast.parentElement];
    if (sheet) ludoHost.morph(top, sheet);
    holder.append(Object.assign(shown, {{ textContent: note }}));
    const all = [...game.querySelectorAll("*"), ...(top?.querySelectorAll("*") ?? [])];
    const texts = all.flatMap((each) => [each.ariaLabel, !each.children[0] && each.textContent]);
    const faults = [...({CUT_OFF})(), ...({CUT_TEXT})(names)];
    return JSON.stringify([faults, texts.filter(Boolean)]);
}})"""
# Each size and language restyles all that is there, though only the top dialog is measured, and
# nothing inside a picture. The tour's dialog takes its place from the game.
HIDE_THE_REST = """(hidden) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`svg > *, dialog.covered, body:not([data-tour]) #game:has(~ dialog[open])
        { display: none !important }`);
    document.adoptedStyleSheets = hidden ? [sheet] : [];
}"""
UNFOLD = """document.querySelectorAll("details").forEach((fold) => (fold.open = true))"""
LONG_TOAST = """() => {
    const { hidden, textContent } = toast;
    Object.assign(toast, { hidden: false, textContent: "word ".repeat(30) });
    const { x, y } = toast.getBoundingClientRect();
    Object.assign(toast, { hidden, textContent });
    return [x, y];
}"""
SAY = """(texts) => {
    document.querySelectorAll("#status p > *").forEach((line, n) => line.innerText = texts[n]);
    return ["#board", "#status"].map((part) =>
        document.querySelector(part).getBoundingClientRect().toJSON());
}"""


class Device:
    """Changes the page's size, text size and notch. Every change costs a layout."""

    def __init__(self, page):
        self._devtools, self._sent = page.context.new_cdp_session(page), {}

    def become(self, size, notch=NO_NOTCH, text_size=16):
        wanted = {
            "Emulation.setDeviceMetricsOverride": size | UNSEEN,
            "Emulation.setSafeAreaInsetsOverride": {"insets": notch},
            "Page.setFontSizes": {"fontSizes": {"standard": text_size}},
        }
        for command, values in wanted.items():
            if self._sent.get(command) != values:
                self._devtools.send(command, values)
        self._sent = wanted


@pytest.fixture(scope="module")
def shared(browser, site, site_url):
    """One page serves every test here."""
    options = {"reduced_motion": "reduce", "service_workers": "block", "no_viewport": True}
    with browser.new_context(base_url=site_url, **options) as context:
        page = context.new_page()
        yield Stage(page, site, artwork=False), Device(page)


@pytest.fixture
def device(shared):
    shared[1].become(PHONE)
    return shared[1]


@pytest.fixture
def stage(shared, device):
    return shared[0]


def cut(page):
    return cut_off(page) + cut_text(page, may_break=NAMES)


def faults_of(page, device, wording):
    """Begins and ends on the phone."""
    yield "axe", violations(page)
    page.emulate_media(color_scheme="dark")
    yield "axe, dark", violations(page, COLOURS)
    page.evaluate(HIDE_THE_REST, True)
    page.emulate_media(color_scheme="light")
    for name, size in (("desktop", DESKTOP), ("frame", FRAME)):
        device.become(size)
        yield name, cut_off(page)
    for name, (size, notch) in (("tall", TALL), ("wide", WIDE)):
        device.become(size, notch)
        x, y = page.evaluate(LONG_TOAST)
        hidden_toast = ["#toast"] * (x < notch["left"] or y < notch["top"])
        yield f"{name}, with a notch", cut_off(page, notch) + hidden_toast
    usual_names = json.loads(re.sub("|".join(NAMES), "Asha", json.dumps(wording)))
    page.evaluate(REWORDED, [[usual_names], NAMES])
    for name, size in (("frame", FRAME), ("phone", PHONE)):
        device.become(size, text_size=32)
        yield f"{name}, text at 200%", cut_off(page)
    device.become(PHONE)


@pytest.fixture(scope="module")
def english(site):
    """For each language, the texts that it says otherwise."""
    catalogues = {tag: json.loads(built(site, f"{tag}.json")) for tag in TRANSLATED}
    return {"en": set()} | {
        tag: texts.keys() - set(map(str, texts.values())) for tag, texts in catalogues.items()
    }


def wording_of(visitor):
    view = visitor.view
    return {
        "lang": view.language,
        "dir": conventions().direction,
        "regions": {name: str(markup) for name, markup in hud.regions(view).items()},
        "sheet": str(sheet_for(view.dialogs[-1], view.settings).markup) if view.dialogs else "",
        "note": view.toast,
    }


def faults_in_words(page, wordings, english):
    for wording, answer in zip(wordings, page.evaluate(REWORDED, [wordings, NAMES]), strict=True):
        language, (faults, texts) = wording["lang"], json.loads(answer)
        left = english[language] & set(texts)
        yield language, faults + [f"in English: {each}" for each in left]


@pytest.mark.parametrize("walk", walks())
def test_every_screen(stage, device, site, english, walk):
    screens, translations, found = walks()[walk], [], defaultdict(list)
    for language in TRANSLATED:
        with speaking(language, site):
            translations.append([wording_of(visitor) for _, visitor in screens()])
    with speaking("en", site):
        for (name, visitor), *wordings in zip(screens(), *translations, strict=True):
            stage.show(visitor)
            stage.page.evaluate(UNFOLD)
            checks = faults_of(stage.page, device, wording_of(visitor))
            words = faults_in_words(stage.page, [*wordings, wording_of(visitor)], english)
            for where, faults in chain(checks, words):
                for fault in dict.fromkeys(faults):
                    found[f"{name}: {fault!r}"].append(where)
            stage.page.evaluate(HIDE_THE_REST, False)
    assert translations[0]
    if found:
        lines = (f"{fault} ({'; '.join(where)})" for fault, where in found.items())
        pytest.fail("\n".join(lines), pytrace=False)


def test_the_longest_messages_leave_the_board_clear(stage, site):
    page = stage.page
    stage.show(regular(play=1))
    board = page.locator("#board").bounding_box()
    for language in [*TRANSLATED, "en"]:
        with speaking(language, site):
            wording = wording_of(regular(play=1))
            detail = tr("The home column opens.")
            said = [tr("{name} captures {victim}!", name=name, victim=NAMES[0]) for name in NAMES]
        assert wording["dir"] == ("rtl" if language in ("ar", "ur") else "ltr")
        page.evaluate(REWORDED, [[wording], NAMES])
        for sentence in said:
            box, status = page.evaluate(SAY, [sentence, detail])
            assert (language, cut(page)) == (language, [])
            assert {key: box[key] for key in board} == pytest.approx(board, abs=0.1)
            assert status["top"] >= box["bottom"]
    page.evaluate(REWORDED, [[wording], NAMES])


@pytest.mark.parametrize("size", [PHONE, FRAME, DESKTOP], ids=["phone", "frame", "desktop"])
def test_the_board_fills_the_short_side(stage, device, site, size):
    page = stage.page
    device.become(size)
    stage.show(regular(play=1))
    assert page.locator("#board").bounding_box()["width"] > 0.95 * min(size.values())
    menu = page.locator("#menu-button").bounding_box()
    assert max(menu["x"], menu["y"]) < 24
    with speaking("de", site):
        stage.show(crowded((NAMES[0], NAMES[2])))
    assert cut(page) == []
    assert page.locator("#board").bounding_box()["width"] > 0.9 * min(size.values())


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("#die { translate: 300px }", "button#die"),
        ("#status span { width: 2.2em; word-break: break-all }", "broken in #status"),
        (".who { white-space: nowrap; font-size: 20px !important }", "too wide in #players"),
        ("#status span { position: relative; top: -1.3em }", "overlapping in #status"),
        ("#status { max-height: 20px; min-height: 0 }", "too tall in #status"),
        ("#status * { color: #ccc !important }", "color-contrast"),
    ],
)
def test_the_checks_notice_a_fault(stage, style, fault):
    stage.show(regular(play=1))
    added = stage.page.add_style_tag(content=style)
    found = cut(stage.page) + (violations(stage.page, COLOURS) if "color" in style else [])
    added.evaluate("style => style.remove()")
    assert any(each.startswith(fault) for each in found), found


def test_they_notice_one_in_a_dialog_while_the_rest_is_hidden(stage):
    (visitor := regular(play=1)).press("open_menu", "open_settings")
    stage.show(visitor)
    stage.page.evaluate(HIDE_THE_REST, True)
    added = stage.page.add_style_tag(content="dialog h2 { translate: 300px }")
    found = cut(stage.page)
    added.evaluate("style => style.remove()")
    stage.page.evaluate(HIDE_THE_REST, False)
    assert any(each.startswith("h2#") for each in found), found


def test_the_hard_cases_are_really_tried(stage, device):
    assert {len(name) for name in NAMES} == {NAME_LENGTH}
    stage.show(regular(play=1))
    device.become(*TALL, text_size=32)
    assert stage.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert stage.page.locator("#menu-button").bounding_box()["y"] >= TALL[1]["top"]
    assert cut_off(stage.page, dict.fromkeys(NO_NOTCH, 160))
