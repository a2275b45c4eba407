"""Animations on a board. They move and fade only, so that the compositor runs them alone."""

from itertools import pairwise
from math import cos, sin, tau
from typing import Any, Final

from ludo.app.core.board_view import FLIGHT_STEPS, FREEZE_STEPS, Motion
from ludo.app.games.layout import Layout, Spot
from web.browser import Element, document, plain, prefers_stillness
from web.markup import join, tag

_SHARDS: Final = 8
_BURST_MS: Final = 460
_CHANGE_MS: Final = 900
_KEPT_CHANGES: Final = 4


def transform(spot: Spot) -> str:
    """For an element that is one square large, at the board's top-left corner."""
    x, y, scale = spot
    return f"translate({(x - 0.5) * 100:.0f}%,{(y - 0.5) * 100:.0f}%) scale({scale:.2f})"


def animate(element: Element, frames: list[dict[str, Any]], **timing: object) -> list[Any]:
    """The animation, unless the player prefers stillness."""
    return [] if prefers_stillness() else [element.animate(plain(frames), plain(timing))]


def journey(motion: Motion, stops: list[Spot]) -> list[dict[str, Any]]:
    """A hop to each square of the path, and then a rest and a high arc for each leap."""
    hops, frames, now = len(motion.move.path), [], 0.0

    def reach(spot: Spot, after_ms: float, easing: str) -> None:
        nonlocal now
        now += after_ms
        offset = min(now / motion.arrival_ms, 1)
        frames.append({"transform": transform(spot), "easing": easing, "offset": offset})

    reach(stops[0], 0, "ease-out")
    for index, (here, there) in enumerate(pairwise(stops)):
        height, scale, duration = 0.5, 1.3, motion.travel_ms / hops
        if index >= hops:
            reach(here, FREEZE_STEPS * motion.step_ms, "ease-out")
            height, scale, duration = 1.8, 2.1, FLIGHT_STEPS * motion.step_ms
        peak = Spot((here.x + there.x) / 2, (here.y + there.y) / 2 - height, scale)
        reach(peak, duration / 2, "ease-in")
        reach(there, duration / 2, "ease-out")
    return frames


class Sparks:
    """Pieces that are invisible except while their animation runs."""

    def __init__(self, root: Element, changes: Element, layout: Layout) -> None:
        self._root, self._changes, self._layout = root, changes, layout

    def burst(self, at: Spot, seat: int, delay: float) -> None:
        self._scatter(at, f"seat-{seat}", delay)
        self._fly(self._add("ring"), at._replace(scale=0.4), at._replace(scale=3.2), delay)

    def sparkle(self, at: Spot, seat: int, delay: float, duration: float) -> None:
        """With a pip that flies to the seat's card, if the board is the table's."""
        self._scatter(at, "", delay)
        card = document.querySelector(f".player.seat-{seat} .homes")
        if card and self._root.closest("#game"):
            board, goal = self._root.getBoundingClientRect(), card.getBoundingClientRect()
            squares = self._layout.size / board.width
            x = (goal.left + goal.width / 2 - board.left) * squares
            y = (goal.top + goal.height / 2 - board.top) * squares
            frames = [{"transform": transform(to), "opacity": 1} for to in (at, Spot(x, y, 0.5))]
            animate(self._add("pip"), frames, delay=delay, duration=duration, easing="ease-in")

    def announce(self, at: Spot, text: str, kind: str, delay: float, drift: int) -> None:
        """A change of score. It outlasts its move, so that it needs no time of its own."""
        # The previous move's may still be fading.
        self._changes.insertAdjacentHTML("beforeend", str(tag(f"b.{kind}", text)))
        piece = self._changes.lastElementChild
        if self._changes.childElementCount > _KEPT_CHANGES:
            self._changes.firstElementChild.remove()
        start, end = (Spot(at.x, at.y + drift * squares) for squares in (0.7, 1.5))
        frames: list[dict[str, Any]] = [
            {"transform": transform(start), "opacity": 1},
            {"opacity": 1, "offset": 0.7},
            {"transform": transform(end), "opacity": 0},
        ]
        animate(piece, frames, delay=delay, duration=_CHANGE_MS)

    def clear(self) -> None:
        self._root.replaceChildren()

    def _scatter(self, at: Spot, colour: str, delay: float) -> None:
        for index in range(_SHARDS):
            angle, reach = tau * index / _SHARDS, 1.5 + 0.7 * (index % 2)
            end = Spot(at.x + reach * cos(angle), at.y + reach * sin(angle), 0.5)
            shard = self._add(f"shard.{colour if index % 2 else ''}")
            self._fly(shard, at._replace(scale=1.3), end, delay)

    def _add(self, classes: str) -> Element:
        self._root.insertAdjacentHTML("beforeend", str(join(tag(f"i.{classes}"))))
        return self._root.lastElementChild

    @staticmethod
    def _fly(piece: Element, start: Spot, end: Spot, delay: float) -> None:
        frames: list[dict[str, Any]] = [
            {"transform": transform(start), "opacity": 1},
            {"opacity": 1, "offset": 0.7},
            {"transform": transform(end), "opacity": 0},
        ]
        animate(piece, frames, delay=delay, duration=_BURST_MS, easing="ease-out")
