"""A year at one table: `python -m tests.online.simulation [RUNS] [FIRST_SEED]`.

Members come, sleep and go, the relay forgets, the network loses packets and splits, clocks
disagree, and one device cheats. To keep it cheap, games begin a few squares from their end, chains
are short, and the table keeps two games. Nothing else differs from the page.
"""

import sys
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from time import process_time
from unittest.mock import patch

from ludo.engine.moves import Engine
from ludo.online.game import chains, entries
from ludo.online.game.entries import entry
from ludo.online.game.plan import ChosenRules
from ludo.online.table import archive, documents
from ludo.online.table.books import Book
from ludo.online.table.league import ALL_TIME, short, summary_of
from tests.online.network import NAMES, Network

EVENINGS = 6
YEAR = 365 * 24 * 3600


@contextmanager
def short_games(kept=2):
    opening = Engine.opening

    def near_the_end(engine, seats, first):
        position, home = opening(engine, seats, first), engine.board.home
        tokens = tuple(hand and (-1, -1, home - 9, home - 4) for hand in position.tokens)
        return position._replace(tokens=tokens)

    with ExitStack() as stack:
        stack.enter_context(patch.object(Engine, "opening", near_the_end))
        stack.enter_context(patch.object(chains, "LENGTH", 24))
        for module in (archive, documents):
            stack.enter_context(patch.object(module, "GAMES_KEPT", kept))
        stack.callback(chains.make_chain.cache_clear)
        chains.make_chain.cache_clear()
        yield


# The cheat. It is an honest device, which also sends these.


def _send_branch(cheat, length, *texts):
    log = cheat.game.log._cut_to(length)
    with suppress(ValueError):
        for text in texts:
            log.append(text)
        log.seal(cheat.circle.kept.me)
        random, browsers = cheat.network.random, cheat.network.browsers
        cheat.circle.session._speak(log=log.excerpt())
        packet = cheat.circle.session._packets.pop()
        cheat.network.carry(
            cheat, packet, random.sample(browsers, random.randint(2, len(browsers)))
        )


def choose_a_roll(cheat, random):
    tap = [entries.TAP] * (cheat.state.phase == "tap")
    _send_branch(cheat, len(cheat.game.log), *tap, entry(entries.LONE, cheat.game.index, 5))


def move_for_another(cheat, random):
    texts = random.choice([["t"], ["m:0"], ["k"], ["k", "m:0"], ["r"], ["y:0"], ["d:0:1"], ["u"]])
    _send_branch(cheat, len(cheat.game.log), *texts)


def rewrite_the_past(cheat, random):
    _send_branch(cheat, random.randint(1, len(cheat.game.log)), "k", f"l:{cheat.game.index}:5")


def forge_a_book(cheat, random):
    me, table = cheat.circle.kept.me, cheat.circle.invitation.table
    book = Book(me.key, 2**40, 99, {f"{ALL_TIME} {short(me.key)} wins": 99})
    signature, other = me.sign(book.statement(table)), random.choice(cheat.circle.members).key
    content = book._replace(signatures={me.key: signature, other: signature})._asdict()
    body = {"name": f"book {me.key}", "mark": "forged", "content": content}
    cheat.publish(cheat.circle.session.wire.pack(body, is_document=True, shelf="book/forged"))


def send_old_packets(cheat, random):
    for packet in random.choice(cheat.network.browsers).sent[:5]:
        cheat.network.carry(cheat, packet)


def fall_silent(cheat, random):
    cheat.act()
    cheat.freeze()


CHEATS = (
    choose_a_roll,
    move_for_another,
    rewrite_the_past,
    forge_a_book,
    send_old_packets,
    fall_silent,
)


