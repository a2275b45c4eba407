"""Fixtures for the browser tests.

Every page from `new_page` or `new_context` is watched: a console error, an uncaught exception or a
request outside the test's own servers fails the test.
"""

import inspect
import re
from collections import defaultdict
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.browsers import launch_for_tests
from e2e.hosts import running
from e2e.profiles import UsedProfile
from ludo.tools.serve import SiteServer
from ludo.tools.site import load_site

PATIENCE_MS = 60_000  # Only ever reached by a failing test, however busy the machine.
expect.set_options(timeout=PATIENCE_MS)
# A test clicks faster than a person's double tap, so each click claims to come a second later.
UNHURRIED = """{
    let time = 0;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (time += 1000) });
}"""
# Painting in software is a third of a test's cost, and styling the artwork and endless animations
# another seventh. Layout, focus and taps work without them.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`html, dialog, ::backdrop { opacity: 0 !important }
        use, .art > *, .artwork { display: none !important }
        *, ::before, ::after { animation-iteration-count: 1 !important }`);
    document.adoptedStyleSheets = [sheet];
    const erase = () => document.querySelector(".artwork defs")?.replaceChildren();
    addEventListener("DOMContentLoaded", erase);
}"""
# The pages of a test file are painted if its source has one of these words.
LOOKS_AT_THE_PICTURE = re.compile("screenshot|violations|cut_text|opacity|getcolors")
# The audio device and the wake lock cost a seventh of a game. These words keep them, the first in
# the test's file and the second in the test itself.
WITHOUT_DEVICES = "delete window.AudioContext; delete Navigator.prototype.wakeLock"
USES_DEVICES = re.compile("Audio|wakeLock")
PLAYS_BY_HAND = re.compile("click_to_the_end|monkey|by_touch")
USES_A_FAKE_CLOCK = re.compile(r"open_frozen|\.clock\.")
# Storing the site costs time, and would hide requests from routes.
WITHOUT_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"


class Watch:
    """What went wrong in the browser during one test."""

    def __init__(self):
        self.origins = ["data:", "blob:", "file:", "about:"]
        self.problems = []
        self._allowed = []

    def allow(self, pattern):
        """Let through the problems that match, in a test that causes them on purpose."""
        self._allowed.append(pattern)

    @contextmanager
    def over(self, context):
        listeners = {"console": self._console, "weberror": self._error, "request": self._request}
        for event, listener in listeners.items():
            context.on(event, listener)
        yield
        for event, listener in listeners.items():
            context.remove_listener(event, listener)

    def unexpected(self):
        return [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self._allowed)
        ]

    def _console(self, message):
        if message.type == "error":
            self.problems.append(f"console error: {message.text} ({message.location.get('url')})")

    def _error(self, event):
        self.problems.append(f"uncaught: {event.error}")

    def _request(self, request):
        if not request.url.startswith(tuple(self.origins)):
            self.problems.append(f"request outside the origin: {request.url}")


@pytest.fixture(scope="session")
def site():
    """The built site, as {path: content}."""
    return load_site()


@pytest.fixture(scope="session")
def site_url(site):
    """The address of the built site, with a trailing slash."""
    with running(SiteServer(site)) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_for_tests(playwright)


@pytest.fixture
def watch(site_url):
    watch = Watch()
    watch.origins.append(site_url)
    return watch


@pytest.fixture
def serve(watch):
    """Runs a SiteServer of the test's own, which pages may then ask, and returns it."""
    with ExitStack() as servers:

        def start(server):
            watch.origins += [server.url, server.url.replace("127.0.0.1", "localhost")]
            return servers.enter_context(running(server))

        yield start


def open_context(browser, site_url, **options):
    context = browser.new_context(**{"base_url": site_url, "locale": "en-GB"} | options)
    context.set_default_timeout(PATIENCE_MS)
    return context


def prepare(target, request, offline_copy=False, hasty=False):
    source, own = request.path.read_text(encoding="utf-8"), inspect.getsource(request.function)
    scripts = {
        WITHOUT_OFFLINE_COPY: not offline_copy,
        UNPAINTED: not LOOKS_AT_THE_PICTURE.search(source),
        WITHOUT_DEVICES: not (USES_DEVICES.search(source) or PLAYS_BY_HAND.search(own)),
        UNHURRIED: not hasty,
    }
    target.add_init_script(";".join(script for script, wanted in scripts.items() if wanted))


@pytest.fixture
def new_context(browser, site_url, watch, request):
    """Opens a fresh browser profile; takes the options of Playwright's `new_context`."""
    with ExitStack() as opened:

        def new_context(offline_copy=False, hasty=False, **options):
            context = opened.enter_context(open_context(browser, site_url, **options))
            prepare(context, request, offline_copy, hasty)
            opened.enter_context(watch.over(context))
            return context

        yield new_context


@pytest.fixture(scope="session")
def idle_profiles():
    """By whether they have a fake clock."""
    return defaultdict(list)


@pytest.fixture
def new_page(browser, site, site_url, watch, request, idle_profiles):
    """Opens a tab in a used but empty profile, another at each call. Takes Playwright's media."""
    idle = idle_profiles[bool(USES_A_FAKE_CLOCK.search(inspect.getsource(request.function)))]

    def give_back(profile):
        profile.empty(watch.origins)
        idle_profiles[profile.has_a_fake_clock].append(profile)

    with ExitStack() as opened:

        def new_page(viewport=None, hasty=False, **media):
            profile = idle.pop() if idle else UsedProfile(open_context(browser, site_url), site)
            opened.callback(give_back, profile)
            opened.enter_context(watch.over(profile.context))
            page = profile.new_page()
            prepare(page, request, hasty=hasty)
            page.emulate_media(**media)
            if viewport:
                page.set_viewport_size(viewport)
            return page

        yield new_page


@pytest.fixture
def context(new_context):
    """For a test of a first visit, or of several tabs."""
    return new_context()


@pytest.fixture
def page(request, new_page):
    """A blank tab. Relative addresses lead to the site: `page.goto("?play=1")`."""
    if "context" in request.fixturenames:
        return request.getfixturevalue("context").new_page()
    return new_page()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    watch = item.funcargs.get("watch")
    try:
        result = yield
    except Exception as error:
        for problem in watch.unexpected() if watch else []:
            error.add_note(problem)
        raise
    if watch and watch.unexpected():
        pytest.fail("\n".join(watch.unexpected()), pytrace=False)
    return result
