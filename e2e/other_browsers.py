"""Plays a whole game by real clicks in Firefox and in WebKit: `make browsers`.

Each browser plays the site to the end, continues after a reload and with the server gone, and
starts the single file from disk. Screenshots go to build/browsers/.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from e2e.hosts import Host, running
from ludo.tools.site import CHECKOUT, load_site
from ludo.tools.site.single import single_file

SCREENSHOTS = CHECKOUT / "build" / "browsers"
SIZES = {"wide": (1280, 800), "tall": (500, 900)}
# Neither driver hands over the console, so the page notes its own errors.
NOTE_ERRORS = b"""<head><script>
window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
console.error = (...parts) => problems.push(parts.join(" "));
</script>"""
BOARD_FILLS_THE_SCREEN = "return board.offsetWidth > 0.8 * Math.min(innerWidth, innerHeight)"
TOKENS = """return [...document.querySelectorAll("[data-seat][data-progress]")]
    .map(({ dataset }) => dataset.seat + ":" + dataset.progress).sort()"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"{names[0]} is not on PATH; docs/browsers.md says what to install."
    )


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


BROWSERS = {"firefox": firefox, "webkit": webkit}


class Player:
    def __init__(self, driver, name):
        self.driver = driver
        self.name = name

    def wait_for(self, script):
        wait = WebDriverWait(self.driver, 90, poll_frequency=0.02)
        return wait.until(lambda driver: driver.execute_script(script), f"gave up on: {script}")

    def phase(self, *wanted):
        found = self.wait_for(
            "const phase = document.body?.dataset.phase;"
            f"return {[*wanted, 'error']}.includes(phase) && phase"
        )
        problems = self.driver.execute_script("return problems")
        assert found != "error" and not problems, f"{self.name}: {found}, {problems}"
        return found

    def click(self, selector):
        target = self.driver.find_elements(By.CSS_SELECTOR, selector)[-1]
        ActionChains(self.driver, duration=0).click(target).perform()

    def play(self, taps=3000):
        for _ in range(taps):
            now = self.phase("roll", "choose", "over")
            if now == "over":
                break
            self.click("#die" if now == "roll" else "[data-movable]")
        return self.phase("roll", "choose", "over")

    def continues_at(self, address):
        """Loading the address shows the position that is on the board now."""
        before = self.driver.execute_script(TOKENS)
        self.driver.get(address)
        self.phase("roll", "choose")
        assert self.driver.execute_script(TOKENS) == before, f"{self.name} lost the game"

    def photograph(self, moment):
        for shape, size in SIZES.items():
            self.driver.set_window_size(*size)
            ActionChains(self.driver).pause(1.5).perform()  # Software rendering is slow.
            self.wait_for(BOARD_FILLS_THE_SCREEN)
            self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{moment}-{shape}.png")


def check(player, site, file):
    driver = player.driver
    with running(Host(site, {"Cache-Control": "no-store"})) as host:
        driver.get(host.url + "?rules=classic&level=master&seed=1&speed=fast")
        player.phase("setup")
        player.photograph("setup")
        player.click("#play")
        player.play(taps=4)  # With the animations on.
        player.continues_at(host.url + "?play=1&speed=instant")
        player.play(taps=40)
        player.photograph("game")
        player.click("#menu-button")
        player.phase("paused")
        player.photograph("menu")
        player.wait_for("return navigator.serviceWorker.controller?.state === 'activated'")
    player.continues_at(host.url + "?play=1&speed=instant&lang=en")
    assert player.play() == "over"
    player.photograph("results")

    driver.get(file.as_uri() + "?play=1&speed=instant&lang=ar")
    player.play(taps=20)
    player.photograph("single-file")
    player.continues_at(file.as_uri() + "?play=1")


def main():
    parser = argparse.ArgumentParser(prog="make browsers", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args().only
    names = [only] if only else list(BROWSERS)
    if "webkit" in names and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
        sys.exit(subprocess.run([*screen, *sys.orig_argv]).returncode)

    site = load_site()
    site["index.html"] = site["index.html"].replace(b"<head>", NOTE_ERRORS, 1)
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "ludo.html")
        file.write_bytes(single_file(site))
        for name in names:
            with BROWSERS[name]() as driver:
                try:
                    check(Player(driver, name), site, file)
                except Exception:
                    driver.save_screenshot(SCREENSHOTS / f"{name}-failure.png")
                    raise
                print(f"{name} {driver.capabilities['browserVersion']}: passed", flush=True)
    print(f"Screenshots are in {SCREENSHOTS}")


if __name__ == "__main__":
    main()
