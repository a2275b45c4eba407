"""Fixtures for the browser tests.

Every page of every context from `new_context` is watched: a console error, an uncaught exception
or a request outside the test's own servers fails the test.
"""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.browsers import launch_for_tests
from e2e.hosts import running
from ludo.tools.serve import SiteServer
from ludo.tools.site import load_site

PATIENCE_MS = 60_000  # Only ever reached by a failing test, however busy the machine.
expect.set_options(timeout=PATIENCE_MS)
# A test clicks faster than a person's double tap, so each click claims to come a second later.
UNHURRIED = """{
    let time = 0;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (time += 1000) });
}"""
# Painting in software is a third of a test's cost. Layout, focus and taps work without it.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
    document.adoptedStyleSheets = [sheet];
}"""
# The pages of a test file are painted if its source has one of these words.
LOOKS_AT_THE_PICTURE = re.compile("screenshot|violations|cut_text|opacity")
# The audio device and the wake lock cost a seventh of a game. Likewise, these words keep them.
WITHOUT_DEVICES = "delete window.AudioContext; delete Navigator.prototype.wakeLock"
USES_DEVICES = re.compile("Audio|wakeLock|click_to_the_end|monkey")


class Watch:
    """What went wrong in the browser during one test."""

    def __init__(self):
        self.origins = ["data:", "blob:", "file:", "about:"]
        self.problems = []
        self._allowed = []

    def allow(self, pattern):
        """Let through the problems that match, in a test that causes them on purpose."""
        self._allowed.append(pattern)

    def attach(self, context):
        context.on("console", self._console)
        context.on("weberror", lambda event: self.problems.append(f"uncaught: {event.error}"))
        context.on("request", self._request)

    def unexpected(self):
        return [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self._allowed)
        ]

    def _console(self, message):
        if message.type == "error":
            self.problems.append(f"console error: {message.text} ({message.location.get('url')})")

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


@pytest.fixture
def new_context(browser, site_url, watch, request):
    """Opens a fresh browser profile; takes the options of Playwright's `new_context`."""
    contexts = []
    source = request.path.read_text(encoding="utf-8")

    def open_context(offline_copy=False, hasty=False, **options):
        defaults = {"base_url": site_url, "locale": "en-GB"}
        context = browser.new_context(**defaults | options)
        if not offline_copy:  # Storing the site costs time, and would hide requests from routes.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if not LOOKS_AT_THE_PICTURE.search(source):
            context.add_init_script(UNPAINTED)
        if not USES_DEVICES.search(source):
            context.add_init_script(WITHOUT_DEVICES)
        if not hasty:
            context.add_init_script(UNHURRIED)
        context.set_default_timeout(PATIENCE_MS)
        watch.attach(context)
        contexts.append(context)
        return context

    yield open_context
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    """A blank tab. Relative addresses lead to the site: `page.goto("?play=1")`."""
    return context.new_page()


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
