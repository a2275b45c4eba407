"""A walk through the game's own screens, for checks that apply to all of them."""

from e2e.player import PLAY_TO_THE_END, phase
from e2e.scenes import EXPORT, a_choice, match_where, store
from ludo.app.storage.links import game_link
from ludo.app.storage.records import Records
from ludo.app.storage.settings import Settings
from ludo.engine.rules import Rules
from tests.support import finished_match


def near_the_end(decision):
    hands = decision.position.tokens
    return a_choice(decision) and min(hands[1]) > 30 and max(map(max, hands[::2])) > 0


def walk(page, query="", **settings):
    """Yields the name of each screen while it shows. Uses no words, so any language will do."""

    def click(action):
        page.locator(f"[data-do={action}]:visible").last.click()

    def visit(*actions):
        for action in actions:
            click(action)
            yield action
            page.keyboard.press("Escape")

    settings = {"rules": "classic"} | settings
    records = Records()
    records.count(finished_match())
    match = match_where(near_the_end, **settings)
    store(page, game=match, records=records, settings=Settings(tour_offered=True, **settings))
    page.goto(f"?speed=instant&{query}")
    phase(page, "setup")
    yield "setup"
    yield from visit("open_ladder", "open_daily", "open_trophies", "open_players")
    click("open_games")
    yield "games"
    click("open_house_rules")
    yield "house_rules"
    yield from visit("share_rules")
    page.keyboard.press("Escape")
    page.click("#continue")
    phase(page, "choose")
    yield "game"
    yield from visit("open_log", "open_dice")
    click("open_menu")
    yield "menu"
    yield from visit("new_game", "open_help", "open_records", "open_seats")
    click("open_settings")
    yield "settings"
    page.set_input_files("[type=file]", EXPORT)
    page.wait_for_selector("#import")
    yield "import"
    for _ in range(3):
        page.keyboard.press("Escape")
    page.evaluate(PLAY_TO_THE_END)
    page.wait_for_selector(".gains", state="attached")
    yield "results"


def walk_the_coach(page, table):
    """Goes on from the results to the tour, and to the review of a short game at this table."""
    page.click("#rematch")
    page.click("#menu-button")
    page.click("#menu [data-do=open_help]")
    page.click("[data-do=take_tour]")
    for _ in range(5):
        yield "tour"
        page.click("#tour .primary")
    rules = Settings().custom._replace(rules=Rules(start_tokens=4, goal=1))
    match = finished_match(rules="custom", custom=rules, full_table=table)
    match.game = short_game(match)
    page.evaluate("link => { location.hash = link }", game_link(match))
    page.wait_for_selector(".verdict")
    page.locator("[data-do=leap_replay]").last.click()
    yield "review"
    page.locator("[data-do=open_puzzle]").first.click()
    yield "puzzle"
    page.click("[data-do=show_answer]")
    yield "answer"


def short_game(match):
    """Everybody races its foremost token, which is quick and poor play."""
    game = match.rematch(seed=1).game
    while not game.over:
        game.play(game.roll().moves[-1])
    return game


def cut_off(page, insets=None):
    """What leaves the safe area, or spills out of its box, with no way to scroll to it."""
    return page.evaluate(
        """(insets) => {
        const safe = { top: 0, right: 0, bottom: 0, left: 0, ...insets };
        const top = [...document.querySelectorAll("dialog[open]:not(.covered)")].pop();
        const root = top ?? document.getElementById("game");
        const scrolls = (box) => box && /auto/.test(getComputedStyle(box).overflowY);
        const parts = "button, select, label, h2, p, table, dt, .body, .player, #board, #status";
        const overhanging = "#board, #die, #undo, .player:has(.speech)";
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
                || (spills && part.clientWidth && !part.matches(overhanging));
        }).map((part) => `${part.localName}#${part.id}: ${part.innerText?.slice(0, 30)}`);
    }""",
        insets,
    )


def cut_text(page, may_break=()):
    """Text that leaves its box or is clipped, text on other text, and broken words."""
    return page.evaluate(CUT_TEXT, list(may_break))


CUT_TEXT = r"""(mayBreak) => {
    const FRAMES = "button, label, td, th, .player, #status, #game";
    const top = [...document.querySelectorAll("dialog[open]:not(.covered)")].pop();
    const walker = document.createTreeWalker(top ?? game, NodeFilter.SHOW_TEXT);
    const rectangles = (node, start, end) => {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, end);
        return [...range.getClientRects()].filter(({ width }) => width > 0.5);
    };
    const fault = (node) => {
        const lines = rectangles(node, 0, node.length);
        let nearest = true, scrolls = false;
        for (let box = node.parentElement; box != document.body; box = box.parentElement) {
            const { display, overflowX, overflowY } = getComputedStyle(box);
            if (/^(inline|contents)$/.test(display)) continue;
            const edge = box.getBoundingClientRect();
            // Spoken only, or wrapped out of sight as a whole, as the log's older entries are.
            if (edge.width <= 1) return;
            const within = (line) => line.top < edge.bottom && line.bottom > edge.top
                && line.left < edge.right && line.right > edge.left;
            if (box.matches("#log ol") && !lines.some(within)) return;
            const frames = nearest || overflowX != "visible" || box.matches(FRAMES);
            nearest = false;
            if (!frames) continue;
            scrolls ||= overflowY == "auto" && box.matches("dialog, .body");
            for (const { left, right, top, bottom, height } of lines) {
                if (left < edge.left - 1 || right > edge.right + 1) return "too wide";
                // A line's box is taller than its letters, most of all in Indic and Arabic fonts.
                const out = Math.max(edge.top - top, bottom - edge.bottom);
                if (!scrolls && out > height / 4) return "too tall";
            }
        }
        for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]+/gu)) {
            const tops = rectangles(node, index, index + word.length).map(({ top }) => top);
            const broken = Math.max(...tops) - Math.min(...tops) > 8;
            if (broken && !mayBreak.some((text) => text.includes(word))) return "broken";
        }
    };
    const found = [];
    const placed = [];
    // What has scrolled out of a dialog's body lies under its heading and buttons.
    const overlaps = (node) => {
        const region = node.parentElement.closest(".body, #log ol");
        const lines = rectangles(node, 0, node.length).map(({ left, right, top, bottom, height }) =>
            ({ left, right, top: top + height / 3, bottom: bottom - height / 3, region }));
        const hit = lines.some((a) => placed.some((b) => a.region == b.region
            && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
            && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top)));
        placed.push(...lines);
        return hit && "overlapping";
    };
    const spokenOnly = (box) => box && (box.clientWidth == 1 || spokenOnly(box.parentElement));
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement;
        if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
        if (parent.closest("svg") || spokenOnly(parent) || !node.data.trim()) continue;
        const problem = fault(node) || overlaps(node);
        if (problem) found.push(`${problem} in #${parent.closest("[id]").id}: ${node.data}`);
    }
    return found;
}"""
