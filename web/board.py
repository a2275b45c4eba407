"""The board on screen. It is handed positions and moves, and knows no rules.

Elements always stand where the game says; motion is a Web Animation laid over that, so cancelling
it at any instant leaves the right picture.
"""

from itertools import pairwise
from typing import Any, Final

from ludo.app.geometry import ALONE, GRID, Point, Spot, Token, aimed_at, centre_of, lay_out
from ludo.engine.board import TOKENS_PER_SEAT, YARD
from ludo.engine.moves import Move
from ludo.engine.position import Position, seats_of
from ludo.engine.rules import Rules
from web import pictures
from web.browser import Element, Slot, plain, prefers_stillness
from web.markup import Html, join, tag

FLIGHT_STEPS: Final = 3.5
"""A captured token's way back takes as long as this many hops."""
_CHOICE_ATTRIBUTES: Final = ("data-movable", "data-key", "role", "tabindex", "aria-label")


def _layer(name: str, *contents: Html) -> Html:
    return tag(f"svg.{name}", contents, viewBox=f"0 0 {GRID} {GRID}", aria_hidden="true")


def _transform(spot: Spot) -> str:
    x, y, scale = spot
    return f"translate({(x - 0.5) * 100:.0f}%,{(y - 0.5) * 100:.0f}%) scale({scale:.2f})"


def hop_steps(move: Move) -> float:
    """The length of a move's own motion, in hops."""
    return 2 if move.start == YARD else len(move.path)


