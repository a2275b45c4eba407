"""A walk through the game's own screens, for checks that apply to all of them."""

from e2e.player import phase, play
from e2e.scenes import EXPORT, a_choice, match_where, store
from ludo.app.records import Records
from ludo.app.settings import Settings
from tests.support import finished_match


def near_the_end(decision):
    hands = decision.position.tokens
    return a_choice(decision) and min(hands[1]) > 30 and max(map(max, hands[::2])) > 0


def walk(page, query=""):
    """Yields the name of each screen while it shows. Uses no words, so any language will do."""

    def click(action):
        page.locator(f"[data-do={action}]:visible").last.click()

    def visit(*actions):
        for action in actions:
            click(action)
            yield action
            page.keyboard.press("Escape")

    records = Records()
    records.count(finished_match())
    match = match_where(near_the_end, rules="classic")
    store(page, game=match, records=records, settings=Settings(rules="classic", tour_offered=True))
    page.goto(f"?speed=instant&{query}")
    phase(page, "setup")
    yield "setup"
    yield from visit("players")
    click("house_rules")
    yield "house_rules"
    yield from visit("share")
    page.keyboard.press("Escape")
    page.click("#continue")
    phase(page, "choose")
    yield "game"
    yield from visit("log")
    click("menu")
    yield "menu"
    yield from visit("new_game", "help", "records")
    click("settings")
    yield "settings"
    page.set_input_files("[type=file]", EXPORT)
    page.wait_for_selector("#import")
    yield "import"
    for _ in range(3):
        page.keyboard.press("Escape")
    play(page)
    yield "results"


def cut_off(page, insets=None):
    """What leaves the safe area, or spills out of its box, with no way to scroll to it."""
    return page.evaluate(
        """(insets) => {
        const safe = { top: 0, right: 0, bottom: 0, left: 0, ...insets };
        const top = [...document.querySelectorAll("dialog[open]:not(.covered)")].pop();
        const root = top ?? document.getElementById("game");
        const scrolls = (box) => box && /auto/.test(getComputedStyle(box).overflowY);
        const parts = "button, select, label, h2, p, table, dt, .body, .player, #board, #status";
        return [root, ...root.querySelectorAll(parts)].filter((part) => {
            if (!part.checkVisibility({ visibilityProperty: true })) return false;
            if (part.closest(".unseen, #read-position")) return false;
            const { left, right, top, bottom } = part.getBoundingClientRect();
            const around = [".body", "dialog"].map((box) => part.parentElement.closest(box));
            const reachable = around.some(scrolls);
            const spills = part.scrollWidth > part.clientWidth + 1
                || (!scrolls(part) && part.scrollHeight > part.clientHeight + 4);
            return left < safe.left || right > innerWidth - safe.right + 0.5
                || (!reachable && (top < safe.top || bottom > innerHeight - safe.bottom + 0.5))
                || (spills && part.clientWidth && !part.matches("#board, #die.ready"));
        }).map((part) => `${part.localName}#${part.id}: ${part.innerText?.slice(0, 30)}`);
    }""",
        insets,
    )
