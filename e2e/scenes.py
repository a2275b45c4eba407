"""Opens the page on a prepared game, and reads back what it has stored."""

import json
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from e2e.player import hurry_to_the_end, phase, play
from ludo.app.matches.match import Match
from ludo.app.storage.records import Records
from ludo.app.storage.settings import Settings
from ludo.engine.moves import is_real_choice
from tests.support import play_randomly

EXPORT = Path(__file__).parents[1] / "tests/fixtures/export-v1.json"
PHONE = {"width": 320, "height": 568}
FRAME = {"width": 640, "height": 360}
DESKTOP = {"width": 1366, "height": 768}
FILL_STORAGE = """() => { for (let size = 1 << 22; size; ) {
    try { localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size)) }
    catch { size >>= 1 }
} }"""
MAKE_ROOM = """() => Object.keys(localStorage).filter(key => key.startsWith("filler"))
    .forEach(key => localStorage.removeItem(key))"""
BREAK_STORAGE = """broken => {
    window.realStorage ??= localStorage;
    Object.defineProperty(window, "localStorage", { configurable: true, get() {
        if (broken) throw new DOMException("Access is denied", "SecurityError");
        return realStorage;
    } });
}"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def match_where(wanted, *, computer=False, **settings):
    """The first moment of seeded random play at which a pending roll is `wanted`."""
    for seed in range(3000):
        match, random = Settings(**settings).new_match(seed), Random(seed)
        match.dice = "random"
        while not match.game.over:
            decision = match.game.roll()
            if match.is_person(decision.position.turn) != computer and wanted(decision):
                return match
            match.game.play(random.choice(decision.moves))
    raise AssertionError("no game reaches such a position")


def a_choice(decision):
    return is_real_choice(decision.moves) and all(len(move.path) > 2 for move in decision.moves)


def a_late_choice(decision):
    """In a duel that needs a few more rolls from both players, but not many."""
    mine, _, theirs, _ = map(sorted, decision.position.tokens)
    near = mine[0] > 36 and mine[1] < 49 and mine[2] == 56
    return near and a_choice(decision) and sum(theirs) < 180


def the_winning_roll(decision):
    return decision.moves[0].position.over


def store(page, **parts):
    """Fills the storage once, so that a reload finds what the game has written since."""
    texts = {
        f"ludo.{key}": part if isinstance(part, str) else json.dumps(part.to_json())
        for key, part in parts.items()
    }
    page.add_init_script(
        f"""if (location.protocol == "http:" && !localStorage.prepared)
            Object.assign(localStorage, {json.dumps(texts)}, {{ prepared: 1 }})"""
    )


def open_on(page, match, query="speed=instant", **settings):
    store(page, game=match, settings=Settings(tour_offered=True, **settings))
    page.goto(f"?play=1&{query}")
    return phase(page, "roll", "choose", "busy", "over")


def open_frozen(page, match, **settings):
    """As `open_on` with the animations on, but timers only run in `page.clock.run_for`."""
    start = datetime(2030, 1, 1)
    page.clock.install(time=start)
    store(page, game=match, settings=Settings(tour_offered=True, **settings))
    page.goto("")
    phase(page, "setup")
    page.clock.pause_at(start + timedelta(hours=1))
    page.click("#continue")


def stored(page, key):
    """Without the marks of the latest writes, which differ between equal documents."""
    data = json.loads(page.evaluate("key => localStorage.getItem(key)", f"ludo.{key}") or "null")
    return data and {name: value for name, value in data.items() if name != "writes"}


def saved_game(page):
    """Replayed through the engine, so only a legal record comes back."""
    return Match.from_json(stored(page, "game")).game


def saved_records(page):
    return Records.from_json(stored(page, "records"))


def tokens_of(game):
    return [[seat, progress] for seat, hand in enumerate(game.position.tokens) for progress in hand]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def open_games(page):
    page.click("button#setup-game")


def choose_game(page, rules):
    open_games(page)
    page.click(f"#game-{rules}")


def open_players(page):
    page.click("button#setup-alone")


def unfold(page):
    page.click("dialog:not(.covered) details:not([open]) summary")


def tick(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def rewound_from_the_end(match, turns):
    game = play_randomly(match.game)
    match.game = game.rewound(len(game.turns) - turns)
    return match


def skip_the_middle(page):
    """Plays the opening by clicks, most of the rest in the stored game, and the end in the page."""
    play(page, taps=3)
    match = rewound_from_the_end(Match.from_json(stored(page, "game")), 12)
    page.evaluate("text => localStorage['ludo.game'] = text", json.dumps(match.to_json()))
    page.goto("?play=1&speed=instant")
    return hurry_to_the_end(page)
