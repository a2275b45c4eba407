"""What a person achieved within one finished game. Each feat is named as its trophy is."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Final

from ludo.ai.thinking import Thinking
from ludo.app.highlights import comeback
from ludo.game import Game, Turn

HUNTED: Final = 12
BEHIND: Final = 60
_ONE_ROLL: Final = 6


def feats_in(game: Game, seat: int) -> Thinking[tuple[str, ...]]:
    found = []
    for name, holds in _FEATS.items():
        yield
        if holds(game, seat):
            found.append(name)
    return tuple(found)


def _turns(game: Game, seat: int) -> Iterator[Turn]:
    return (turn for turn in game.turns if turn.before.turn == seat)


def _hunter(game: Game, seat: int) -> bool:
    return sum(len(turn.move.captures) for turn in _turns(game, seat)) >= HUNTED


def _double(game: Game, seat: int) -> bool:
    runs = groupby(game.turns, lambda turn: turn.before.turn)
    return any(who == seat and sum(len(t.move.captures) for t in run) > 1 for who, run in runs)


def _doorstep(game: Game, seat: int) -> bool:
    lost = (progress for turn in _turns(game, seat) for _, progress in turn.move.captures)
    return any(0 <= game.board.last_track - progress < _ONE_ROLL for progress in lost)


def _fortress(game: Game, seat: int) -> bool:
    hands = (turn.move.position.tokens for turn in _turns(game, seat))
    paired = (tokens for tokens in hands if len(set(tokens[seat])) == 2)
    walls = (
        [owner for owner in game.seats for _ in game.engine.barriers(tokens, owner)]
        for tokens in paired
    )
    return game.rules.pairs == "block" and any(owners.count(seat) > 1 for owners in walls)


def _won_in_full(game: Game, seat: int) -> bool:
    """A race for fewer tokens would make these feats cheap."""
    return seat in game.winners and game.rules.goal == game.board.tokens


def _untouched(game: Game, seat: int) -> bool:
    victims = (victim for turn in game.turns for victim, _ in turn.move.captures)
    return _won_in_full(game, seat) and seat not in victims


def _comeback(game: Game, seat: int) -> bool:
    return seat in game.winners and comeback(game) >= BEHIND


def _photo_finish(game: Game, seat: int) -> bool:
    if not _won_in_full(game, seat) or game.rules.teams:
        return False
    won = next(turn.move.position for turn in game.turns if turn.move.position.finished)
    hands = (won.tokens[rival] for rival in game.engine.rivals[seat] if won.tokens[rival])
    return any(hand[1] == game.board.home <= hand[0] + _ONE_ROLL for hand in hands)


_FEATS: Final[dict[str, Callable[[Game, int], bool]]] = {
    "hunter": _hunter,
    "double": _double,
    "doorstep": _doorstep,
    "fortress": _fortress,
    "untouched": _untouched,
    "comeback": _comeback,
    "photo_finish": _photo_finish,
}