class Board:
    def __init__(self, root: Element) -> None:
        self.root = root
        root.innerHTML = str(
            join(
                _layer("art", tag("use", href="#board-art")),
                _layer("fixtures"),
                tag("div.tokens"),
                _layer("marks.overlay"),
                _layer("marks.preview"),
            )
        )
        self._fixtures = Slot(root.querySelector(".fixtures"))
        self._tokens = root.querySelector(".tokens")
        self.overlay = Slot(root.querySelector(".overlay"))
        """For drawings above the tokens, such as the coach's."""
        self._preview = Slot(root.querySelector(".preview"))
        self._rules = Rules()
        self._hands: list[list[int]] = [[], [], [], []]
        self._elements: dict[Token, Element] = {}
        self._placed: dict[Token, tuple[int, Spot]] = {}
        self._offered: list[Token] = []
        self._aimed: Token | None = None
        self._lifted: Element = None
        self.choice_elements: list[Element] = []
        """One element for each offered move, in their order."""

    def set_up(self, rules: Rules, position: Position) -> None:
        self.offer([], [])
        self._rules = rules
        self.root.className = " ".join(["board", *pictures.safe_square_classes(rules)])
        tokens = [(seat, index) for seat in seats_of(position) for index in range(TOKENS_PER_SEAT)]
        self._tokens.innerHTML = "".join(
            tag(
                f"div.token.seat-{seat}",
                tag("svg", tag("use", href=f"#token-{seat}"), aria_hidden="true"),
                data_seat=seat,
            )
            for seat, _ in tokens
        )
        self._elements = dict(zip(tokens, self._tokens.children, strict=True))
        self._hands = [list(hand) for hand in position.tokens]
        self._placed = {}
        self.show(position)

    def show(self, position: Position, *, glow: int | None = None, glide_ms: float = 0) -> None:
        """Tokens that are already on a right square stay; the others take the squares left."""
        self._lift(None)
        for hand, wanted in zip(self._hands, position.tokens, strict=True):
            missing, astray = list(wanted), []
            for index, progress in enumerate(hand):
                if progress in missing:
                    missing.remove(progress)
                else:
                    astray.append(index)
            for index, progress in zip(astray, missing, strict=True):
                hand[index] = progress
        for token, spot in lay_out(self._hands).items():
            before = self._place(token, spot)
            if glide_ms and before != spot:
                frames = [{"transform": _transform(before)}, {"transform": _transform(spot)}]
                self._animate(self._elements[token], frames, duration=glide_ms, easing="ease-out")
        under = pictures.fixtures(self._rules, position)
        self._fixtures.show(join(under, None if glow is None else pictures.yard_glow(glow)))

    def hop(self, move: Move, step_ms: float) -> None:
        """Starts a move from the position on show. Call `show` once it has played."""
        if move.start is None or move.end is None:
            return
        mover = self._shift(move.seat, move.start, move.end)
        victims = [self._shift(seat, progress, YARD) for seat, progress in move.captures]
        spots = lay_out(self._hands)

        stops = [Spot(*centre_of(move.seat, progress), ALONE) for progress in move.path[:-1]]
        stops = [self._place(mover, spots[mover]), *stops, spots[mover]]
        frames: list[dict[str, Any]] = [{"transform": _transform(stops[0]), "easing": "ease-out"}]
        for here, there in pairwise(stops):
            peak = Spot((here.x + there.x) / 2, (here.y + there.y) / 2 - 0.42, 1.42)
            frames.append({"transform": _transform(peak), "easing": "ease-in"})
            frames.append({"transform": _transform(there), "easing": "ease-out"})
        duration = hop_steps(move) * step_ms
        self._lift(self._elements[mover])
        self._animate(self._elements[mover], frames, duration=duration)

        for victim in victims:
            here, there = self._place(victim, spots[victim]), spots[victim]
            peak = Spot((here.x + there.x) / 2, (here.y + there.y) / 2 - 1, 2.2)
            self._animate(
                self._elements[victim],
                [{"transform": _transform(spot)} for spot in (here, peak, there)],
                delay=duration,
                duration=FLIGHT_STEPS * step_ms,
                fill="backwards",
                easing="ease-in-out",
            )

    def shake(self, seat: int, progress: int) -> None:
        frames = [{"transform": f"translateX({shift}%)"} for shift in (0, -22, 20, -14, 10, 0)]
        for token, element in self._elements.items():
            if self._is_at(token, seat, progress):
                self._animate(element.firstElementChild, frames, duration=360)

    def halt(self) -> None:
        for element in self._elements.values():
            for animation in element.getAnimations():
                animation.cancel()

    def offer(self, moves: list[Move], labels: list[str]) -> None:
        """Marks every token that may be picked. One for each move is also a button."""
        for token in self._offered:
            for attribute in _CHOICE_ATTRIBUTES:
                self._elements[token].removeAttribute(attribute)
        self._offered, self.choice_elements = [], []
        self.preview(None)
        for number, (move, label) in enumerate(zip(moves, labels, strict=True), 1):
            tokens = [
                token for token in self._elements if self._is_at(token, move.seat, move.start)
            ]
            self._offered += tokens
            for token in tokens:
                self._elements[token].setAttribute("data-movable", "")
            element = self._elements[tokens[0]]
            element.setAttribute("role", "button")
            element.setAttribute("data-key", number)
            element.setAttribute("aria-label", f"{number}: {label}")
            element.tabIndex = 0 if number == 1 else -1
            self.choice_elements.append(element)

    def preview(self, move: Move | None) -> None:
        self._preview.show(pictures.route(move) if move else Html())

    def aimed_at(self, event: Any) -> tuple[int, int] | None:
        """The seat and progress of the token that a click means."""
        if not event.detail:  # A screen reader's click has no position.
            element = event.target.closest("[data-seat]")
            return (int(element.dataset.seat), int(element.dataset.progress)) if element else None
        spots = {token: spot for token, (_, spot) in self._placed.items()}
        token = aimed_at(self._point_of(event), spots, self._offered)
        self._aimed = token
        return (token[0], self._hands[token[0]][token[1]]) if token else None

    def _lift(self, element: Element) -> None:
        """Draws one token above all others, or none."""
        if self._lifted:
            self._lifted.classList.remove("lifted")
        if element:
            element.classList.add("lifted")
        self._lifted = element

    def _point_of(self, event: Any) -> Point:
        box = self._tokens.getBoundingClientRect()
        return (
            (event.clientX - box.left) / box.width * GRID,
            (event.clientY - box.top) / box.height * GRID,
        )

    def _is_at(self, token: Token, seat: int, progress: int | None) -> bool:
        return token[0] == seat and self._hands[seat][token[1]] == progress

    def _shift(self, seat: int, start: int, end: int) -> Token:
        """Of several tokens on `start`, the one that was tapped moves."""
        if self._aimed and self._is_at(self._aimed, seat, start):
            index = self._aimed[1]
        else:
            index = self._hands[seat].index(start)
        self._hands[seat][index] = end
        return seat, index

    def _place(self, token: Token, spot: Spot) -> Spot:
        """Returns where the token stood before."""
        progress = self._hands[token[0]][token[1]]
        before = self._placed.get(token)
        if before != (progress, spot):
            element = self._elements[token]
            element.setAttribute("data-progress", progress)
            element.style.cssText = f"transform:{_transform(spot)};z-index:{spot.y * 10:.0f}"
            self._placed[token] = (progress, spot)
        return before[1] if before else spot

    @staticmethod
    def _animate(element: Element, frames: list[dict[str, Any]], **timing: object) -> None:
        if not prefers_stillness():
            element.animate(plain(frames), plain(timing))
