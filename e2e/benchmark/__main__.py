"""Measures the built site in Chromium, and exits with status 1 if a figure misses its target."""

import argparse
import os
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.benchmark import friends, pace, playing, review, rooms, start_up, thinking
from e2e.browsers import launch_chromium
from e2e.hosts import Host, running
from ludo.tools.site import load_site

PARTS = (
    "start",
    "pace",
    "frames",
    "tasks",
    "idle",
    "growth",
    "review",
    "thinking",
    "friends",
    "rooms",
)
VERDICTS = {True: "met ", False: "MISS", None: "    "}


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--runs", type=int, default=7, help="of each start-up, for each page")
    parser.add_argument(
        "--beside", type=Path, help="the site of another build, to start and review beside"
    )
    args = parser.parse_args()
    site = load_site()
    verdicts = []
    with sync_playwright() as playwright, running(Host(site)) as host:
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores")
        measurements = {
            "start": start_up.beside(playwright, site, args.beside, args.runs)
            if args.beside
            else start_up.measure(playwright, site, args.runs),
            "pace": pace.pace(browser, host.url),
            "frames": pace.frames(browser, host.url),
            "tasks": playing.long_tasks(browser, host.url),
            "idle": playing.idle_work(browser, host.url),
            "growth": playing.growth(browser, host.url),
            "review": review.beside(browser, host.url, args.beside)
            if args.beside
            else review.review_time(browser, host.url),
            "thinking": thinking.measure(browser),
            "friends": friends.tap_to_face(browser, site),
            "rooms": rooms.measure(),
        }
        for part in args.only or PARTS:
            for line, met in measurements[part]:
                print(VERDICTS[met], line, flush=True)
                verdicts.append(met)
    return int(False in verdicts)


if __name__ == "__main__":
    sys.exit(main())
