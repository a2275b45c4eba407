"""Positions, games and a storage for tests."""

from random import Random

from hypothesis import strategies as st

from ludo.app.storage.settings import Settings
from ludo.app.storage.vault import Vault
from ludo.engine.games import PRESETS
from ludo.engine.position import Position
from ludo.engine.rules import Rules, options_on

any_rules = st.builds(Rules, **{name: st.sampled_from(v) for name, v in options_on("ludo").items()})
OFFERED_TABLES = [
    (p.rules, n)
    for p in PRESETS.values()
    for n in p.seat_counts
    if n <= 4 and p.rules.board == "ludo"
]
seeds = st.integers(0, 2**53 - 1)


def position(*hands, turn=0, **more):
    """Each hand lists the tokens that are out of the yard; None is an empty seat."""
    hands = [*hands, *[None] * (4 - len(hands))]
    tokens = tuple(() if h is None else tuple(sorted([*h, -1, -1, -1, -1][:4])) for h in hands)
    return Position(tokens, turn, **{"waits": (0,) * len(hands), **more})


def play_randomly(game, rolls=100_000, seed=0):
    random = Random(seed)
    for _ in range(rolls):
        if game.over:
            break
        decision = game.roll() if game.streams else game.enter_roll(random.randint(1, 6))
        game.play(random.choice(decision.moves))
    return game


def finished_match(seed=0, **settings):
    """A game that counts for the records, yet is the same on every run."""
    match = Settings(**settings).new_match(seed)
    match.dice = "random"
    play_randomly(match.game, seed=seed)
    return match


def match_at(where, roll=None, **settings):
    """A match put in a position, with a real die so that the test decides each roll."""
    match = Settings(own_die=True, **settings).new_match()
    match.game.position = where
    if roll:
        match.game.enter_roll(roll)
    return match


def play_from(match, start):
    match.game.play(next(move for move in match.game.pending.moves if move.start == start))
    return match.game.turns[-1]


class Shelf(dict):
    """A stand-in for localStorage that holds `room` characters."""

    room = 5_000_000
    broken = False
    read_only = False
    asked_to_persist = 0

    def get(self, key):
        if self.broken:
            raise OSError
        return super().get(key)

    def listed(self):
        if self.broken:
            raise OSError
        return list(self)

    def persist(self):
        assert not self.read_only, "an update has touched the storage"
        self.asked_to_persist += 1

    def put(self, key, text):
        assert not self.read_only, "an update has touched the storage"
        if self.broken:
            raise OSError
        others = sum(len(value) for name, value in self.items() if name != key)
        if text is None:
            self.pop(key, None)
        elif others + len(text) > self.room and len(text) > len(super().get(key, "")):
            return False
        else:
            self[key] = text
        return True


class Tab(Vault):
    """A vault that writes after each call, as the page does after each update, and notes what it
    would tell the player."""

    def __init__(self, shelf):
        self.warnings, self.set_aside, self._busy = [], [], False
        super().__init__(shelf, self.set_aside.append)


def _then_flushed(method):
    def call(tab, *arguments, **named):
        if tab._busy:
            return method(tab, *arguments, **named)
        tab._busy = True
        try:
            return method(tab, *arguments, **named)
        finally:
            tab.warnings += filter(None, [tab.has_writes and Vault.flush(tab)])
            tab._busy = False

    return call


for _name, _method in vars(Vault).items():
    if callable(_method) and not _name.startswith("_") and _name != "flush":
        setattr(Tab, _name, _then_flushed(_method))
