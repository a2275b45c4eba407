"""The coach during a game: the hint and the danger overlay."""

from typing import TYPE_CHECKING, Final, NamedTuple

from ludo.ai.coach.choices import Options, weigh_options
from ludo.ai.coach.danger import danger
from ludo.ai.master import fits
from ludo.app.coach import words
from ludo.app.coach.numbers import percent
from ludo.app.match import Match
from ludo.app.narration import place
from ludo.app.text import listed, tr
from ludo.engine.position import Position, mover_of
from ludo.game import Decision
from web.browser import Clock
from web.coach import marks
from web.markup import Html
from web.weights import with_weights

if TYPE_CHECKING:
    from web.app import App
    from web.stage import Stage

_HIGH_RISK: Final = 0.15


class _Hint(NamedTuple):
    decision: Decision
    drawing: Html


class LiveCoach:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._hint_clock, self._danger_clock = Clock(), Clock()
        self._hint: _Hint | None = None
        self._assessed: Position | None = None
        self._seat = 0
        self._risks: dict[int, float] = {}
        self._told_rough = ""

    def refresh(self) -> None:
        """Brings the board's overlay in line with the game."""
        stage = self._app.stage
        if stage is None:
            return
        game = stage.flow.match.game
        if not self._app.settings.danger or game.over or stage.flow.people_are_done:
            self._danger_clock.cancel()
            self._assessed, self._risks = None, {}
        elif stage.flow.step != "hop" and game.position is not self._assessed:
            self._assess(stage)
        if self._hint and self._hint.decision is not game.pending:
            self._hint = None
        stage.board.overlay.show(self._hint.drawing if self._hint else self._danger(game.position))

    # The hint

    def ask_for_hint(self) -> None:
        app, stage = self._app, self._app.stage
        decision = stage.flow.match.game.pending if stage and stage.flow.choices else None
        if not stage or not decision:
            app.dialogs.toast(tr("Ask for a hint when you have a token to pick."))
            return
        game = stage.flow.match.game

        def think() -> None:
            self._hint_clock.cancel()
            self._hint_clock.work(
                weigh_options(game.engine, decision.position, decision.roll),
                lambda options: app.act(lambda: self._give_hint(stage, decision, options)),
            )

        app.assist(lambda: with_weights(game, think, lambda: app.dialogs.toast(words.not_loaded())))

    def _give_hint(self, stage: "Stage", decision: Decision, options: Options) -> None:
        app, match = self._app, stage.flow.match
        if app.stage is not stage or match.game.pending is not decision:
            return
        match.assisted = True
        app.save()
        engine, position = match.game.engine, decision.position
        self._hint = _Hint(decision, marks.weighed(position, options))
        app.dialogs.say(*words.read_options(engine, position, options))
        stage.remark(words.advice(engine, position, options))
        if not fits(decision.rules, len(match.players)) and self._told_rough != match.id:
            self._told_rough = match.id
            app.dialogs.toast(words.rough_figures())

    def put_hint_away(self) -> None:
        self._hint_clock.cancel()
        self._hint = None

    # The danger overlay

    def _assess(self, stage: "Stage") -> None:
        match = stage.flow.match
        position = self._assessed = match.game.position
        seat = _watching_seat(match)
        if seat != self._seat:
            self._seat, self._risks = seat, {}

        def show(risks: dict[int, float]) -> None:
            self._risks = risks
            self.refresh()
            if match.game.position is position and match.is_person(position.turn):
                self._announce()

        self._danger_clock.cancel()
        self._danger_clock.work(danger(match.game.engine, position, seat), show)

    def _announce(self) -> None:
        risks = [f"{place(p)}: {percent(risk)}" for p, risk in self._risks.items() if risk]
        if risks and not self._app.dialogs.stack:
            self._app.dialogs.say(tr("In danger: {tokens}.", tokens=listed(risks)))

    def _danger(self, position: Position) -> Html:
        """While a move plays, the tokens that stay keep the figures that they had."""
        labels = [
            marks.Badge(
                progress,
                percent(risk),
                "high" if risk >= _HIGH_RISK else "low" if risk else "none",
            )
            for progress, risk in self._risks.items()
            if progress in position.tokens[self._seat]
        ]
        return marks.badges(position, self._seat, labels) if labels else Html()


def _watching_seat(match: Match) -> int:
    """Whose tokens the person who is next to roll will move."""
    position = match.game.position
    teams = match.game.rules.teams
    playing = [seat for seat in match.people if teams or seat not in position.finished]
    person = min(playing, key=lambda seat: (seat - position.turn) % 4)
    return mover_of(position._replace(turn=person))
