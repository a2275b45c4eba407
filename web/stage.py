"""Carries out the flow's effects on the page, and answers their tickets."""

from collections import deque
from random import Random
from typing import TYPE_CHECKING, Final

from ludo.ai.levels import think
from ludo.app import narration
from ludo.app.flow import Effect, Finish, Flow, Hop, Prompt, Refuse, Save, Think, Tumble, Wait
from ludo.app.match import Match
from ludo.app.text import tr, tr_n
from ludo.engine.board import HOME
from ludo.engine.moves import Move
from web import sound
from web.board import FLIGHT_STEPS, Board, hop_steps
from web.browser import SLICE_MS, Clock, by_id, document, focus, now
from web.hud import Hud
from web.weights import with_weights

if TYPE_CHECKING:
    from web.app import App

_PACE: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_TUMBLE_MS: Final = 520
_HOP_MS: Final = 150
_GLIDE_MS: Final = 140
_HOME_STEPS: Final = 3
_BEAT_MS: Final = {"before_roll": 380, "before_move": 380, "no_move": 1200}
_READING_MS: Final = 850
"""Even at fast speed, the reason for a pass stays this long."""


class Stage:
    def __init__(self, app: "App", match: Match) -> None:
        self._app = app
        self.board = Board(by_id("board"))
        self.hud = Hud()
        self._clock = Clock()
        self._effects: deque[Effect] = deque()
        self._spoken: list[str] = []
        self._offered: list[Move] = []
        self._remark = ""
        self._deadline = 0.0
        self._was_paused = False
        self.flow = Flow(match)
        self.set_up()

    def set_up(self) -> None:
        game = self.flow.match.game
        self.board.set_up(game.rules, game.position)
        self.hud.set_up(self.flow.match, [tool() for tool in self._app.tools])
        self._offered, self._remark = [], ""

    @property
    def pace(self) -> float:
        return 0.0 if self.flow.people_are_done else _PACE[self._app.speed]

    def halt(self) -> None:
        """Stops all timers and motion. The flow works out what is left to do when it resumes."""
        self._clock.cancel()
        self._effects.clear()
        self.board.halt()
        self.hud.halt()
        self._app.sound.hush()

    def clear(self) -> None:
        self.halt()
        Board(self.board.root)
        self.hud.clear()

    def undo(self) -> None:
        self.halt()
        rolls = self.flow.undo_length
        self.send(self.flow.undo())
        self.perform()
        self.remark(tr_n("Went back {count} roll.", "Went back {count} rolls.", rolls))

    def redo(self) -> None:
        self.halt()
        self.send(self.flow.redo())

    def send(self, effects: list[Effect]) -> None:
        self._effects += effects

    def remark(self, text: str) -> None:
        """Shown under the status until the game moves on."""
        self._remark = text
        self._spoken.append(text)

    def perform(self) -> None:
        """Works through the effects that are due; at instant speed, one answer brings the next."""
        self._deadline = now() + SLICE_MS
        while self._effects and not self._app.dialogs.stack:
            self._perform(self._effects.popleft())

    def _perform(self, effect: Effect) -> None:
        app, match, pace = self._app, self.flow.match, self.pace
        match effect:
            case Save():
                self._remark = ""
                app.save()
            case Prompt():
                self._prompt()
            case Tumble(ticket, decision):
                self._speak(narration.rolled(match, decision.position.turn, decision.roll))
                if pace:
                    self.hud.tumble(_TUMBLE_MS * pace)
                    app.sound.play(sound.RATTLE)
                self._answer(ticket, _TUMBLE_MS * pace)
            case Think():
                self._think(effect)
            case Wait(ticket, beat):
                shortest = _READING_MS if pace and beat == "no_move" else 0
                self._answer(ticket, max(_BEAT_MS[beat] * pace, shortest))
            case Hop(ticket, turn):
                self._speak(narration.outcome(match, turn))
                self._answer(ticket, self._hop(effect) if pace and turn.move.path else 0)
            case Refuse(progress, obstacle) if decision_now := match.game.pending:
                self.board.shake(decision_now.moves[0].seat, progress)
                app.sound.play(sound.REFUSAL)
                self.remark(narration.why_not(decision_now, progress, obstacle))
            case Finish():
                app.finish()

    def _prompt(self) -> None:
        match = self.flow.match
        if self.flow.step == "choose":
            self._speak(tr("Pick a token."))
        else:
            self._speak(narration.whose_turn(match, match.game.position.turn))

    def _speak(self, sentence: str) -> None:
        if not self.flow.people_are_done:
            self._spoken.append(sentence)

    def _hop(self, effect: Hop) -> float:
        """Returns how long the motion takes."""
        move, step_ms = effect.turn.move, _HOP_MS * self.pace
        self.board.show(effect.turn.before, glow=effect.turn.before.turn)
        self.board.hop(move, step_ms)
        self._app.sound.play(sound.move_notes(move, hop_steps(move) * step_ms / 1000))
        rest = FLIGHT_STEPS if move.captures else _HOME_STEPS if move.end == HOME else 0.5
        return (hop_steps(move) + rest) * step_ms

    def _think(self, effect: Think) -> None:
        flow, game = self.flow, self.flow.match.game
        _, position, roll, _ = effect.decision
        # Easy's whims repeat after a reload, and owe nothing to the dice.
        whims = Random(f"{game.seed}/{len(game.turns)}")

        def begin() -> None:
            thinking = think(effect.level, game.engine, position, roll, whims)
            self._clock.work(thinking, answer)

        def answer(start: int | None) -> None:
            self._app.act(lambda: self.send(flow.done(effect.ticket, start)))

        def failed() -> None:
            if flow.awaits(effect.ticket):
                self._app.act(self._app.explain_missing_weights)

        if effect.level == "master":
            with_weights(game, begin, failed)
        else:
            begin()

    def _answer(self, ticket: int, milliseconds: float) -> None:
        def answer() -> None:
            self.send(self.flow.done(ticket))

        # Opening the results is slow enough to need a task of its own.
        if milliseconds or now() > self._deadline or self.flow.match.game.over:
            self._clock.after(milliseconds, lambda: self._app.act(answer))
        else:
            answer()

    def draw(self) -> None:
        flow, pace = self.flow, self.pace
        game = flow.match.game
        hopping = flow.step == "hop" and not flow.paused and pace > 0
        position = game.turns[-1].before if hopping else game.position
        status = self.hud.show(flow, position, self._remark)
        if not hopping:
            self.board.show(
                position, glow=status.seat, glide_ms=_GLIDE_MS * pace * (not flow.paused)
            )
        if self._spoken and not self._app.dialogs.stack:
            self._app.dialogs.say(*self._spoken)
        self._spoken.clear()
        self._offer(flow.choices)

    def _offer(self, choices: list[Move]) -> None:
        """Moves the keyboard's focus along with the game, unless it is busy elsewhere."""
        active = document.activeElement
        resumed = self._was_paused and not self.flow.paused
        self._was_paused = self.flow.paused
        lost = resumed or active == document.body or active.closest("dialog")
        adrift = lost or self.board.root.contains(active)
        changed = bool(choices or self._offered) and choices is not self._offered
        if changed:
            engine = self.flow.match.game.engine
            self._offered = choices
            self.board.offer(choices, [narration.describe_choice(engine, m) for m in choices])
        if self._app.dialogs.stack or not document.hasFocus():
            return
        if choices and (lost or (changed and not active.closest("#bar, #log"))):
            focus(self.board.choice_elements[0])
        elif adrift and not choices:
            focus(self.hud.roller)
