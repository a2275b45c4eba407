"""Plays by real clicks, knowing only the documented names. `view` is a page or a frame."""

import json

WAITING = ("roll", "choose", "over")
QUICK_GAME = "?play=1&speed=instant&seed=1"
# Asking again and again would cost more than the game's own work does.
_CHANGE = """new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    setTimeout(reject, 60000, new Error("the game stands still"));
    observer.observe(document.body, { attributeFilter: ["data-phase"] });
})"""
# The foremost token and its highest count, so that a seed gives a known game.
_CONTROL = """(() => {
    const { phase } = document.body.dataset;
    window.taps = (window.taps ?? 0) + ["roll", "choose"].includes(phase);
    if (phase === "error" || taps > 2000) throw new Error("the game crashed, or does not end");
    const all = (selector) => [...document.querySelectorAll(selector)];
    const rank = ({ dataset }) => 1000 * dataset.seat + +dataset.progress;
    const tokens = all("[data-movable]").sort((one, other) => rank(one) - rank(other));
    return { roll: all("#die"), choose: [...tokens, ...all("[data-count]")] }[phase]?.pop();
})()"""
# Clicks from inside the page, where the game is only the way to something else.
PLAY_TO_THE_END = f"""async () => {{
    while (document.body.dataset.phase !== "over") {{
        const control = {_CONTROL};
        control?.click();
        await (control ? new Promise((resolve) => setTimeout(resolve)) : {_CHANGE});
    }}
    window.taps = 0;
}}"""
NEXT_TAP = f"""async () => {{
    while (document.body.dataset.phase !== "over") {{
        const box = {_CONTROL}?.getBoundingClientRect();
        if (box) return [box.x + box.width / 2, box.y + box.height / 2];
        await {_CHANGE};
    }}
    window.taps = 0;
}}"""


def phase(view, *wanted):
    """Waits for one of the wanted phases, and fails at once if the game shows an error."""
    selector = ",".join(f"body[data-phase={name}]" for name in (*wanted, "error"))
    view.wait_for_selector(selector, state="attached")
    found = view.get_attribute("body", "data-phase")
    if found == "error" and found not in wanted:
        raise AssertionError(view.locator("dialog[open]").all_inner_texts())
    return found if found in wanted else phase(view, *wanted)


def play(view, taps=2000):
    """Rolls and picks until the game is over or the taps are used up. Returns the phase."""
    for _ in range(taps):
        now = phase(view, *WAITING)
        if now == "over":
            break
        view.locator("#die" if now == "roll" else "[data-movable], [data-count]").last.click(
            force=True
        )
    return phase(view, *WAITING)


def click_to_the_end(page):
    """As `play`, with one question and one click of the mouse for each tap."""
    while point := page.evaluate(NEXT_TAP):
        page.mouse.click(*point)
    return phase(page, "over")


def hurry_to_the_end(view):
    """As `play`, but sooner, for tests that are about something else. Returns the phase."""
    phase(view, *WAITING)
    view.evaluate(PLAY_TO_THE_END)
    return phase(view, *WAITING)


def tokens(view):
    """Every token's seat and progress."""
    script = "all => all.map(token => [+token.dataset.seat, +token.dataset.progress])"
    return sorted(view.eval_on_selector_all("[data-seat][data-progress]", script))


def play_an_opening(view):
    """Plays until tokens have moved, and returns them."""
    phase(view, *WAITING)
    before = tokens(view)
    for _ in range(20):
        play(view, taps=3)
        if tokens(view) != before:
            return tokens(view)
    raise AssertionError("no token ever moved")


def python(page, code):
    """Runs code in the page's own interpreter, and returns the JSON value it leaves in `result`."""
    script = """source => new Promise((resolve) => {
        const script = document.createElement("script");
        Object.assign(script, { type: "py", text: source });
        script.addEventListener("py:done", () => {
            resolve(window.probed);
            delete window.probed;
            script.target.remove();
            script.remove();
        });
        document.body.append(script);
    })"""
    answer = page.evaluate(script, f"{code}\nimport js, json\njs.probed = json.dumps(result)")
    assert answer is not None, "the code raised an exception"
    return json.loads(answer)
