"""What only a browser shows of Kids, of installing, and of moving by a code."""

from playwright.sync_api import expect

from e2e.brokers import Embedded
from e2e.hosts import Host
from e2e.player import phase
from e2e.scenes import press, saved_game, store, stored
from ludo.app.storage.settings import Settings
from ludo.tools.serve import RELAY_PATH
from ludo.tools.site.relays import with_relays

VOICES = """{
    window.said = [];
    const voice = (name, lang, localService) => ({ name, lang, localService, default: false });
    window.voices = [voice("far", "en-GB", false), voice("foreign", "de-DE", true)];
    window.addOwnVoice = () => voices.push(voice("own", "en-US", true));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => text && said.push(`${voice.name} ${text}`);
}"""
HAND = "pad => getComputedStyle(pad, '::after').backgroundImage"
OFFER_INSTALLING = """addEventListener("DOMContentLoaded", () => dispatchEvent(
    Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) })))"""


def test_a_hand_points_and_only_a_voice_of_the_device_counts(page):
    page.add_init_script(VOICES)
    page.goto("?play=1&rules=kids&seats=2&seed=1&speed=fast")
    phase(page, "roll")
    assert page.eval_on_selector("#die .pad", HAND).startswith("url(")
    page.click("#die", force=True)
    phase(page, "roll")
    assert page.evaluate("said") == []
    page.evaluate("addOwnVoice()")
    page.click("#die", force=True)
    phase(page, "choose")
    assert page.eval_on_selector("[data-key]", HAND).startswith("url(")
    page.locator("[data-movable]").first.click(force=True)
    phase(page, "roll")
    steps = len(saved_game(page).turns[2].move.path)
    assert page.evaluate("said") == [f"own {step + 1}" for step in range(steps)]


def test_everything_moves_through_a_broker_and_the_game_installs(site, serve, new_page):
    server = serve(Host(with_relays(site, [RELAY_PATH])))
    with Embedded(server):
        old, new = new_page(), new_page()
        store(old, settings=Settings(name="Nani"))
        old.add_init_script(OFFER_INSTALLING)
        old.goto(server.url)
        phase(old, "setup")
        old.click("#setup-me")
        press(old, "Install")
        assert old.evaluate("window.prompted")
        press(old, "Move to another device")
        press(old, "Show a code")
        new.goto(f"{server.url}#{old.input_value('#sending input')}")
        press(new, "Replace")
        expect(old.get_by_text("Finish on the other device.")).to_be_visible()
    assert stored(new, "settings")["name"] == "Nani" and "move=" not in new.url
