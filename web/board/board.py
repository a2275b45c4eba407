"""A board on screen. It draws a layout and a view, and knows no rules.

Elements always stand where the game says; motion is a Web Animation laid over that, so cancelling
it at any instant leaves the right picture.
"""

from typing import Any

from ludo.app.core.board_view import BoardView, Motion
from ludo.app.core.messages import Message
from ludo.app.core.talking import toast
from ludo.app.games.layout import Token, aimed_at, landing_at
from ludo.app.matches.choices import by_token
from ludo.app.words.text import later
from ludo.engine.engines import engine_at
from ludo.engine.moves import Move
from web.art import pictures, scores
from web.board.motion import Sparks, fly_back, hop
from web.board.tokens import Tokens
from web.browser import Element, MarkupRegion
from web.markup import Html, join, tag


class BoardElement:
    """For one layout, one set of rules and one table of seats."""

    def __init__(self, root: Element, view: BoardView) -> None:
        self.root, self._layout = root, view.layout
        self._engine = engine_at(view.rules, view.position)
        outline = ["board", "disc"] if view.layout.is_round else ["board"]
        root.className = " ".join([*outline, *pictures.safe_square_classes(view.rules)])
        squares = f"--squares:{view.layout.size}"
        root.innerHTML = str(
            join(
                pictures.layer(view.layout, "art", pictures.use_art(view.layout)),
                pictures.layer(view.layout, "fixtures"),
                tag("div.tokens", style=squares),
                pictures.layer(view.layout, "landings"),
                tag("div.sparks", style=squares),
                tag("div.changes", style=squares, aria_hidden="true"),
                pictures.layer(view.layout, "marks.overlay"),
                pictures.layer(view.layout, "marks.preview"),
            )
        )
        self._fixtures, self._landings, self._overlay, self._preview = (
            MarkupRegion(root.querySelector(name))
            for name in (".fixtures", ".landings", ".overlay", ".preview")
        )
        self._sparks = Sparks(root, view.layout, self._engine)
        self.tokens = Tokens(root.querySelector(".tokens"), view.layout, view.position.tokens)
        self._aimed: Token | None = None
        self._lifted: Element = None
        self._running: list[Any] = []
        """The latest move's animations. Asking the browser for them would restyle the page."""
        self._view = view._replace(motion=None, choices=(), labels=())
        self._drawn: BoardView | None = None
        """What all but the tokens show."""

    @property
    def choice_elements(self) -> list[Element]:
        return self.tokens.choice_elements

    def suits(self, view: BoardView) -> bool:
        seats = list(map(len, view.position.tokens)) == list(map(len, self.tokens.hands))
        return seats and (view.layout, view.rules) == (self._view.layout, self._view.rules)

    def draw(self, view: BoardView) -> None:
        self.move_tokens(view)
        drawn, self._drawn = self._drawn, view
        if view.motion is not (drawn and drawn.motion):
            self._sparks.accompany(view.motion)
        moved = not drawn or drawn.position != view.position
        if not drawn or moved or drawn.glow != view.glow:
            self._draw_fixtures(view)
        if not drawn or _pointers(drawn) != _pointers(view) or (moved and view.marks):
            self._draw_pointers(view)

    def move_tokens(self, view: BoardView) -> Any:
        """The part of `draw` that cannot wait. Returns the animation of a move that it began."""
        before, self._view = self._view, view
        begins = view.motion is not None and view.motion is not before.motion
        if before.motion and before.motion is not view.motion and self._lifted:
            self._lifted.classList.remove("lifted")
        if begins or not view.motion:
            # A token that has arrived may go on settling. In a pause nothing glides or settles.
            if begins or not (view.glide_ms and self.tokens.stand_as(view.position.tokens)):
                while self._running:
                    self._running.pop().cancel()
            self.tokens.show(view.position.tokens, 0 if begins else view.glide_ms)
        if begins and view.motion:
            self._hop(view.motion)
        if (view.choices, view.labels, view.aimed) != (before.choices, before.labels, before.aimed):
            self.tokens.offer(view)
        return self._running[0] if begins and self._running else None

    def _hop(self, motion: Motion) -> None:
        move, tokens = motion.move, self.tokens
        if move.start is None or move.end is None:
            return
        mover = tokens.shift(move.seat, move.start, move.end, self._aimed)
        victims = [tokens.shift(*capture, self._engine.back_to) for capture in move.captures]
        way, *ways_back = tokens.send_off([mover, *victims])
        self._lifted = tokens.elements[mover]
        self._lifted.classList.add("lifted")
        self._running += hop(self._lifted, self._layout, motion, *way)
        for victim, capture, (here, there) in zip(victims, move.captures, ways_back, strict=True):
            element = tokens.elements[victim]
            self._running += fly_back(element, self._layout, motion, capture, here, there)

    def _draw_fixtures(self, view: BoardView) -> None:
        layout, position = view.layout, view.position
        lit = () if view.glow is None else self._engine.colours_of(view.glow)
        self._fixtures.show(
            join(
                pictures.fixtures(layout, view.rules, position),
                (pictures.yard_glow(layout, seat) for seat in lit),
                scores.dials(layout, self._engine, position) if self._engine.points else None,
            )
        )

    def _draw_pointers(self, view: BoardView) -> None:
        """Where the choices lead, and the coach's marks."""
        layout, choices, aims = view.layout, view.choices, view.aimed is not None
        under, over = _marks(view)
        self._landings.show(join(pictures.landings(layout, view.open_moves, labelled=aims), under))
        pointed = by_token(choices)[view.pointed :][:1] if view.pointed is not None else []
        routes = (pictures.route(layout, move) for own in pointed for move in own)
        self._preview.show(join(None if aims else routes))
        stakes = scores.stakes(layout, self._engine, choices) if self._engine.points else None
        labels = pictures.count_labels(layout, view.open_moves) if aims else None
        self._overlay.show(join(stakes, over, labels))

    def tapped(self, event: Any) -> Message | None:
        """What a click on the board means."""
        tokens, view = self.tokens, self._view
        if event.detail:
            box, size = tokens.root.getBoundingClientRect(), self._layout.size
            x, y = (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height
            point, spots = (x * size, y * size), tokens.spots
            moves = view.open_moves
            # Once a token is chosen, its landing spots come before whoever stands on them.
            found = landing_at(point, self._layout, moves, spots if view.aimed is None else {})
            if len(found) > 1:
                return self._ask_which(found)
            token = aimed_at(point, spots, tokens.offered)
            for move in found:
                token = tokens.at(move.seat, move.start)[0]
                if view.on_count and move.start is not None and move.count is not None:
                    self._aimed = self._aimed if view.aimed is not None else token
                    return view.on_count(move.start, move.count, move.seat)
        else:  # A screen reader's click has no position.
            hit = (each for each, element in tokens.elements.items() if element == event.target)
            token = next(hit, None)
        self._aimed = token
        if token is None or view.on_tap is None:
            return None
        return view.on_tap(token[0], tokens.hands[token[0]][token[1]])

    def _ask_which(self, moves: list[Move]) -> Message | None:
        """Several moves land on the spot that was tapped."""
        starts = {(move.seat, move.start) for move in moves if move.start is not None}
        for start in starts:
            self.shake(*start)
        if len(starts) == 1 and self._view.on_tap:
            return self._view.on_tap(*starts.pop())
        several = later("Several tokens can land there. Tap the one that should move.")
        return toast(self._view.layout.look.say(several))

    def shake(self, seat: int, progress: int) -> None:
        self.tokens.shake(seat, progress)


def _pointers(view: BoardView) -> tuple[object, ...]:
    return view.choices, view.aimed, view.pointed, view.marks


def _marks(view: BoardView) -> tuple[Html, Html]:
    if not view.marks:
        return Html(), Html()
    from web.board.marks import drawn  # Kept out of start-up.

    return drawn(view)
