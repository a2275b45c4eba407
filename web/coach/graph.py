"""The chances through a game: one band for each side, stacked, with the events marked."""

from collections.abc import Iterable, Sequence
from typing import Final

from ludo.ai.coach.review import Review
from ludo.app.words.text import tr
from web.markup import Content, Html, join, tag

_MOST_POINTS: Final = 500
_MOST_MARKS: Final = 150
"""Marks of a kind that would lie closer than this many across the graph are drawn as one."""
_SHAPES: Final = {
    "capture": "M-2.5-2.5l5 5m0-5l-5 5",
    "turning": "M0-6l6 6-6 6-6-6z",
    "error": "M0-4.5l5 8.5h-10z",
}


def graph(review: Review, sides: Sequence[Sequence[int]], people: Sequence[int]) -> Html:
    """The first side is at the bottom, so that up is good for it. Play for the lesser places
    is drawn paler."""
    turns = review.game.turns
    total = len(turns)

    def marks(kind: str, indices: Iterable[int], y: str) -> Content:
        apart = {index * _MOST_MARKS // total: index for index in indices}
        return (
            tag("svg", _shape(kind), x=f"{100 * index / total:.2f}%", y=y)
            for index in apart.values()
        )

    traced = turns[: len(review.chances)]
    bands = tag(
        "svg",
        tag("rect.blank", width=total, height=100),
        _bands(review, sides),
        tag("rect.decided", x=review.contested, width=total - review.contested, height=100),
        tag("path.guide", d=f"M0 50H{total}"),
        viewBox=f"0 0 {total} 100",
        preserveAspectRatio="none",
        y="14%",
        height="72%",
    )
    return join(
        bands,
        marks("capture", (i for i, turn in enumerate(traced) if turn.move.captures), "6%"),
        marks("turning", review.turning_points(), "50%"),
        marks("error", review.errors(people), "94%"),
    )


def _bands(review: Review, sides: Sequence[Sequence[int]]) -> Content:
    last = len(review.chances) - 1
    if last < 1:
        return None
    indices = [*range(0, last, len(review.game.turns) // _MOST_POINTS + 1), last]
    tops = [0.0] * len(indices)
    bands = []
    for seat, *_ in sides:
        tops = [top + review.chances[i][seat] for top, i in zip(tops, indices, strict=True)]
        edge = " ".join(f"{i} {100 - 100 * top:.1f}" for top, i in zip(tops, indices, strict=True))
        bands.append(tag(f"path.band.seat-{seat}", d=f"M0 100L{edge}V100z"))
    return reversed(bands)


def _shape(kind: str) -> Html:
    return tag(f"path.{kind}", d=_SHAPES[kind])


def key() -> Html:
    # Translators: nouns, in the key of a graph.
    meanings = {"capture": tr("Capture"), "turning": tr("Turning point"), "error": tr("Mistake")}
    entries = (
        tag("span", tag("svg", _shape(kind), viewBox="-7 -7 14 14"), meaning)
        for kind, meaning in meanings.items()
    )
    return tag("p.key", entries, aria_hidden="true")
