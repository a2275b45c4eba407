"""A board on screen. It draws a layout and a view, and knows no rules.

Elements always stand where the game says; motion is a Web Animation laid over that, so cancelling
it at any instant leaves the right picture.
"""

from itertools import pairwise
from typing import Any, Final

from ludo.app.board_view import FLIGHT_STEPS, FREEZE_STEPS, BoardView, Motion
from ludo.app.layout import ALONE, Spot, Token, aimed_at
from ludo.app.messages import Message
from ludo.engine.board import YARD
from ludo.engine.moves import Move
from ludo.engine.position import Position
from web import pictures
from web.browser import Element, Slot
from web.markup import Html, join, tag
from web.motion import Sparks, animate, transform

_SMALLEST_DRAWN: Final = 0.9
_CHOICE_ATTRIBUTES: Final = (
    "data-movable",
    "data-choice",
    "data-key",
    "role",
    "tabindex",
    "aria-label",
)


def _style(spot: Spot) -> str:
    """Tokens in a crowd are drawn larger than the boxes that they are tapped by, and overlap."""
    grown = min(max(1, _SMALLEST_DRAWN / spot.scale), 1.5)
    return f"transform:{transform(spot)};z-index:{spot.y * 10:.0f};--grown:{grown:.2f}"


class Board:
    """For one layout, one set of rules and one table of seats."""

    def __init__(self, root: Element, view: BoardView) -> None:
        self.root, self._layout = root, view.layout
        self._hands = [list(hand) for hand in view.position.tokens]
        tokens = [(seat, n) for seat, hand in enumerate(self._hands) for n in range(len(hand))]
        pieces = (
            tag(
                f"div.token.seat-{seat}",
                tag("svg", tag("use", href=f"#token-{seat}"), aria_hidden="true"),
                data_seat=seat,
            )
            for seat, _ in tokens
        )
        root.className = " ".join(["board", *pictures.safe_square_classes(view.rules)])
        root.innerHTML = str(
            join(
                pictures.layer(view.layout, "art", pictures.use_art(view.layout)),
                pictures.layer(view.layout, "fixtures"),
                tag("div.tokens", pieces, style=f"--squares:{view.layout.size}"),
                pictures.layer(view.layout, "landings"),
                tag("div.sparks", style=f"--squares:{view.layout.size}"),
                pictures.layer(view.layout, "marks.overlay"),
                pictures.layer(view.layout, "marks.preview"),
            )
        )
        self._fixtures, self._landings, self._overlay, self._preview = (
            Slot(root.querySelector(name))
            for name in (".fixtures", ".landings", ".overlay", ".preview")
        )
        self._sparks = Sparks(root.querySelector(".sparks"), view.layout)
        self._tokens = root.querySelector(".tokens")
        self._elements: dict[Token, Element] = dict(zip(tokens, self._tokens.children, strict=True))
        self._placed: dict[Token, tuple[int, Spot]] = {}
        self._offered: list[Token] = []
        self._aimed: Token | None = None
        self._lifted: Element = None
        self._view = view._replace(motion=None, choices=(), labels=())
        self.choice_elements: list[Element] = []
        """One element for each offered move, in their order."""

    def suits(self, view: BoardView) -> bool:
        seats = list(map(len, view.position.tokens)) == list(map(len, self._hands))
        return seats and (view.layout, view.rules) == (self._view.layout, self._view.rules)

    def draw(self, view: BoardView) -> None:
        before, self._view = self._view, view
        if before.motion is not view.motion and before.motion:
            self._halt()
        if view.motion is None:
            self._show(view.position, view.glide_ms)
        elif view.motion is not before.motion:
            self._show(view.position, 0)
            self._hop(view.motion)
        if (view.choices, view.labels) != (before.choices, before.labels):
            self._offer(view)
        glow = None if view.glow is None else pictures.yard_glow(view.layout, view.glow)
        self._fixtures.show(join(pictures.fixtures(view.layout, view.rules, view.position), glow))
        landings = (pictures.landing(view.layout, move) for move in view.choices)
        # The counts would be left behind by a token that is on its way.
        counts = None if view.motion else pictures.counts(view.layout, view.position)
        under, over = _marks(view)
        self._landings.show(join(landings, under, counts))
        pointed = [] if view.pointed is None else view.choices[view.pointed : view.pointed + 1]
        self._preview.show(join(pictures.route(view.layout, move) for move in pointed))
        self._overlay.show(over)

    def tapped(self, event: Any) -> Message | None:
        """What a click on the board means."""
        if event.detail:
            box, size = self._tokens.getBoundingClientRect(), self._layout.size
            x, y = (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height
            spots = {token: spot for token, (_, spot) in self._placed.items()}
            landings = [
                (self._layout.centre_of(move.seat, move.path[-1]), self._token_at(move))
                for move in self._view.choices
            ]
            token = aimed_at((x * size, y * size), spots, self._offered, landings)
        else:  # A screen reader's click has no position.
            hit = (each for each, element in self._elements.items() if element == event.target)
            token = next(hit, None)
        self._aimed = token
        if token is None or self._view.on_tap is None:
            return None
        return self._view.on_tap(token[0], self._hands[token[0]][token[1]])

    def shake(self, seat: int, progress: int) -> None:
        frames = [{"transform": f"translateX({shift}%)"} for shift in (0, -22, 20, -14, 10, 0)]
        for token, element in self._elements.items():
            if self._is_at(token, seat, progress):
                animate(element.firstElementChild, frames, duration=360)

    def _show(self, position: Position, glide_ms: float) -> None:
        """Tokens that are already on a right square stay; the others take the squares left."""
        for hand, wanted in zip(self._hands, position.tokens, strict=True):
            missing, astray = list(wanted), []
            for index, progress in enumerate(hand):
                if progress in missing:
                    missing.remove(progress)
                else:
                    astray.append(index)
            for index, progress in zip(astray, missing, strict=True):
                hand[index] = progress
        for token, spot in self._layout.spots(self._hands).items():
            before = self._place(token, spot)
            if glide_ms and before != spot:
                frames = [{"transform": transform(before)}, {"transform": transform(spot)}]
                animate(self._elements[token], frames, duration=glide_ms, easing="ease-out")

    def _hop(self, motion: Motion) -> None:
        move = motion.move
        if move.start is None or move.end is None:
            return
        mover = self._shift(move.seat, move.start, move.end)
        victims = [self._shift(seat, progress, YARD) for seat, progress in move.captures]
        spots = self._layout.spots(self._hands)

        stops = [Spot(*self._layout.centre_of(move.seat, at), ALONE) for at in move.path[:-1]]
        stops = [self._place(mover, spots[mover]), *stops, spots[mover]]
        frames: list[dict[str, Any]] = [{"transform": transform(stops[0]), "easing": "ease-out"}]
        for here, there in pairwise(stops):
            peak = Spot((here.x + there.x) / 2, (here.y + there.y) / 2 - 0.5, 1.3)
            frames.append({"transform": transform(peak), "easing": "ease-in"})
            frames.append({"transform": transform(there), "easing": "ease-out"})
        self._lifted = self._elements[mover]
        self._lifted.classList.add("lifted")
        animate(self._lifted, frames, duration=motion.travel_ms)

        if victims:
            self._sparks.burst(spots[mover], victims[0][0], motion.travel_ms)
        elif move.end == self._layout.board.home:
            self._sparks.sparkle(spots[mover], move.seat, motion.travel_ms, 5 * motion.step_ms)
        for victim in victims:
            here, there = self._place(victim, spots[victim]), spots[victim]
            peak = Spot((here.x + there.x) / 2, (here.y + there.y) / 2 - 1.5, 2.2)
            flight = [
                {"transform": f"{transform(spot)} rotate({turns}turn)"}
                for spot, turns in ((here, 0), (peak, 0.5), (there, 1))
            ]
            animate(
                self._elements[victim],
                flight,
                delay=motion.travel_ms + FREEZE_STEPS * motion.step_ms,
                duration=FLIGHT_STEPS * motion.step_ms,
                fill="backwards",
                easing="ease-in-out",
            )

    def _halt(self) -> None:
        self._sparks.clear()
        if self._lifted:
            self._lifted.classList.remove("lifted")
        for element in self._elements.values():
            for animation in element.getAnimations():
                animation.cancel()

    def _offer(self, view: BoardView) -> None:
        """Marks every token that may be picked."""
        for token in self._offered:
            for attribute in _CHOICE_ATTRIBUTES:
                self._elements[token].removeAttribute(attribute)
        self._offered, self.choice_elements = [], []
        for index, move in enumerate(view.choices):
            tokens = [each for each in self._elements if self._is_at(each, move.seat, move.start)]
            self._offered += tokens
            for token in tokens:
                self._elements[token].setAttribute("data-movable", "")
                self._elements[token].setAttribute("data-choice", index)
            element = self._elements[tokens[0]]
            element.setAttribute("data-key", index + 1)
            if view.labels:
                element.setAttribute("role", "button")
                element.setAttribute("aria-label", f"{index + 1}: {view.labels[index]}")
                element.tabIndex = -1 if index else 0
            self.choice_elements.append(element)

    def _token_at(self, move: Move) -> Token:
        return next(token for token in self._offered if self._is_at(token, move.seat, move.start))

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
            element.style.cssText = _style(spot)
            self._placed[token] = (progress, spot)
        return before[1] if before else spot


def _marks(view: BoardView) -> tuple[Html, Html]:
    if not view.marks:
        return Html(), Html()
    from web.marks import drawn  # Kept out of start-up.

    return drawn(view)
