"""A board on screen. It draws a layout and a view, and knows no rules.

Elements always stand where the game says; motion is a Web Animation laid over that, so cancelling
it at any instant leaves the right picture.
"""

from typing import Any, Final

from ludo.app.core.board_view import FLIGHT_STEPS, FREEZE_STEPS, BoardView, Motion, comes_home
from ludo.app.core.messages import Message
from ludo.app.core.talking import toast
from ludo.app.games.layout import Spot, Token, aimed_at, landing_at
from ludo.app.games.score import gain, losses
from ludo.app.matches.match import by_token
from ludo.app.words.text import tr
from ludo.engine.board import YARD
from ludo.engine.engines import engine_for
from ludo.engine.moves import Move
from ludo.engine.position import Position
from web.art import pictures, scores
from web.board.motion import Sparks, animate, journey, transform
from web.browser import Element, MarkupRegion
from web.markup import Content, Html, join, tag

_SMALLEST_DRAWN: Final = 0.9
_CHOICE_ATTRIBUTES: Final = (
    "data-movable",
    "data-aimed",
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


class BoardElement:
    """For one layout, one set of rules and one table of seats."""

    def __init__(self, root: Element, view: BoardView) -> None:
        self.root, self._layout = root, view.layout
        self._engine = engine_for(view.rules, view.layout.board.arms)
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
        outline = ["board", "disc"] if view.layout.is_round else ["board"]
        root.className = " ".join([*outline, *pictures.safe_square_classes(view.rules)])
        root.innerHTML = str(
            join(
                pictures.layer(view.layout, "art", pictures.use_art(view.layout)),
                pictures.layer(view.layout, "fixtures"),
                tag("div.tokens", pieces, style=f"--squares:{view.layout.size}"),
                pictures.layer(view.layout, "landings"),
                tag("div.sparks", style=f"--squares:{view.layout.size}"),
                tag("div.changes", style=f"--squares:{view.layout.size}", aria_hidden="true"),
                pictures.layer(view.layout, "marks.overlay"),
                pictures.layer(view.layout, "marks.preview"),
            )
        )
        self._fixtures, self._landings, self._overlay, self._preview = (
            MarkupRegion(root.querySelector(name))
            for name in (".fixtures", ".landings", ".overlay", ".preview")
        )
        self._sparks = Sparks(
            root.querySelector(".sparks"), root.querySelector(".changes"), view.layout
        )
        self._tokens = root.querySelector(".tokens")
        self._elements: dict[Token, Element] = dict(zip(tokens, self._tokens.children, strict=True))
        self._placed: dict[Token, tuple[int, Spot]] = {}
        self._offered: list[Token] = []
        self._aimed: Token | None = None
        self._lifted: Element = None
        self._running: list[Any] = []
        """The latest move's animations. Asking the browser for them would restyle the page."""
        self._view = view._replace(motion=None, choices=(), labels=())
        self.choice_elements: list[Element] = []
        """One element for each token that can move, in their order."""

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
        if (view.choices, view.labels, view.aimed) != (before.choices, before.labels, before.aimed):
            self._offer(view)
        glow = None if view.glow is None else pictures.yard_glow(view.layout, view.glow)
        dials, stakes = self._scores(view)
        fixtures = pictures.fixtures(view.layout, view.rules, view.position)
        self._fixtures.show(join(fixtures, glow, dials))
        landings = pictures.landings(view.layout, view.choices, view.aimed)
        # The counts would be left behind by a token that is on its way.
        counts = None if view.motion else pictures.counts(view.layout, view.position)
        under, over = _marks(view)
        self._landings.show(join(landings, under, counts))
        pointed = by_token(view.choices)[view.pointed :][:1] if view.pointed is not None else []
        routes = (pictures.route(view.layout, move) for own in pointed for move in own)
        self._preview.show(join(routes if view.aimed is None else None))
        labels = pictures.count_labels(view.layout, view.choices, view.aimed)
        self._overlay.show(join(stakes, over, labels))

    def _scores(self, view: BoardView) -> tuple[Content, Content]:
        if not self._engine.points:
            return None, None
        dials = scores.dials(view.layout, self._engine, view.position)
        return dials, scores.stakes(view.layout, self._engine, view.choices)

    def tapped(self, event: Any) -> Message | None:
        """What a click on the board means."""
        if event.detail:
            box, size = self._tokens.getBoundingClientRect(), self._layout.size
            x, y = (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height
            spots = {token: spot for token, (_, spot) in self._placed.items()}
            point, view = (x * size, y * size), self._view
            moves = [move for move in view.choices if view.aimed in (None, move.start)]
            # Once a token is chosen, its landing spots come before whoever stands on them.
            found = landing_at(point, self._layout, moves, spots if view.aimed is None else {})
            if len(found) > 1:
                return self._ask_which(found)
            token = self._token_at(found[0]) if found else aimed_at(point, spots, self._offered)
            for move in found:
                if view.on_count and move.start is not None and move.count is not None:
                    self._aimed = self._aimed if view.aimed is not None else token
                    return view.on_count(move.start, move.count)
        else:  # A screen reader's click has no position.
            hit = (each for each, element in self._elements.items() if element == event.target)
            token = next(hit, None)
        self._aimed = token
        if token is None or self._view.on_tap is None:
            return None
        return self._view.on_tap(token[0], self._hands[token[0]][token[1]])

    def _ask_which(self, moves: list[Move]) -> Message | None:
        """Several moves land on the spot that was tapped."""
        seat, starts = moves[0].seat, {move.start for move in moves if move.start is not None}
        for start in starts:
            self.shake(seat, start)
        if len(starts) == 1 and self._view.on_tap:
            return self._view.on_tap(seat, *starts)
        return toast(tr("Several tokens can land there. Tap the one that should move."))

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
        back_to = self._engine.back_to
        victims = [self._shift(seat, progress, back_to) for seat, progress in move.captures]
        spots = self._layout.spots(self._hands)

        way = (*move.path, *(leap.end for leap in move.leaps))
        stops = [
            Spot(*self._layout.centre_of(move.seat, at), self._layout.alone) for at in way[:-1]
        ]
        stops = [self._place(mover, spots[mover]), *stops, spots[mover]]
        self._lifted = self._elements[mover]
        self._lifted.classList.add("lifted")
        self._running += animate(self._lifted, journey(motion, stops), duration=motion.arrival_ms)

        landed = self._layout.centre_of(move.seat, move.path[-1])
        if move.end == YARD:
            self._sparks.burst(stops[-2], move.seat, motion.arrival_ms - motion.leap_ms)
        elif comes_home(self._layout.board, move):
            self._sparks.sparkle(spots[mover], move.seat, motion.arrival_ms, 5 * motion.step_ms)
        if won := gain(self._engine, move):
            self._sparks.announce(stops[-1], f"+{won}", "won", motion.arrival_ms, -1)
        if lost := sum(losses(self._engine, move).values()):
            self._sparks.announce(stops[-1], f"−{lost}", "lost", motion.arrival_ms, 1)
        for victim, capture in zip(victims, move.captures, strict=True):
            here, there = self._place(victim, spots[victim]), spots[victim]
            hit_ms = motion.travel_ms + motion.leap_ms * (
                self._layout.centre_of(*capture) != landed
            )
            self._sparks.burst(here, victim[0], hit_ms)
            peak = Spot((here.x + there.x) / 2, (here.y + there.y) / 2 - 1.5, 2.2)
            flight = [
                {"transform": f"{transform(spot)} rotate({turns}turn)"}
                for spot, turns in ((here, 0), (peak, 0.5), (there, 1))
            ]
            self._running += animate(
                self._elements[victim],
                flight,
                delay=hit_ms + FREEZE_STEPS * motion.step_ms,
                duration=FLIGHT_STEPS * motion.step_ms,
                fill="backwards",
                easing="ease-in-out",
            )

    def _halt(self) -> None:
        self._sparks.clear()
        if self._lifted:
            self._lifted.classList.remove("lifted")
        while self._running:
            self._running.pop().cancel()

    def _offer(self, view: BoardView) -> None:
        """Marks every token that may be picked."""
        for token in self._offered:
            for attribute in _CHOICE_ATTRIBUTES:
                self._elements[token].removeAttribute(attribute)
        self._offered, self.choice_elements = [], []
        self._tokens.classList.toggle("aiming", bool(view.choices) and view.aimed is not None)
        for index, (move, *_) in enumerate(by_token(view.choices)):
            tokens = [each for each in self._elements if self._is_at(each, move.seat, move.start)]
            self._offered += tokens
            for token in tokens:
                self._elements[token].setAttribute("data-movable", "")
                self._elements[token].setAttribute("data-choice", index)
                self._elements[token].toggleAttribute("data-aimed", move.start == view.aimed)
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
    from web.board.marks import drawn  # Kept out of start-up.

    return drawn(view)
