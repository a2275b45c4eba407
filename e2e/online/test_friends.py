"""Whole games between separate browser profiles, through real brokers on loopback."""

import pytest

from e2e.brokers import Embedded
from e2e.friends import SHORT_GAMES, invitation, join, play_together, whose_turn
from e2e.hosts import Host
from e2e.player import phase, tokens
from e2e.scenes import store
from ludo.tools.serve import RELAY_PATH
from ludo.tools.site.relays import with_relays
from ludo.tools.site.single import single_file

QUERY = "?speed=instant"


@pytest.fixture
def device(new_page, watch):
    """Opens a profile that lacks `crypto.subtle`, as a page at a plain-HTTP home address does."""
    watch.allow(r"WebSocket connection to 'ws://127\.0\.0\.1")

    def open_device():
        page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
        page.add_init_script("delete Crypto.prototype.subtle")
        return page

    return open_device


def play_through_accidents(pages, broker):
    play_together(pages, 6)
    page, now = whose_turn(pages)
    before = tokens(page)
    page.reload()
    assert phase(page, "roll", "choose") == now and tokens(page) == before
    play_together(pages, 3)
    broker.restart()
    play_together(pages)
    assert tokens(pages[0]) == tokens(pages[1])


def test_a_relay_that_the_browser_forbids_does_not_stop_the_others(site, serve, context, watch):
    server = serve(Host({}))
    relay = server.url.replace("http", "ws") + RELAY_PATH
    # The same server, by an address that the browser does not take for a safe one.
    server.files = with_relays(site, [relay.replace("127.0.0.1", "0.0.0.0"), relay])
    secure = server.url.replace("http", "https")
    watch.origins.append(secure)
    watch.allow(r"Mixed Content|WebSocket connection to 'ws://127\.0\.0\.1")

    def answer(route):
        path = route.request.url.removeprefix(secure).partition("?")[0]
        status, headers, body = server.respond(path)
        route.fulfill(status=status, headers=headers, body=body)

    with Embedded(server):
        page = context.new_page()
        context.grant_permissions(["local-network-access"])
        page.route(secure + "**", answer)
        with page.expect_websocket(lambda opened: opened.url == relay) as socket:
            page.goto(f"{secure}{QUERY}&invite=2")
        socket.value.wait_for_event("framereceived")
        assert invitation(page)


def test_a_game_through_the_embedded_broker_with_the_single_file(site, serve, device, tmp_path):
    server = serve(Host(with_relays(site, [RELAY_PATH])))
    relay = server.url.replace("http", "ws") + RELAY_PATH
    (file := tmp_path / "ludo.html").write_bytes(single_file(with_relays(site, [relay])))
    with Embedded(server) as broker:
        host, guest = device(), device()
        store(host, settings=SHORT_GAMES)
        host.goto(f"{server.url}{QUERY}&invite=2")
        link = invitation(host)
        host.click("#next-board")  # With a clock, a computer plays the turn of a slow reload.
        host.get_by_role("radio", name="Off", exact=True).check()
        join(guest, link.replace(server.url, file.as_uri() + QUERY))
        play_through_accidents([host, guest], broker)
