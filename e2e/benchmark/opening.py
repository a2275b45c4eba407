"""Whether a table opens as quickly after 1,000 games as after 10."""

import statistics
import time

from e2e.benchmark.friends import hosted, new_phone
from e2e.player import phase
from ludo.app.storage.store import PREFIX
from ludo.app.storage.tables import key_of
from ludo.online.archive import GAMES_KEPT
from ludo.online.plan import ChosenRules
from tests.online.network import NAMES, Network
from tests.online.real_crypto import RealSignatures
from tests.online.simulation import short_games
from tests.online.test_league import play_games

YOUNG, OLD = 10, 1000
TARGET_RATIO = 1.5
RUNS = 9
GAMES_AN_EVENING = 10
WEEK = 7 * 24 * 3600
STORE = "texts => Object.entries(texts).forEach((each) => localStorage.setItem(...each))"
# From the tap on the table's card to the frame that shows its league, and the wins in that.
OPEN = """async (card) => {
    const start = performance.now();
    const rows = () => [...document.querySelectorAll("dialog[open] [data-wins]")];
    card.click();
    do await new Promise(requestAnimationFrame); while (!rows().length);
    await new Promise((resolve) => setTimeout(resolve));
    return [performance.now() - start, rows().reduce((sum, row) => sum + +row.dataset.wins, 0)];
}"""


def stored_after(games):
    """The storage of a member who has played all these games, each week with one of three friends.
    Only the games that a table keeps are played from their beginning."""
    network, evenings = Network(games, RealSignatures(games)), games // GAMES_AN_EVENING
    network.skip(time.time() - network.now - (evenings + 1) * WEEK)
    own, *friends = (network.arrive(name) for name in NAMES[:4])
    own.do("choose", name=f"{games} games", chosen=ChosenRules.named("quick"), seat_count=2)
    network.run(2)

    def evening(friend):
        for each in friends:
            each.freeze()
        network.skip(WEEK)
        own.connect()
        friend.connect()
        play_games(network, [own, friend], GAMES_AN_EVENING)

    with short_games(GAMES_KEPT):
        for number in range(1, evenings):
            evening(friends[number % len(friends)])
    evening(friends[0])
    own.do("to_lobby")
    table = network.invitation.table
    return {PREFIX + key_of(table, part): text for part, text in own.storage.items()}


def old_beside_young(browser, site):
    stored = {games: stored_after(games) for games in (YOUNG, OLD)}
    times = {games: [] for games in stored}
    with hosted(site) as url, new_phone(browser) as page:
        page.goto(url)
        phase(page, "setup")
        page.evaluate(STORE, stored[YOUNG] | stored[OLD])
        page.reload()
        for _ in range(1 + RUNS):
            for games in stored:
                card = page.locator(".table-card", has_text=f"{games} games")
                milliseconds, wins = card.evaluate(OPEN)
                assert wins == games, f"the league has {wins} wins after {games} games"
                times[games].append(milliseconds)
                page.wait_for_timeout(500)  # Longer than a double tap.
                page.get_by_role("button", name="Back").click()
                page.wait_for_timeout(500)
    # The first opening also downloads the code, which would hide any growth.
    young, old = (statistics.median(each[1:]) for each in times.values())
    sizes = [sum(map(len, each.values())) / 1e3 for each in stored.values()]
    yield (
        f"opening a table: {young:.0f} ms after {YOUNG} games and {old:.0f} ms after {OLD}, "
        f"{old / young:.2f} times as long; stored in {sizes[0]:.0f} and {sizes[1]:.0f} kB",
        old <= TARGET_RATIO * young,
    )
