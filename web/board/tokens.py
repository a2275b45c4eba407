"""The tokens on a board: where each stands, which form stacks, and which may be picked."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from ludo.app.core.board_view import BoardView
from ludo.app.games.layout import Layout, Spot, Token
from ludo.app.matches.choices import by_token
from ludo.engine.board import YARD
from web.board.motion import animate, transform
from web.browser import Element, set_attribute
from web.markup import Html, tag

Hands = Sequence[Sequence[int]]

_CHOICE_ATTRIBUTES: Final = (
    "data-movable",
    "data-aimed",
    "data-choice",
    "data-key",
    "role",
    "tabindex",
    "aria-label",
)


def _piece(figure: str, seat: int) -> Html:
    """With the flat disc that Easy to see shows instead, and room for a stack's count."""
    looks = tag("use.figure", href=f"#{figure}-{seat}"), tag("use.flat", href=f"#chip-{seat}")
    parts = tag("svg", looks, aria_hidden="true"), tag("b", aria_hidden="true")
    return tag(f"div.token.seat-{seat}", parts, data_seat=seat)


class Tokens:
    """Each has an element of its own, also in a stack, where only the first is drawn."""

    def __init__(self, root: Element, layout: Layout, hands: Hands) -> None:
        self.root, self._layout = root, layout
        self.hands = [list(hand) for hand in hands]
        tokens = [(seat, n) for seat, hand in enumerate(hands) for n in range(len(hand))]
        root.innerHTML = "".join(_piece(layout.look.token, seat) for seat, _ in tokens)
        self.elements: dict[Token, Element] = dict(zip(tokens, root.children, strict=True))
        self.spots: dict[Token, Spot] = {}
        self.offered: list[Token] = []
        self.choice_elements: list[Element] = []
        """One element for each token that can move, in their order."""
        self._progress: dict[Token, int] = {}
        self._stacking: dict[Token, tuple[int, int]] = {}
        self._at_rest = False

    def at(self, seat: int, progress: int | None) -> list[Token]:
        return [(seat, index) for index, own in enumerate(self.hands[seat]) if own == progress]

    def stand_as(self, hands: Hands) -> bool:
        return all(sorted(a) == sorted(b) for a, b in zip(self.hands, hands, strict=True))

    def show(self, hands: Hands, glide_ms: float) -> None:
        """Tokens that are already on a right square stay; the others take the squares left."""
        if self._at_rest and self.stand_as(hands):
            return
        for hand, wanted in zip(self.hands, hands, strict=True):
            missing, astray = list(wanted), []
            for index, progress in enumerate(hand):
                if progress in missing:
                    missing.remove(progress)
                else:
                    astray.append(index)
            for index, progress in zip(astray, missing, strict=True):
                hand[index] = progress
        for token, spot in self._layout.spots(self.hands).items():
            before = self._place(token, spot)
            if glide_ms and before != spot:
                frames = [{"transform": transform(before)}, {"transform": transform(spot)}]
                animate(self.elements[token], frames, duration=glide_ms, easing="ease-out")
        self._stack()
        self._at_rest = True

    def shift(self, seat: int, start: int, end: int, preferred: Token | None = None) -> Token:
        """Gives one of the tokens on `start` its new progress, for `send_off` to show."""
        there = self.at(seat, start)
        token = preferred if preferred in there else there[0]
        self.hands[seat][token[1]] = end
        return token

    def send_off(self, movers: Sequence[Token]) -> list[tuple[Spot, Spot]]:
        """Returns where each stood and now stands. Until the next `show`, nobody makes room for
        them and no stack counts them."""
        spots = self._layout.spots(self.hands)
        ways = [(self._place(token, spots[token]), spots[token]) for token in movers]
        self._stack(apart=movers)
        self._at_rest = False
        return ways

    def offer(self, view: BoardView) -> None:
        """Marks every token that may be picked."""
        for token in self.offered:
            for attribute in _CHOICE_ATTRIBUTES:
                self.elements[token].removeAttribute(attribute)
        self.offered, self.choice_elements = [], []
        self.root.classList.toggle("aiming", bool(view.choices) and view.aimed is not None)
        for index, (move, *_) in enumerate(by_token(view.choices)):
            tokens = self.at(move.seat, move.start)
            self.offered += tokens
            aimed = (move.seat, move.start) == view.aimed
            for token in tokens:
                self.elements[token].setAttribute("data-movable", "")
                self.elements[token].setAttribute("data-choice", index)
                self.elements[token].toggleAttribute("data-aimed", aimed)
            element = self.elements[tokens[0]]
            element.setAttribute("data-key", index + 1)
            if view.labels:
                element.setAttribute("role", "button")
                element.setAttribute("aria-label", f"{index + 1}: {view.labels[index]}")
                element.tabIndex = -1 if index else 0
            self.choice_elements.append(element)

    def shake(self, seat: int, progress: int) -> None:
        frames = [{"transform": f"translateX({shift}%)"} for shift in (0, -22, 20, -14, 10, 0)]
        for token in self.at(seat, progress):
            animate(self.elements[token].firstElementChild, frames, duration=360)

    def _place(self, token: Token, spot: Spot) -> Spot:
        """Returns where the token stood before."""
        element, before = self.elements[token], self.spots.get(token)
        if self._progress.get(token) != (progress := self.hands[token[0]][token[1]]):
            element.setAttribute("data-progress", progress)
            lies = self._layout.look.lies_down(self._layout.board, progress)
            element.classList.toggle("lying", lies)
        if before != spot:
            element.style.cssText = self._style(token[0], progress, spot)
        self._progress[token], self.spots[token] = progress, spot
        return before or spot

    def _style(self, seat: int, progress: int, spot: Spot) -> str:
        style = f"transform:{transform(spot)};z-index:{spot.y * 10:.0f};--size:{spot.scale:.2f}"
        x, y = self._layout.centre_of(seat, progress)
        if count := self._layout.count_place(seat, progress):
            return f"{style};--right:{count[0]};--down:{count[1]}"
        if progress == YARD or (x, y) == spot[:2]:
            return style
        right, down = (1 if shift > -0.2 else -1 for shift in (spot.x - x, spot.y - y))
        # Its row decides, and not whether it can move, so that no foot hides a head.
        return f"{style};z-index:{210 + down} !important;--crowded:1;--right:{right};--down:{down}"

    def _stack(self, apart: Sequence[Token] = ()) -> None:
        places = {token: token if token in apart else spot for token, spot in self.spots.items()}
        sizes, seen = Counter(places.values()), Counter[Token | Spot]()
        for token, element in self.elements.items():
            place = places[token]
            depth, size = stacking = seen[place], sizes[place]
            seen[place] += 1
            if stacking != self._stacking.get(token, (0, 1)):
                self._stacking[token] = stacking
                set_attribute(element, "data-under", str(depth) if depth else None)
                count = str(size) if size > 1 and not depth else None
                set_attribute(element.lastElementChild, "data-size", count)
