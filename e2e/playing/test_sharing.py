"""What only a browser shows of a dare and of the front page: their downloads, and the picture."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from e2e.player import hurry_to_the_end
from e2e.scenes import open_on, press
from ludo.app.storage.settings import Settings
from ludo.game import Game
from tests.support import position

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files }) => {
    window.offered = [files[0].type, navigator.userActivation.isActive];
    throw new DOMException("", "NotAllowedError");
}"""


def test_a_dare_is_answered_and_its_game_is_shared_as_a_picture(page):
    match = Settings(rules="duel").new_match(1)
    nearly_home = position([50, 53, 56, 56], None, [45, 56, 56, 56])
    match.game = Game.from_position(match.game.rules, nearly_home, 1)
    page.add_init_script(SHARE_SHEET)
    open_on(page, match)
    hurry_to_the_end(page)
    page.click("#dare")
    page.evaluate("link => { location = link }", page.get_attribute("#dare-link", "href"))
    page.click("#accept-dare")
    expect(page.locator("#dared")).to_have_count(0)
    hurry_to_the_end(page)
    expect(page.locator("#both-games h2")).to_have_text("It's a draw!")
    press(page, "Close")

    press(page, "Share")
    with page.expect_download() as refused:
        press(page, "Share the picture")
    assert page.evaluate("offered") == ["image/png", True]
    picture = Image.open(BytesIO(refused.value.path().read_bytes())).convert("RGB")
    assert picture.size == (1080, 1440)
    headline = picture.crop((54, 230, 1026, 450)).convert("L")
    assert sum(headline.histogram()[:60]) > 5000
    face = picture.crop((0, 640, 1080, 800)).getcolors(1 << 20)
    assert (0x33, 0x20, 0x2A) in {colour for _, colour in face}  # The ink of the portraits' eyes.
