"""Finds the Chromium that the tests and the benchmark drive."""

import os
import shutil

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
# The channel is the whole browser, not the cut-down headless shell.
SETTINGS = {"channel": "chromium", "args": ["--disable-quic"]}
# Each window's address bar is a web page of its own, which no test sees. The list replaces
# Playwright's, so it repeats those of Playwright's features that a test would notice.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "ThirdPartyStoragePartitioning"
)
# A page's start costs half if WebAssembly is not optimised, nor its calls counted to that end.
_UNOPTIMISED = "--liftoff-only --no-wasm-inlining --no-wasm-inlining-call-indirect"
# For tests, not benchmarks.
THRIFTY = (f"--disable-features={_UNWANTED_FEATURES}", f"--js-flags={_UNOPTIMISED}")


def chromium_path():
    """The one named by LUDO_CHROMIUM, else one on PATH, else None for Playwright's own."""
    if setting := os.environ.get("LUDO_CHROMIUM"):
        if path := shutil.which(setting):
            return path
        raise SystemExit(f"LUDO_CHROMIUM names {setting}, which is not a program")
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch_chromium(playwright, *more_arguments):
    settings = SETTINGS | {"args": [*SETTINGS["args"], *more_arguments]}
    return playwright.chromium.launch(executable_path=chromium_path(), **settings)


def launch_for_tests(playwright):
    """The headless shell where there is one. It has no windows to build, so a tab costs less."""
    if "LUDO_CHROMIUM" not in os.environ and (shell := shutil.which(SHELL)):
        return playwright.chromium.launch(executable_path=shell, args=[*SETTINGS["args"], *THRIFTY])
    return launch_chromium(playwright, *THRIFTY)


def launch_profile(playwright, folder):
    """A browser with its caches on disk, as a player's has. Other contexts are private windows."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=chromium_path(), locale="en-GB", **SETTINGS
    )


if __name__ == "__main__":  # Fails unless there is a Chromium that starts.
    with sync_playwright() as playwright:
        print(launch_chromium(playwright).version)
