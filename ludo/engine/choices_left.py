"""Whether a seat can ever have a real choice again, found by playing its tokens alone.

It asks the engine for every roll and allows for every capture, so it knows nothing of any one game.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from ludo.engine.moves import MOST_SIXES, Engine
from ludo.engine.position import Hand, Position, with_turn

_MOST_POSITIONS: Final = 1000
"""A search that gets this far gives up, and says that there may be one."""


def may_choose(engine: Engine, position: Position, seat: int) -> bool:
    """A partner's tokens count too, since a seat that has finished rolls for them."""
    if len(engine.movers(with_turn(position, seat))) > 1:
        return True  # Between its colours.
    colours = (each for each in engine.sides[seat] if each not in position.finished)
    return any(_finds_choice(engine, _alone(engine, position, colour)) for colour in colours)


@lru_cache(maxsize=2)
def _without_choice(_: Engine) -> set[Position]:
    """All that follows from such a position is one too, so one search serves the rest of a game."""
    return set()


@lru_cache(maxsize=16)
def _finds_choice(engine: Engine, start: Position) -> bool:
    known, seat = _without_choice(engine), start.turn
    seen, waiting = {start}, [start]
    met: set[Position] = set()  # Most results come again and again, and `_alone` is slow.
    for position in waiting:
        if position in known:
            continue
        onward = {*_captured(engine, position)}
        for roll in position.owed[:1] or engine.dice.rolls:
            results = set(engine.results(position, roll))
            if len(results) > 1 or len(seen) > _MOST_POSITIONS:
                return True
            onward |= results
        onward -= met
        met |= onward
        for each in {_alone(engine, each, seat) for each in onward if not each.finished} - seen:
            seen.add(each)
            waiting.append(each)
    known |= seen
    return False


def _captured(engine: Engine, position: Position) -> Iterator[Position]:
    seat = position.turn
    for index, progress in enumerate(hand := position.tokens[seat]):
        if engine.on_track[progress]:
            left = (engine.back_to, *hand[:index], *hand[index + 1 :])
            yield with_turn(position, seat)._replace(tokens=_hands(engine, seat, left))


def _alone(engine: Engine, position: Position, seat: int) -> Position:
    """With the counts held still that would grow for ever, or end the game."""
    own = with_turn(position, seat) if (position.turn - seat) % engine.players else position
    return own._replace(
        tokens=_hands(engine, seat, position.tokens[seat]),
        turn=seat,
        sixes=min(own.sixes, MOST_SIXES),
        waits=(0,) * len(own.waits),
        closed=tuple(each for each in own.closed if each == seat),
        finished=(),
        began=own.began and _alone(engine, own.began, seat),
        turns=own.turns and 2,
    )


def _hands(engine: Engine, seat: int, hand: Hand) -> tuple[Hand, ...]:
    """One rival stays where it begins, so that the turn has somewhere to go."""
    hands = {seat: hand, engine.next_seat[seat]: (engine.back_to,) * len(hand)}
    return tuple(hands.get(each, ()) for each in engine.board.seats)
