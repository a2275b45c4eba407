"""The coach's advice as marks on a board."""

from ludo.ai.coach.choices import Options
from ludo.app.coach.numbers import percents
from ludo.app.core.board_view import Arrow, Badges, Mark
from ludo.engine.moves import Move


def advised(move: Move) -> list[Mark]:
    return [] if move.start is None else [Arrow(move.seat, [move.start, *move.path])]


def weighed(options: Options) -> list[Mark]:
    """The best move, and beside each token the best chance that moving it leaves."""
    shown = percents(options.chances)
    labels: dict[int, tuple[str, str]] = {}
    for index in options.ranking:
        if (start := options.moves[index].start) is not None:
            labels.setdefault(start, (shown[index], "best" if index == options.best else "plain"))
    best = options.moves[options.best]
    return [*advised(best), Badges(best.seat, labels, best.path)]
