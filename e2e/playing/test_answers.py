"""Taps whose answer only a browser can show."""

import pytest
from playwright.sync_api import expect

from e2e.brokers import Embedded
from e2e.friends import invitation
from e2e.hosts import Host
from e2e.scenes import match_where, open_on, saved_game
from ludo.tools.serve import RELAY_PATH
from ludo.tools.site.relays import with_relays

REFUSE = "navigator.share = async () => { window.asked = true; throw new DOMException('', '%s') }"


def test_a_landing_spot_of_two_tokens_asks_which(page):
    def shared_spot(decision):
        taken = decision.position.tokens[decision.position.turn]
        ends = [move.end for move in decision.moves]
        rivals_out = sum(at >= 0 for hand in decision.position.tokens for at in hand)
        rivals_out -= sum(at >= 0 for at in taken)
        twice = (n for n, end in enumerate(ends) if ends.count(end) > 1 and end not in taken)
        return not rivals_out and next(twice, None) == 1

    match = match_where(shared_spot, rules="nigerian")
    open_on(page, match)
    spot = page.locator(".landings .spot .halo").nth(1).bounding_box()
    page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    expect(page.locator("#toast")).to_contain_text("Several tokens can land there.")
    assert saved_game(page).turns == match.game.turns


@pytest.mark.parametrize(("error", "copies"), [("NotAllowedError", True), ("AbortError", False)])
def test_an_invitation_is_copied_if_the_browser_refuses_to_share(
    site, serve, new_context, error, copies
):
    server = serve(Host(with_relays(site, [RELAY_PATH])))
    page = new_context(permissions=["clipboard-read"]).new_page()
    page.add_init_script(REFUSE % error)
    with Embedded(server):
        page.goto(f"{server.url}?invite=2")
        link = invitation(page)
        page.click("#send-link")
        page.wait_for_function("window.asked")
        assert ("Link copied." in page.text_content("#toast")) == copies
        assert not copies or page.evaluate("navigator.clipboard.readText()").endswith(f"! {link}")
        page.close()
