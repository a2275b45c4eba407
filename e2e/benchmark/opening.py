"""Whether a table opens as quickly after 1,000 games as after 10."""

import statistics
import time

from e2e.benchmark.friends import hosted, new_phone
from e2e.player import phase
from ludo.app.storage.store import PREFIX
from ludo.app.storage.tables import key_of
from ludo.online.game.plan import ChosenRules
from ludo.online.table.archive import GAMES_KEPT
from ludo.online.table.books import Book
from tests.online.network import NAMES, Network
from tests.online.real_crypto import RealSignatures
from tests.online.test_league import play_games

YOUNG, OLD = 10, 1000
TARGET_RATIO = 1.5
RUNS = 9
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
    """The storage of a member of four. The games that a table keeps are played, and copies of them
    from earlier weeks go into its books, since playing a thousand would take minutes."""
    network = Network(games, RealSignatures(games))
    network.skip(time.time() - network.now - WEEK)
    own, *friends = (network.arrive(name) for name in NAMES[:4])
    own.do("choose", name=f"{games} games", chosen=ChosenRules.named("quick"), seat_count=2)
    network.run(2)
    for number, friend in enumerate(friends):
        for each in friends:
            each.freeze()
        network.skip(3600)
        own.connect()
        friend.connect()
        play_games(network, [own, friend], len(range(number, GAMES_KEPT, len(friends))))
    table, last = network.invitation.table, own.circle.games
    older = [
        _earlier(game, weeks * WEEK) for game in last for weeks in range(1, games // len(last))
    ]
    for starter in {game.plan.starter for game in older}:
        book = Book(starter).with_games([game for game in older if game.plan.starter == starter])
        signed = {e.key: e.circle.kept.me.sign(book.statement(table)) for e in (own, friends[0])}
        own.circle.kept.archive.take_book(book._replace(signatures=signed))
    own.do("to_lobby")
    return {PREFIX + key_of(table, part): text for part, text in own.storage.items()}


def _earlier(game, seconds):
    plan = game.plan
    return game._replace(plan=plan._replace(serial=plan.serial - seconds, time=plan.time - seconds))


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