class Year:
    def __init__(self, seed):
        self.network = network = Network(seed)
        self.random, self.counts = network.random, Counter()
        self.cheat = network.arrive("Cheat")
        self.honest = [network.arrive(name) for name in NAMES[:2]]
        self.honest[0].do("choose", name="Friday", chosen=ChosenRules.named("quick"), clock=5)
        self.shown, self.counted = {}, {}
        network.run(2)

    def evening(self):
        network, random = self.network, self.random
        self._close_all(YEAR / EVENINGS)
        if random.random() < 0.5:
            network.retained.clear()
        elif random.random() < 0.3:
            network.retained = dict.fromkeys(network.retained, b"a stranger was here" * 9)
        network.loss, network.repeats = random.choice([0, 0, 0.1]), random.choice([0, 0.1])
        network.stragglers, network.jitter = random.choice([0, 0.03]), 0.05
        everybody = [self.cheat, *self.honest]
        here = random.sample(everybody, random.choice([2, 2, 3, min(4, len(everybody))]))
        for browser in here:
            browser.skew = random.choice([0, 0, -90, 4000])
            browser.reload()
            browser.do("to_lobby")
        if random.random() < 0.25 and len(self.honest) < 4:
            here.append(network.arrive(random.choice(NAMES)))
            self.honest.append(here[-1])
        network.run(1)
        for browser in random.sample(here, random.choice([1, 1, 2])):
            browser.circle.choose(chosen=ChosenRules.named("quick"), seat_count=2, clock=5)
            browser.do("start")
        self._play(here)
        if len(self.honest) > 2 and random.random() < 0.15 and (gone := here[-1]) in self.honest:
            gone.do("leave")
            network.run(0.5)
            self.honest.remove(gone)
            self.counts["members who left"] += 1

    def _play(self, here):
        network, random = self.network, self.random
        for _ in range(120):
            if all(each.circle.session.doing != "game" for each in here if each.awake):
                break
            browser, luck = random.choice(here), random.random()
            is_seated = browser.game and browser.game.index is not None
            if not browser.awake:
                if luck < 0.15:
                    browser.reload() if luck < 0.07 else browser.connect()
            elif luck < 0.025:
                browser.freeze()
            elif luck < 0.04:
                browser.connect(side=1 - (browser.side or 0))
            elif browser is self.cheat and luck < 0.3 and is_seated:
                random.choice(CHEATS)(browser, random)
                self.counts["cheats"] += 1
            for each in here:
                if each.awake:
                    self._judge(each)
                    each.act()
            network.run(0.3)
            self._watch()
        network.run(0.5)

    def _judge(self, browser):
        for game in browser.circle.games:
            if browser.key in game.judges:
                may_refuse = game.id == browser.circle.kept.current and self.random.random() < 0.3
                browser.do("refuse" if may_refuse else "accept", game.id)

    def _watch(self):
        """A result that was shown changes only with news."""
        for browser in self.honest:
            for game, kept in browser.circle.kept.archive.games.items():
                if (log := kept.log) is None:
                    continue
                was = self.shown.pop((browser, game), None)
                if was and was != log.state.played:
                    told = [each for each in browser.circle.news if each.game == game]
                    assert any(each.winners for each in told), "a result changed silently"
                    self.counts["results changed, with news"] += 1
                if log.state.position.over:
                    self.shown[browser, game] = log.state.played

    def summary_of(self, log):
        """Sees every verdict. No lone roll counts without another's signature after it."""
        summary = summary_of(log)
        if summary.verdict == "counted":
            for number, text in enumerate(log.entries, 1):
                if text[0] == entries.LONE:
                    others = set(log.seals) - {log.state.players[int(text.split(":")[1])]}
                    assert max(map(log.sealed_by, others)) > number, "a lone roll counts unaccepted"
            self.counted[log.id] = summary
        return summary

    def _close_all(self, seconds):
        self._watch()
        for browser in self.network.browsers:
            browser.freeze()
        self.network.skip(seconds)

    def reunion(self):
        network = self.network
        self._close_all(3600)
        network.loss = network.stragglers = 0
        for browser in self.honest:
            browser.skew = 0
            browser.reload()
            browser.do("to_lobby")
        for seconds in range(60):
            network.run(1)
            self._watch()
            first, *rest = (each.league() for each in self.honest)
            if seconds > 4 and all(league == first for league in rest):
                break
        else:
            raise AssertionError("the honest members end with different leagues")
        kept = self.honest[0].circle.kept.archive
        in_books = sum(book.games for book in kept.books.values())
        in_league = in_books + sum(game.verdict == "counted" for game in kept.latest_first())
        assert in_league <= len(self.counted), "the league holds a game that never counted"
        self.counts.update({"games in the league": in_league, "of those in books": in_books})
        self.counts["games that counted once, and no longer"] += len(self.counted) - in_league
        self.counts["packets"] += network.packets


def simulate(seed):
    with short_games():
        year = Year(seed)
        with patch.object(archive, "summary_of", year.summary_of):
            for _ in range(EVENINGS):
                year.evening()
            year.reunion()
    return year.counts


def main(runs=1000, first=0):
    counts = Counter()
    for seed in range(first, first + runs):
        try:
            counts.update(simulate(seed))
        except Exception as error:
            counts["FAILED"] += 1
            print(f"seed {seed}: {error!r}", flush=True)
    print(f"{runs} years in {process_time():.0f} s of processor time: {dict(counts)}")
    return bool(counts["FAILED"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
