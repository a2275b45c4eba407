"""`ludo --bot` in a real browser."""

import gzip

from e2e.player import PLAY_TO_THE_END, QUICK_GAME, phase
from ludo.tools.bot_table import FOLDER, BotTable
from ludo.tools.own_bots import Here
from ludo.tools.serve import SiteServer
from ludo.tools.site import load_site


class Counting(Here):
    asked = 0

    def load(self, name):
        pass

    def choose(self, name, decision):
        self.asked += 1
        return len(decision.moves) - 1


def test_a_bot_in_the_server_plays_a_seat_in_the_page(serve, page):
    table = BotTable("mine:greedy", host := Counting())
    server = SiteServer(table.files(load_site(with_bot=True)))
    server.bot = table
    page.goto(f"{serve(server).url}{FOLDER}{QUICK_GAME}&rules=quick&seats=2")
    phase(page, "roll")
    page.evaluate(PLAY_TO_THE_END)
    assert host.asked > 3
    assert "greedy" in page.locator("dialog[open]").inner_text()


def test_no_other_site_holds_the_bots_code(site):
    unpacked = [
        gzip.decompress(site[name]) if name.endswith(".bin") else site[name] for name in site
    ]
    assert any(b"web/main.pyc" in content for content in unpacked)
    assert not any(b"web/bot.pyc" in content or b"app/bot/" in content for content in unpacked)
