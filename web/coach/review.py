"""The review of a finished game. It fills in while the dialog is open."""

from typing import TYPE_CHECKING, Any, Final

from ludo.ai.coach.review import Review
from ludo.ai.master import fits
from ludo.ai.thinking import Thinking
from ludo.app.coach import words
from ludo.app.match import Match, SharedMatch
from ludo.app.text import tr
from web.browser import Clock, Element, Slot, document, focus, now
from web.coach.replay import Replay
from web.coach.summary import summary
from web.dialogs import Panel
from web.markup import Content, Html, join, tag
from web.weights import with_weights
from web.widgets import button, icon, icon_button

if TYPE_CHECKING:
    from web.app import App

_REFRESH_MS: Final = 150

_latest: Final[list[Review]] = []
"""The last review, so that closing and reopening it loses no work."""


def _review_of(match: Match) -> Review:
    if not _latest or _latest[0].game.to_record() != match.game.to_record():
        _latest[:] = [Review(match.game)]
    return _latest[0]


class ReviewPanel(Panel):
    name = "review"
    classes = "study"

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._review = _review_of(match)
        self._replay = Replay(app, match, self._review)
        self._clock = Clock()
        self._working = False
        self._stopped = ""
        """Why the work rests before it is complete."""

    def title(self) -> Content:
        return tr("A shared game") if isinstance(self._match, SharedMatch) else tr("Review")

    def body(self) -> Content:
        game = self._match.game
        measured = fits(game.rules, len(game.seats))
        more = tag(
            "div.row.section",
            button([icon("dice"), tr("Dice")], "dice"),
            button([icon("share"), tr("Share")], "share"),
        )
        return [
            tag("div.headline"),
            tag("div.easel", tag("div.board")),
            tag(
                "div.notes",
                self._replay.markup(),
                None if measured else tag("small.rough", words.rough_figures()),
                tag("div.findings", tabindex=-1),
                more,
            ),
        ]

    def draw(self) -> None:
        super().draw()
        self._headline = Slot(self.element.querySelector(".headline"))
        self._findings = Slot(self.element.querySelector(".findings"))
        self._replay.mount(self.element)
        if not (self._review.complete or self._working or self._stopped):
            self._start()
        self._refresh()

    def first_focus(self) -> Element:
        return self.element.querySelector("h2")

    def closed(self) -> None:
        self._working = False
        self._clock.cancel()
        self._replay.unmount()
        if records := self.app.dialogs.find("records"):
            records.redraw()

    # The work

    def _start(self) -> None:
        def begin() -> None:
            if self._working:
                self._clock.cancel()
                self._clock.work(self._work(), lambda _: self.app.act(self._finish))

        def failed() -> None:
            if self._working:
                self._stop(words.not_loaded())

        self._working, self._stopped = True, ""
        with_weights(self._match.game, begin, failed)

    def _work(self) -> Thinking[None]:
        due = now() + _REFRESH_MS
        for _ in self._review.fill_in(self._match.people):
            yield
            if now() > due:
                self._refresh()
                due = now() + _REFRESH_MS
                yield

    def _stop(self, why: str) -> None:
        self._clock.cancel()
        self._working, self._stopped = False, why
        self._refresh()
        self.app.dialogs.say(why)

    def _finish(self) -> None:
        self._working = False
        self._refresh()
        match = self._match
        self.app.dialogs.say(words.luck_or_skill(match, self._review))
        person = match.lone_person
        if person is not None and (accuracy := self._review.accuracy(person)) is not None:
            self.app.vault.rate_game(match.id, accuracy)

    def _refresh(self) -> None:
        review, headline = self._review, self._headline.element
        had_focus = headline.contains(document.activeElement)
        self._headline.show(self._state())
        if had_focus:
            focus(headline.querySelector("button") or self.first_focus())
        if self._working and (bar := headline.querySelector("progress")):
            bar.value = review.progress
        self._replay.refresh()
        if review.complete:
            self._findings.show(join(summary(self._match, review)))

    def _state(self) -> Html:
        if self._review.complete:
            # On a phone the board fills the dialog, and nothing else shows that more follows.
            return join(
                tag("p.verdict", words.luck_or_skill(self._match, self._review)),
                icon_button("down", tr("Luck against skill"), "findings"),
            )
        if self._stopped:
            return join(tag("small", self._stopped), button(tr("Continue"), "continue"))
        progress = tag("label", tag("small", tr("Studying the game…")), tag("progress", value=0))
        return join(progress, button(tr("Cancel"), "cancel"))

    # Buttons

    def do_cancel(self) -> None:
        self._stop(tr("The review is not finished."))

    def do_continue(self) -> None:
        self._start()
        self._refresh()

    def do_findings(self) -> None:
        focus(self._findings.element)
        self._findings.element.scrollIntoView()

    def changed(self, name: str, value: Any) -> None:
        self._replay.go_to(int(value), speak=True)

    def do_step(self, direction: str) -> None:
        self._replay.go_to(self._replay.frame + int(direction), speak=True)

    def do_leap(self, direction: str) -> None:
        self._replay.leap(int(direction))

    def do_autoplay(self) -> None:
        self._replay.toggle()

    def do_show(self, index: str) -> None:
        self._replay.go_to(int(index), speak=True)
        self._replay.take_focus()
        self.element.querySelector(".body").scrollTop = 0

    def do_puzzle(self, index: str) -> None:
        from web.coach.puzzle import PuzzlePanel

        self._cover_with(PuzzlePanel(self.app, self._match, self._review, int(index)))

    def do_dice(self) -> None:
        from web.coach.dice import DicePanel

        self._cover_with(DicePanel(self.app, self._match))

    def do_share(self) -> None:
        from web.coach.sharing import share

        self._replay.pause()
        share(self.app, self._match)

    def _cover_with(self, panel: Panel) -> None:
        self._replay.pause()
        self.app.dialogs.open(panel)
