"""A game between devices on the page's table. It shows the log at its own pace, and asks this
device's people only once it has caught up."""

from collections.abc import Callable
from typing import Final

from ludo.app.core.table import Table
from ludo.app.friends.online.people import match_of, players_of
from ludo.app.matches.flow import Cue, Flow, Wait
from ludo.app.matches.match import Match
from ludo.engine.moves import Move, is_real_choice
from ludo.game import Decision
from ludo.online.circle import Circle
from ludo.online.game.participant import Participant
from ludo.online.game.state import GameState, LoneRolls

_LONGEST_BACKLOG: Final = 40
"""Draws and choices. A table that is further behind jumps to the present."""


def to_judge(circle: Circle) -> list[LoneRolls]:
    """The rolls that others made alone in the current game, and that wait for our answer."""
    state = circle.game.state if circle.game else None
    return state.to_judge(state.index_of(circle.key)) if state else []


class SharedFlow(Flow):
    def __init__(
        self, match: Match, circle: Circle, game: Participant, publish: Callable[[], None]
    ) -> None:
        super().__init__(match)
        self.step = "ready"  # Even a finished game then gets its ending.
        self.game, self.shown = game, game.state.played
        self._circle, self._publish = circle, publish

    @property
    def state(self) -> GameState:
        return self.game.state

    @property
    def is_caught_up(self) -> bool:
        return self.state.played == self.shown

    @property
    def is_lost(self) -> bool:
        """Whether the log has taken another turn than the one shown, or has run far ahead."""
        played = self.state.played
        return not played.startswith(self.shown) or len(played) - len(self.shown) > _LONGEST_BACKLOG

    @property
    def undo_length(self) -> int:
        state = self.state
        if state.choice is None or not state.can_undo(self.game.index):
            return 0
        since = self.match.game.turns[len(state.choice.before.played) // 2 :]
        return min(1, len(since)) + sum(not turn.before.owed for turn in since[1:])

    def undo(self) -> list[Cue]:
        self.match.assisted = True
        self.game.undo()
        self._publish()
        return []

    def nudge(self) -> list[Cue]:
        """For when the log may have changed while nothing was in motion."""
        if self.paused or self._awaited or self.step == "over":
            return []
        unchanged = self._upcoming is None and self._is_asked == (self.step in ("roll", "choose"))
        return [] if unchanged else self._advance()

    @property
    def _upcoming(self) -> int | None:
        played, count = self.state.played, len(self.shown)
        return ord(played[count]) if len(played) > count and played.startswith(self.shown) else None

    @property
    def _is_asked(self) -> bool:
        """Not before lone rolls are judged, because a tap or a move would accept them."""
        due = self.game.is_asked and self.is_caught_up
        return due and self._circle.is_connected and not to_judge(self._circle)

    def _advance(self) -> list[Cue]:
        game = self.match.game
        if game.position.owed and not game.pending and self._upcoming is not None:
            self._take_draw(self._upcoming)  # An owed count is not thrown, so no die tumbles.
        decision, upcoming = game.pending, self._upcoming
        if game.over or self._is_asked or (decision and not is_real_choice(decision.moves)):
            return super()._advance()
        self._begin("think" if decision else "ready")
        if upcoming is None:
            return []
        if not self.match.computer_for(game.position.turn):  # A person has taken time enough.
            return self._play(decision.moves[upcoming]) if decision else self._roll(None)
        if decision:
            self._begin("forced")
        return [Wait(self._ticket(), "before_move" if decision else "before_roll")]

    def _roll(self, face: int | None) -> list[Cue]:
        if self._is_asked:
            self.game.tap()
            self._publish()
        if (draw := self._upcoming) is None:
            self._begin("ready")
            return []
        self._take_draw(draw)
        return super()._roll(None)

    def _take_draw(self, draw: int) -> None:
        self.shown += chr(draw)
        self.match.game.enter_draw(draw)

    def _think(self, decision: Decision) -> list[Cue]:
        return []

    def _play(self, move: Move) -> list[Cue]:
        decision = self.match.game.roll()
        if self._is_asked:
            self.game.choose(decision.moves.index(move))
            self._publish()
        if (place := self._upcoming) is None:
            self._begin("think")
            return []
        self.shown += chr(place)
        return super()._play(decision.moves[place])


class SharedTable(Table):
    flow: SharedFlow

    def __init__(self, circle: Circle, game: Participant, publish: Callable[[], None]) -> None:
        plan = game.state.plan
        match = match_of(circle, game.log.id, plan, plan.game(game.state.played))
        super().__init__(match, SharedFlow(match, circle, game, publish))
        self.follow_seats(circle)

    def follow_seats(self, circle: Circle) -> None:
        match, plan = self.match, self.flow.state.plan
        match.players = players_of(circle, plan.seats)
        self.allows_help = plan.helps and bool(match.people_here)
