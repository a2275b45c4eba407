"""A few steps that point at the real board. The game waits meanwhile."""

from typing import TYPE_CHECKING, NamedTuple

from ludo.app.narration import how_to_leave
from ludo.app.text import tr
from ludo.engine.board import HOME, START, YARD, progress_at
from web.browser import Slot, document, focus
from web.coach import marks
from web.dialogs import Panel
from web.markup import Content, Html, join, tag
from web.widgets import button

if TYPE_CHECKING:
    from web.app import App
    from web.stage import Stage


class Step(NamedTuple):
    spotlight: str
    """The part of the screen that the style sheet lights up."""
    sentences: list[str]
    drawing: Html = Html()


class TourPanel(Panel):
    name = "tour"

    def __init__(self, app: "App", stage: "Stage") -> None:
        super().__init__(app)
        self._stage = stage
        self._at = 0
        stage.board.root.insertAdjacentHTML(
            "beforeend", str(tag("svg.marks", viewBox="0 0 15 15", aria_hidden="true"))
        )
        self._layer = Slot(stage.board.root.lastElementChild)

    def _steps(self) -> list[Step]:
        match = self._stage.flow.match
        game = match.game
        seat = min(match.people, key=lambda seat: (seat - game.position.turn) % 4)
        safe = [progress_at(seat, square) for square in sorted(game.engine.safe_squares)]
        leaving = how_to_leave(game.rules)
        capturing = [tr("Land on a rival's token to send it back to its yard.")]
        if safe:
            capturing.append(tr("Nobody is captured on the ringed squares."))
        return [
            Step("board", [tr("This is your yard."), leaving], marks.arrow(seat, [YARD, START])),
            Step(
                "board",
                [tr("Race around the board, then up your own colour to the centre.")],
                marks.arrow(seat, range(START, HOME + 1)),
            ),
            Step("board", capturing, join(marks.ring(seat, progress) for progress in safe)),
            Step(
                "tools", [tr("The shield shows which tokens are in danger. The bulb gives a hint.")]
            ),
            Step("dock", [tr("Roll here, then tap a glowing token to move it.")]),
        ]

    def attach(self) -> None:
        super().attach()
        self.element.setAttribute("aria-describedby", "tour-text")

    def draw(self) -> None:
        step = self._steps()[self._at]
        document.body.dataset.tour = step.spotlight
        self._layer.show(step.drawing)
        super().draw()

    def title(self) -> Content:
        return tr("Step {number} of {total}", number=self._at + 1, total=len(self._steps()))

    def body(self) -> Content:
        steps = self._steps()
        last = self._at == len(steps) - 1
        return [
            tag("p", " ".join(steps[self._at].sentences), id="tour-text"),
            button(tr("Play"), "close", "primary")
            if last
            else button(tr("Next"), "next", "primary"),
        ]

    def do_next(self) -> None:
        self._at += 1
        self.draw()
        focus(self.first_focus())
        self.app.dialogs.say(*self._steps()[self._at].sentences)

    def closed(self) -> None:
        document.body.removeAttribute("data-tour")
        self._layer.element.remove()
