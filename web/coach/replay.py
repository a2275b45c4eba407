"""A finished game on a board, with the graph and buttons that steer it.

Frame `n` shows the position before turn `n` with that turn's move drawn; the last shows the end.
"""

from typing import TYPE_CHECKING, Any, Final

from ludo.ai.coach.choices import Choice
from ludo.ai.coach.review import Review
from ludo.app.coach import words
from ludo.app.coach.numbers import percent, percents, points
from ludo.app.match import Match
from ludo.app.narration import move_name, verdict
from ludo.app.text import listed, tr
from ludo.engine.position import Position
from ludo.game import Turn
from web import pictures
from web.board import FLIGHT_STEPS, Board, hop_steps
from web.browser import Clock, Element, Slot, focus
from web.coach import graph, marks
from web.coach.listeners import Listeners
from web.hud import log_entry
from web.markup import Content, Html, join, tag
from web.widgets import button, chip, icon, icon_button

if TYPE_CHECKING:
    from web.app import App

_LOOK_MS: Final = 550
_LOOK_AT_ERROR_MS: Final = 2200
_HOP_MS: Final = 110
_GLIDE_MS: Final = 160
_SNAP_PIXELS: Final = 8


class Replay:
    def __init__(self, app: "App", match: Match, review: Review) -> None:
        self._app, self._match, self._review = app, match, review
        self._turns = match.game.turns
        self._sides = words.sides(match)
        self._clock = Clock()
        self._listeners = Listeners()
        self._playing = False
        self._moving = False
        self._pressed_at = 0.0
        self.frame = len(self._turns)

    def markup(self) -> Html:
        """All but the board, which the dialog places."""
        slider = tag(
            "input",
            type="range",
            name="frame",
            min=0,
            max=len(self._turns),
            aria_label=tr("Replay"),
        )
        controls = tag(
            "div.steps",
            icon_button("far_back", tr("Previous key moment"), "leap", value=-1),
            icon_button("back", tr("Previous roll"), "step", value=-1),
            button(None, "autoplay", "round.toggle"),
            icon_button("forward", tr("Next roll"), "step", value=1),
            icon_button("far_forward", tr("Next key moment"), "leap", value=1),
        )
        return tag(
            "div.replay",
            tag("p.standing"),
            tag("div.graph", tag("svg", aria_hidden="true"), tag("i.cursor"), slider),
            controls,
            tag("div.moment"),
            graph.key(),
        )

    def mount(self, dialog: Element) -> None:
        self.unmount()
        find = dialog.querySelector
        self._board = Board(find(".board"))
        self._board.set_up(self._match.game.rules, self._position())
        self._area, self._slider, self._toggle = (
            find(".graph"),
            find(".graph input"),
            find(".toggle"),
        )
        self._graph, self._cursor = Slot(find(".graph > svg")), find(".cursor")
        self._standing, self._moment = Slot(find(".standing")), Slot(find(".moment"))
        self._listeners.add(self._area, "pointerdown pointermove", self._point)
        self._set_playing(False)
        self.go_to(self.frame)

    def unmount(self) -> None:
        self._clock.cancel()
        self._listeners.clear()

    def refresh(self) -> None:
        """Shows what the review has found since."""
        self._graph.show(graph.graph(self._review, self._sides, self._match.people))
        if not self._moving:
            self._describe()

    # Steering

    def go_to(self, frame: int, *, speak: bool = False) -> None:
        self.pause()
        self._show(min(max(frame, 0), len(self._turns)))
        if speak:
            self._app.dialogs.say(self._frame_name(), self._moment.element.innerText)

    def leap(self, direction: int) -> None:
        """To the next key moment that way, going round at the ends."""
        frames = [*self._key_moments(), len(self._turns)][::direction]
        ahead = (frame for frame in frames if (frame - self.frame) * direction > 0)
        self.go_to(next(ahead, frames[0]), speak=True)

    def toggle(self) -> None:
        if self._playing:
            self.go_to(self.frame, speak=True)
        else:
            self._set_playing(True)
            self._play_from(self.frame % len(self._turns))

    def pause(self) -> None:
        if self._playing:
            self._clock.cancel()
            self._board.halt()
            self._set_playing(False)
            self._show(self.frame)

    def take_focus(self) -> None:
        focus(self._slider)

    def _key_moments(self) -> list[int]:
        return sorted({*self._review.turning_points(), *self._review.errors(self._match.people)})

    def _point(self, event: Any) -> None:
        if not event.buttons:
            return
        box = self._area.getBoundingClientRect()
        per_pixel = len(self._turns) / box.width
        frame = round((event.clientX - box.left) * per_pixel)
        if event.type == "pointerdown":
            self._pressed_at = event.clientX
        if abs(event.clientX - self._pressed_at) < _SNAP_PIXELS / 2:  # A tap, not yet a drag.
            nearest = min(self._key_moments(), key=lambda key: abs(key - frame), default=frame)
            if abs(nearest - frame) <= _SNAP_PIXELS * per_pixel:
                frame = nearest
        self.go_to(frame)

    def _play_from(self, frame: int) -> None:
        self._show(frame)
        if frame == len(self._turns):
            self._set_playing(False)
        else:
            wrong = frame in self._review.errors(self._match.people)
            self._clock.after(_LOOK_AT_ERROR_MS if wrong else _LOOK_MS, self._play_move)

    def _play_move(self) -> None:
        move = self._turns[self.frame].move
        self._moving = True
        self._board.overlay.show(Html())
        self._board.hop(move, _HOP_MS)
        steps = hop_steps(move) + FLIGHT_STEPS * bool(move.captures)
        self._clock.after(steps * _HOP_MS, lambda: self._play_from(self.frame + 1))

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        label = tr("Pause") if playing else tr("Replay")
        self._toggle.innerHTML = str(icon("pause" if playing else "play"))
        self._toggle.title = label
        self._toggle.setAttribute("aria-label", label)

    # Drawing

    def _position(self) -> Position:
        turn = self._turn()
        return turn.before if turn else self._match.game.position

    def _turn(self) -> Turn | None:
        return self._turns[self.frame] if self.frame < len(self._turns) else None

    def _show(self, frame: int) -> None:
        near = abs(frame - self.frame) == 1
        self.frame, self._moving = frame, False
        turn = self._turn()
        glow = turn.before.turn if turn else None
        self._board.show(self._position(), glow=glow, glide_ms=_GLIDE_MS * near)
        self._slider.value = frame
        self._cursor.style.left = f"{100 * frame / len(self._turns):.2f}%"
        self._describe()

    def _describe(self) -> None:
        turn, choice = self._turn(), self._review.choices.get(self.frame)
        better = None
        if choice and choice.grade != "best":
            better = marks.advice(choice.options.moves[choice.options.best])
        self._board.overlay.show(join(better, pictures.route(turn.move) if turn else None))
        self._moment.show(join(self._story(turn, choice) if turn else self._ending()))

        title = words.chances_title(self._match.game.engine, self._position())
        known = self._review.chances[self.frame : self.frame + 1]
        shares = [(side, percent(chances[side[0]])) for chances in known for side in self._sides]
        figures = (tag("span", map(chip, side), tag("bdi", share)) for side, share in shares)
        self._standing.show(join(tag("small", title), tag("span.shares", figures)))
        spoken = listed(f"{words.side_name(self._match, side)} {share}" for side, share in shares)
        self._slider.setAttribute("aria-valuetext", f"{self._frame_name()}. {title}: {spoken}")

    def _frame_name(self) -> str:
        if self.frame == len(self._turns):
            return verdict(self._match)
        return words.roll_name(self.frame)

    def _ending(self) -> Content:
        return [
            tag("p", tag("b", verdict(self._match))),
            tag("small", tr("Tap the graph, or use the buttons, to replay the game.")),
        ]

    def _story(self, turn: Turn, choice: Choice | None) -> Content:
        review = self._review
        notes = []
        if self.frame < min(len(review.luck), review.contested):
            change = points(review.luck[self.frame][turn.before.turn], 1)
            luck = f"\u2066{change}\u2069"  # The sign stays on the left in any language.
            # Translators: what one roll did to the chance of winning, such as +2.5.
            notes.append(tag("small", tr("Luck: {points}", points=luck)))
        if self.frame in review.turning_points():
            notes.insert(0, tag("b.grade", tr("Turning point")))
        if choice:
            notes.insert(0, tag(f"b.grade.{choice.grade}", words.grade_name(choice.grade)))
        return [
            tag("ol.moves", log_entry(self._match, turn, spoken=True)),
            tag("p.row", notes) if notes else None,
            self._better_move(turn, choice) if choice and choice.grade != "best" else None,
        ]

    def _better_move(self, turn: Turn, choice: Choice) -> Html:
        options, played = choice
        best, made = percents([options.chances[options.best], options.chances[played]])
        sentence = tr(
            "The arrow shows a better move: a chance of {best} instead of {played}.",
            best=best,
            played=made,
        )
        return tag(
            "p.better",
            sentence,
            " ",
            tag("span.unseen", move_name(options.moves[options.best]), ". "),
            words.why_best(self._match.game.engine, turn.before, options, played),
        )
