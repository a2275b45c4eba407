"""The coach's advice as marks on a board."""

from ludo.ai.coach.choices import Options
from ludo.ai.coach.landings import Token
from ludo.app.core.board_view import Arrow, Badges, Mark
from ludo.engine.moves import Move


def advised(move: Move) -> list[Mark]:
    return [] if move.start is None else [Arrow(move.seat, [move.start, *move.path])]


def weighed(options: Options, shown: list[str]) -> list[Mark]:
    """The best move, and beside each token the best chance that moving it leaves."""
    labels: dict[Token, tuple[str, str]] = {}
    for index in options.ranking:
        if (move := options.moves[index]).start is not None and shown[index]:
            style = "best" if index == options.best else "plain"
            labels.setdefault((move.seat, move.start), (shown[index], style))
    best = options.moves[options.best]
    return [*advised(best), *_badges(labels, {best.seat: best.path})]


def lettered(moves: list[Move], letters: str) -> list[Mark]:
    labels: dict[Token, tuple[str, str]] = {}
    landings: dict[int, tuple[int, ...]] = {}
    for letter, move in zip(letters, moves, strict=False):
        if move.start is not None:
            so_far, _ = labels.get((move.seat, move.start), ("", ""))
            labels[move.seat, move.start] = so_far + letter, "letter"
            landings[move.seat] = landings.get(move.seat, ()) + move.path[-1:]
    return _badges(labels, landings)


def _badges(labels: dict[Token, tuple[str, str]], clear: dict[int, tuple[int, ...]]) -> list[Mark]:
    """One roll may offer the moves of two colours."""
    return [
        Badges(
            seat,
            {at: text for (own, at), text in labels.items() if own == seat},
            clear.get(seat, ()),
        )
        for seat in dict.fromkeys(seat for seat, _ in labels)
    ]
