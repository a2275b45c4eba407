"""Measures the built site in Chromium, and exits with status 1 if a figure misses its target."""

import argparse
import os
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.benchmark import friends, opening, pace, playing, review, start_up, thinking, traffic
from e2e.benchmark.baseline import COMMIT, baseline_site
from e2e.browsers import launch_chromium
from e2e.hosts import Host, running
from ludo.tools.site import load_site
from ludo.tools.site.archive import read_files

PARTS = (
    "bytes",
    "start",
    "stock",
    "pace",
    "frames",
    "tasks",
    "idle",
    "growth",
    "review",
    "thinking",
    "friends",
    "opening",
    "traffic",
)
VERDICTS = {True: "met ", False: "MISS", None: "    "}


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--runs", type=int, default=5, help="of each start-up, for each page")
    parser.add_argument("--beside", type=Path, help=f"a site to compare with, instead of {COMMIT}")
    args = parser.parse_args()
    site = load_site()
    other = read_files(args.beside, "**/*") if args.beside else baseline_site()
    verdicts = []
    with sync_playwright() as playwright, running(Host(site)) as host, running(Host(other)) as old:
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, beside {args.beside or COMMIT}")
        sites, urls = (site, other), (host.url, old.url)
        measurements = {
            "bytes": start_up.sizes(playwright, sites),
            "start": start_up.times(playwright, sites, start_up.BESIDE_A_BUILD, args.runs),
            "stock": start_up.times(
                playwright, (site, start_up.stock_site()), start_up.BESIDE_STOCK, args.runs
            ),
            "pace": pace.pace(browser, host.url),
            "frames": pace.frames(browser, urls),
            "tasks": playing.long_tasks(browser, urls),
            "idle": playing.idle_work(browser, host.url),
            "growth": playing.growth(browser, host.url),
            "review": review.beside(browser, host.url, args.beside)
            if args.beside
            else review.review_time(browser, host.url),
            "thinking": thinking.measure(browser),
            "friends": friends.tap_to_face(browser, site),
            "opening": opening.old_beside_young(browser, site),
            "traffic": traffic.measure(),
        }
        for part in args.only or PARTS:
            for line, met in measurements[part]:
                print(VERDICTS[met], line, flush=True)
                verdicts.append(met)
    return int(False in verdicts)


if __name__ == "__main__":
    sys.exit(main())
