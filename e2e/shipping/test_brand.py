"""A build under a site owner's name, from its first picture to a shared link."""

from PIL import Image
from playwright.sync_api import expect

from e2e.checks import violations
from e2e.hosts import Host
from e2e.player import phase
from ludo.app.storage.links import rules_link
from ludo.app.storage.settings import Settings
from ludo.tools import cli
from ludo.tools.site.archive import read_files
from ludo.tools.site.brand import Brand, branded
from ludo.tools.site.logo import Logo
from ludo.tools.site.relays import with_relays
from ludo.tools.site.single import single_file

ADDRESS = "https://example.org/owl/"
TITLE = "The <i>Great</i> Owl Club of Ludo Lovers"


def owls(site):
    brand = Brand(TITLE, Logo(Image.new("RGBA", (90, 30), "purple")), "night", "quick", ADDRESS)
    return with_relays(branded(site, brand), [], ADDRESS)


def test_the_title_screen_is_the_owners_before_python_and_after(page, serve, site):
    host = serve(Host(owls(site)))
    host.hold(".wasm.bin", "night.svg")
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(host.url, wait_until="domcontentloaded")

    def seen():
        expect(page.get_by_role("heading", name=TITLE, level=2)).to_be_in_viewport(ratio=1)
        expect(page.locator("#play")).to_be_in_viewport(ratio=1)
        expect(page.locator("#setup-game .game-name > b:visible")).to_have_text("Quick")
        expect(page.locator("html")).to_have_attribute("data-skin", "night")
        return page.title(), page.locator(".brand img").bounding_box()

    first = seen()
    host.release()
    phase(page, "setup")
    assert seen() == first
    assert first[0] == TITLE


def test_a_link_from_the_single_file_starts_with_the_public_address(page, site, tmp_path):
    (file := tmp_path / "ludo.html").write_bytes(single_file(owls(site)))
    page.goto(f"{file.as_uri()}#{rules_link(Settings().custom._replace(name='Owls'))}")
    page.click("#house-rules [data-do^=share]")
    assert page.input_value("#share input").startswith(f"{ADDRESS}#house=")


CONFIG = """
language = "de"
games = ["german", { name = "<i>Eulen</i>", id = "owls", goal = 1 }]
leave-out = ["progress", "friends"]
links = [{ text = "Impressum", url = "/impressum" }]
colours = { table = "#14342b", accent = "yellow" }
"""


def test_from_a_rules_page_into_the_owners_own_game(page, serve, tmp_path):
    (config := tmp_path / "site.toml").write_text(CONFIG)
    assert cli.main(["build", "--out", str(tmp_path), "--config", str(config)]) == 0
    host = serve(Host(read_files(tmp_path / "site", "**/*")))
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{host.url}rules/de/owls.html")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 52, 43)")
    assert violations(page) == []

    def check_title():
        expect(page.locator("#setup-game .game-name > b:visible")).to_have_text("<i>Eulen</i>")
        expect(page.locator("#play")).to_contain_text("Spielen")
        expect(page.get_by_role("link", name="Impressum")).to_be_in_viewport()
        expect(page.locator("[data-do=open_journey]")).to_have_count(0)

    host.hold(".wasm.bin")
    page.get_by_role("link", name="Spielen").first.click()
    check_title()
    host.release()
    phase(page, "setup")
    check_title()
    page.click("#play")
    phase(page, "roll")
    assert page.evaluate("JSON.parse(localStorage['ludo.game']).title") == "<i>Eulen</i>"
    page.goto(host.url, wait_until="domcontentloaded")
    expect(page.locator("#setup-game .game-name > b:visible")).to_have_text("<i>Eulen</i>")
