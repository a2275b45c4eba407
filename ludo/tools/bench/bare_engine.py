"""The engine's hot path with every house rule cut out: the yardstick for what they cost.

It knows only the four options in which Duel and Classic differ.
"""

from typing import Final, NamedTuple

from ludo.engine.board import HOME, TOKENS_PER_SEAT, YARD, on_track, progress_at, square_of
from ludo.engine.moves import Engine, stranded
from ludo.engine.position import Hand

_build: Final = tuple.__new__


class BarePosition(NamedTuple):
    tokens: tuple[Hand, ...]
    turn: int
    sixes: int
    waits: tuple[int, ...]
    over: bool


class BareEngine:
    def __init__(self, full: Engine) -> None:
        self.rules = full.rules
        self.rivals = full.rivals
        self.capture_table = full.capture_table
        self._paths = full.paths(full.opening((0, 2), 0), 0)
        self._blocks = full.rules.pairs == "block"
        self._helping_hands = full.rules.helping_hands

    def opening(self, seats: tuple[int, ...], first: int) -> BarePosition:
        tokens = tuple((YARD,) * TOKENS_PER_SEAT if seat in seats else () for seat in range(4))
        return BarePosition(tokens, first, 0, (0, 0, 0, 0), False)

    def starts(self, position: BarePosition, roll: int) -> list[int]:
        tokens, seat, sixes, _, _ = position
        if roll == 6 and sixes == 2:
            return []
        paths = self._paths[roll]
        a, b, c, d = tokens[seat]
        starts = [a] if paths[a] else []
        if b != a and paths[b]:
            starts.append(b)
        if c != b and paths[c]:
            starts.append(c)
        if d != c and paths[d]:
            starts.append(d)
        if self._blocks and starts and (walls := self._walls(position, seat)):
            blocked = set(walls)
            return [start for start in starts if start == YARD or blocked.isdisjoint(paths[start])]
        return starts

    def after(self, position: BarePosition, roll: int, start: int | None) -> BarePosition:
        if start is None:
            return self._after_pass(position, roll)
        tokens, seat, sixes, waits, _ = position
        end = self._paths[roll][start][-1]
        if self._helping_hands:
            waits = self._waits_after(waits, seat, tokens[seat], roll)

        hand = [*tokens[seat]]
        hand.remove(start)
        hand.append(end)
        hand.sort()
        hands = [*tokens]
        hands[seat] = tuple(hand)

        again = roll == 6
        for rival, spot in self.capture_table[seat][end]:
            if spot in tokens[rival]:
                count = tokens[rival].count(spot)
                hands[rival] = (YARD,) * count + tuple(filter(spot.__ne__, tokens[rival]))
                again = again or self.rules.capture_roll

        over = hand[0] == HOME
        if again:
            sixes = sixes + 1 if roll == 6 else 0
        else:
            sixes = 0
            seat = (seat + 1) & 3
            while not tokens[seat]:
                seat = (seat + 1) & 3
        return _build(BarePosition, (tuple(hands), seat, sixes, waits, over))

    def _after_pass(self, position: BarePosition, roll: int) -> BarePosition:
        tokens, seat, sixes, waits, _ = position
        if self._helping_hands:
            waits = self._waits_after(waits, seat, tokens[seat], roll)
        if roll == 6 and sixes != 2 and self.rules.unusable_six_roll:
            sixes += 1
        else:
            sixes = 0
            seat = (seat + 1) & 3
            while not tokens[seat]:
                seat = (seat + 1) & 3
        return _build(BarePosition, (tokens, seat, sixes, waits, False))

    def _walls(self, position: BarePosition, seat: int) -> list[int]:
        walls = []
        for rival in self.rivals[seat]:
            previous = YARD
            for progress in position.tokens[rival]:
                if progress == previous != YARD and on_track(progress):
                    walls.append(progress_at(seat, square_of(rival, progress)))
                previous = progress
        return walls

    @staticmethod
    def _waits_after(waits: tuple[int, ...], seat: int, hand: Hand, roll: int) -> tuple[int, ...]:
        count = waits[seat] + 1 if stranded(hand) and roll != 6 else 0
        return waits if count == waits[seat] else (*waits[:seat], count, *waits[seat + 1 :])
