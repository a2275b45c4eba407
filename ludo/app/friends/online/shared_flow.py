"""The table of a game between devices. It shows the room's log at its own pace, and asks this
device's people only once it has caught up."""

from functools import partial
from typing import Final, NamedTuple

from ludo.app.core.messages import Message
from ludo.app.core.table import Table
from ludo.app.matches.flow import Cue, Flow, Wait
from ludo.app.matches.match import AGREED, PERSON, REMOTE, Match, Player
from ludo.engine.moves import Move, is_real_choice
from ludo.game import Decision
from ludo.online.plan import Plan, Seat
from ludo.online.proof import game_from
from ludo.online.room import Room
from ludo.online.state import State, can_undo

_LONGEST_BACKLOG: Final = 40
"""Draws and choices. A table that is further behind jumps to the present."""


class SharedFlow(Flow):
    def __init__(self, match: Match, room: Room, state: State) -> None:
        super().__init__(match)
        self.step = "ready"  # Even a finished game then gets its ending.
        self.room, self.number, self.shown = room, state.game, state.played

    @property
    def state(self) -> State:
        return self.room.log.last_state_of(self.number)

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
        if state.choice is None or not can_undo(state, self.room.player.index):
            return 0
        since = self.match.game.turns[len(state.choice.played) // 2 :]
        return min(1, len(since)) + sum(not turn.before.owed for turn in since[1:])

    def undo(self) -> list[Cue]:
        self.room.player.undo()
        self.room.settle()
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
        return played[count] if len(played) > count and played.startswith(self.shown) else None

    @property
    def _is_asked(self) -> bool:
        state, player = self.state, self.room.player
        due = state.phase in ("tap", "choose") and self.is_caught_up
        return due and player.is_present and state.mover == player.index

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
            self.room.player.tap()
            self.room.settle()
        if (draw := self._upcoming) is None:
            self._begin("ready")
            return []
        self._take_draw(draw)
        return super()._roll(None)

    def _take_draw(self, draw: int) -> None:
        self.shown += bytes([draw])
        self.match.game.enter_draw(draw)

    def _think(self, decision: Decision) -> list[Cue]:
        return []

    def _play(self, move: Move) -> list[Cue]:
        decision = self.match.game.roll()
        if self._is_asked:
            self.room.player.choose(decision.moves.index(move))
            self.room.settle()
        if (place := self._upcoming) is None:
            self._begin("think")
            return []
        self.shown += bytes([place])
        return super()._play(decision.moves[place])


class RoomSigns(NamedTuple):
    """What a game between devices adds to the table."""

    connected: dict[int, bool]
    """For each seat that a person plays now."""
    speech: dict[int, str]
    detail: str
    offer: tuple[str, Message] | None
    react: Message | None
    """None for a watcher."""
    headline: str
    """In place of whose turn it is, unless it is empty."""


class SharedTable(Table):
    flow: SharedFlow

    def __init__(self, room: Room, state: State) -> None:
        plan, game = state.plan, game_from(state.plan, state.played)
        name = f"{room.invitation.topic[-8:]}-{state.game}"
        match = Match(name, game, _players(plan, room.key), plan.preset, plan.title, AGREED, 0)
        super().__init__(match, SharedFlow(match, room, state))
        self.signs: RoomSigns | None = None
        self.start = room.log.entries[0]
        self.follow_seats()

    def follow_seats(self) -> None:
        match, state = self.match, self.flow.state
        match.players = _players(state.plan, self.flow.room.key)
        self.allows_help = state.plan.helps and bool(match.people_here)
        # Whoever leaves after their last move has played that game themselves.
        done = partial(self.flow.room.log.state_once_done, state.game)
        match.handed_over = tuple(s for s in match.people if done(s).player_of(s) is None)


def match_for(plan: Plan, device: str) -> Match:
    """The game that a lobby's plan would start, for its names and portraits."""
    return Match("", plan.new_game(), _players(plan, device), plan.preset, "", AGREED, 0)


def _players(plan: Plan, device: str) -> dict[int, Player]:
    def kind(seat: Seat) -> str:
        return REMOTE if seat.kind == PERSON and seat.device != device else seat.kind

    return {seat.number: Player(kind(seat), seat.name) for seat in plan.seats}
