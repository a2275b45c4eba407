"""A whole evening at one table, through Mosquitto with the manual's settings and policy."""

import json
import re
from math import inf

import pytest
from playwright.sync_api import expect

from e2e.brokers import HOW_TO_GET_IT, Mosquitto, find_mosquitto, free_port
from e2e.friends import SHORT_GAMES, invitation
from e2e.hosts import Host
from e2e.player import phase, tokens
from e2e.scenes import store, unfold
from ludo import Game
from ludo.tools import cli
from ludo.tools.site.relays import with_relays

pytestmark = pytest.mark.skipif(not find_mosquitto(), reason=HOW_TO_GET_IT)

QUERY = "?speed=instant"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self' {}"
)
# Nothing in the page runs until the host answers, and its connection stays open without a word.
FREEZE = """() => void setTimeout(() => {
    const request = new XMLHttpRequest();
    request.open("GET", "alarm.txt", false);
    request.send();
})"""
# Plays until it is asked for one roll more than it has left. On a slow machine any device can seem
# asleep for a while, so it also agrees to whatever the table then asks.
PLAY = """(rolls) => {
    clearInterval(window.player?.timer);
    const player = (window.player = { rolls, resting: false });
    player.timer = setInterval(() => {
        const { phase } = document.body.dataset;
        const find = (selector) => document.querySelector(selector);
        const agree = find("dialog[open][role=alertdialog] .primary");
        if (player.resting || phase === "error") return;
        if (agree) agree.click();
        else if (phase === "choose") find("[data-movable]").click();
        else if (phase === "roll" && player.rolls-- > 0) find("#die").click();
        else player.resting = phase === "roll";
    }, 20);
}"""
LEAGUE = """rows => Object.fromEntries(rows.map((row) => [
    row.querySelector(".entrant > span:last-child").firstChild.textContent.trim(),
    [...row.querySelectorAll("td")].map((cell) => +cell.textContent),
]))"""


def roll(page, times):
    page.evaluate(PLAY, times)
    page.wait_for_function("() => player.resting")


def league(page):
    """Each member's wins, games and captures, once a game has been counted."""
    rows = page.locator("dialog[open] .standings tbody tr")
    expect(rows).to_have_count(3)
    expect(rows.locator("td:nth-of-type(2)", has_text="1")).to_have_count(2)
    return {name.strip("\u2068\u2069"): row for name, row in rows.evaluate_all(LEAGUE).items()}


def found_a_table(page, server, relay):
    """Returns its link, once the relay has the table."""
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda data: heard.append(data)))
    store(page, settings=SHORT_GAMES)
    page.goto(server.url + QUERY)
    phase(page, "setup")
    assert not any("online" in path for path in server.sent)
    with page.expect_websocket(lambda socket: socket.url == relay) as socket:
        page.get_by_role("button", name="Friends online").click()
    while not re.search(rb"ludo/[\w-]+/", b"".join(heard)):
        socket.value.wait_for_event("framereceived")
    return invitation(page)


def play_two_seats(friends):
    """Returns the names by seat."""
    first = next(iter(friends.values()))
    expect(first.locator("#next-board")).to_contain_text("Few points")
    first.click("#next-board")
    first.get_by_role("radio", name="2", exact=True).check()
    first.get_by_role("button", name="Done").click()
    expect(first.locator(".chair")).to_have_count(2)
    chairs = {name: first.locator(".chair", has_text=name) for name in friends}
    for chair in chairs.values():
        chair.wait_for()
    seats = {int(chair.get_attribute("id")[-1]): name for name, chair in chairs.items()}
    first.click("#start")
    return seats


def test_the_founder_returns_to_the_league_of_those_who_played(
    site, serve, new_page, watch, tmp_path, capsys
):
    watch.allow(r"WebSocket connection to 'ws://127\.0\.0\.1")
    phone = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
    founder, asha, ben = (new_page(**phone) for _ in range(3))
    friends = {"Asha": asha, "Ben": ben}
    with Mosquitto(tmp_path) as broker:
        relays = [f"ws://127.0.0.1:{free_port()}/down", broker.url]
        policy = {"Content-Security-Policy": POLICY.format(" ".join(relays))}
        server = serve(Host(with_relays(site, relays) | {"alarm.txt": b"Wake up"}, policy))
        server.hold("alarm.txt")
        link = found_a_table(founder, server, broker.url)
        founder.goto("about:blank")

        for page in friends.values():
            page.goto(link.replace("#", "?speed=instant#"))
        for name, page in friends.items():
            page.fill("#own-name", name)
            page.click("#join")
        seats = play_two_seats(friends)
        asha.evaluate(PLAY, inf)
        roll(ben, times=2)

        ben.evaluate(FREEZE)  # On his own turn, which a computer must take before Asha can roll.
        roll(asha, times=1)
        broker.restart()
        server.release()
        ben.click("#accept-rolls")
        for page in friends.values():
            page.evaluate(PLAY, inf)
        for page in friends.values():
            phase(page, "over")
        shown = league(asha)
        assert league(ben) == shown and tokens(asha) == tokens(ben)

        for page in friends.values():
            unfold(page)
            page.get_by_role("button", name="Our table").click()
        ben.get_by_text("Technical details").click()
        ben.get_by_text("Rolls made alone, and accepted").wait_for()
        with ben.expect_download() as proof:
            ben.click("#save-proof")
        for page in friends.values():
            page.click("#leave")
            phase(page, "setup")

        founder.goto(server.url)
        founder.click(".table-card")
        assert league(founder) == shown

    game = Game.from_record(json.loads(proof.value.path().read_text()))
    winners = {seats[seat] for seat in game.winners}
    assert {name for name, (_, games, _) in shown.items() if games} == set(friends)
    assert {name for name, (wins, *_) in shown.items() if wins} == winners
    assert cli.main(["verify", str(proof.value.path())]) == 0
    assert "is proven" not in capsys.readouterr().out
