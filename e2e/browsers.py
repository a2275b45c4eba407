"""Finds the Chromium that the tests and the benchmark drive."""

import os
import shutil

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The channel is the whole browser, not the cut-down headless shell.
SETTINGS = {"channel": "chromium", "args": ["--disable-quic"]}


def chromium_path():
    """The one named by LUDO_CHROMIUM, else one on PATH, else None for Playwright's own."""
    if setting := os.environ.get("LUDO_CHROMIUM"):
        if path := shutil.which(setting):
            return path
        raise SystemExit(f"LUDO_CHROMIUM names {setting}, which is not a program")
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), **SETTINGS)


def launch_profile(playwright, folder):
    """A browser with its caches on disk, as a player's has. Other contexts are private windows."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=chromium_path(), locale="en-GB", **SETTINGS
    )


if __name__ == "__main__":  # Fails unless there is a Chromium that starts.
    with sync_playwright() as playwright:
        print(launch_chromium(playwright).version)
