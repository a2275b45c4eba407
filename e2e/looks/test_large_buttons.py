"""Easy to see has room for its buttons and a hint, beside the players' cards."""

from e2e.scenes import FRAME
from e2e.screens.table import easy_to_see
from e2e.screens.two_colours import two_colours
from e2e.stage import Stage
from ludo.app.table.keys import press_key

COVERED = """() => {
    const status = document.getElementById("status").getBoundingClientRect();
    return [...document.querySelectorAll(".player, #tools, #log > button")].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return Math.min(right, status.right) - Math.max(left, status.left) > 1
            && Math.min(bottom, status.bottom) - Math.max(top, status.top) > 1;
    }).map((part) => part.innerText || part.id || part.ariaLabel);
}"""


def hinted():
    _, visitor = next(easy_to_see())
    visitor.match.assisted = True
    visitor.send(press_key("h"))
    visitor.settle()
    assert visitor.control("why")
    return visitor


def test_no_card_is_covered(browser, site, site_url):
    options = {"reduced_motion": "reduce", "service_workers": "block"}
    with browser.new_context(base_url=site_url, **options) as context:
        page = context.new_page()
        stage = Stage(page, site, artwork=False)
        for visitor in (hinted(), dict(two_colours())["game_of_two_colours"]):
            stage.show(visitor)
            for size in (FRAME, {"width": 360, "height": 740}):
                page.set_viewport_size(size)
                assert page.locator("#moves button").count() > 3
                assert page.evaluate(COVERED) == []
