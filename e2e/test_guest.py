"""`ludo --bot` in a real browser."""

from e2e.player import PLAY_TO_THE_END, QUICK_GAME, phase
from ludo.tools.guest_table import FOLDER, GuestTable
from ludo.tools.own_bots import Here
from ludo.tools.serve import SiteServer


class Counting(Here):
    asked = 0

    def load(self, name):
        pass

    def choose(self, name, decision):
        self.asked += 1
        return 0


def test_a_bot_in_the_server_plays_a_seat_in_the_page(site, serve, page):
    guest = GuestTable("mine:greedy", host := Counting())
    server = SiteServer(guest.files(site))
    server.guest = guest
    page.goto(f"{serve(server).url}{FOLDER}{QUICK_GAME}&rules=quick&seats=2")
    phase(page, "roll")
    page.evaluate(PLAY_TO_THE_END)
    assert host.asked > 3
    assert "greedy" in page.locator("dialog[open]").inner_text()
