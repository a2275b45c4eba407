"""Themes, and Chrome's forced dark mode."""

import pytest

from e2e.hosts import Host

LIGHT, DARK = "rgb(255, 253, 248)", "rgb(34, 38, 77)"


@pytest.fixture
def first_screen(new_context, serve, site):
    """The title screen, which stays still because Python never comes."""
    host = serve(Host(site))
    host.hold(".wasm.bin")
    page = new_context(reduced_motion="reduce").new_page()
    page.goto(host.url, wait_until="domcontentloaded")
    return page


def choose(page, theme):
    page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)


def test_a_chosen_theme_wins_over_the_devices(first_screen):
    grounds = {}
    for device in ("light", "dark"):
        first_screen.emulate_media(color_scheme=device)
        for theme in ("auto", "light", "dark"):
            choose(first_screen, theme)
            tray = first_screen.locator("#setup-tray")
            ground = tray.evaluate("tray => getComputedStyle(tray).backgroundColor")
            grounds.setdefault(device, []).append(ground)
    assert grounds == {"light": [LIGHT, LIGHT, DARK], "dark": [DARK, LIGHT, DARK]}


def test_forced_dark_mode_leaves_the_board_alone_in_every_theme(first_screen):
    page = first_screen
    page.emulate_media(color_scheme="dark")  # Chrome only forces it on a device in dark mode.
    devtools = page.context.new_cdp_session(page)

    def is_recoloured():
        pictures = set()
        for forced in (False, True):
            devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": forced})
            pictures.add(page.locator(".scene").screenshot())
        return len(pictures) > 1

    for theme in ("auto", "dark", "light"):
        choose(page, theme)
        assert not is_recoloured(), theme
    page.add_style_tag(content=":root { color-scheme: light !important }")
    assert is_recoloured()
