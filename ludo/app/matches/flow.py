"""The turn flow: what a person may do now, and what the page must do next.

Each method takes one event and returns cues for the page. A cue with a ticket is answered by
`done`; a ticket that is no longer awaited is dropped. What comes next always follows from the game
alone, so pausing, undoing and reloading only have to forget their tickets.
"""

from itertools import count
from typing import Final, Literal, NamedTuple

from ludo.ai.safety import in_danger
from ludo.app.matches.choices import capture_of
from ludo.app.matches.match import Match
from ludo.engine.choices_left import may_choose
from ludo.engine.moves import Engine, Move, Obstacle, is_real_choice
from ludo.engine.position import Position
from ludo.game import Decision, Game, Turn

Step = Literal["roll", "ready", "tumble", "choose", "forced", "think", "hop", "over"]
Beat = Literal["before_roll", "before_move", "no_move"]


class Save(NamedTuple):
    """Store the match before anything that follows is shown."""


class Prompt(NamedTuple):
    """A person's input is needed."""


class Tumble(NamedTuple):
    ticket: int
    decision: Decision


class Think(NamedTuple):
    """Answered with the move that the level plays."""

    ticket: int
    decision: Decision
    level: str


class Wait(NamedTuple):
    ticket: int
    beat: Beat


class Hop(NamedTuple):
    ticket: int
    turn: Turn


class Refuse(NamedTuple):
    seat: int
    progress: int
    obstacle: Obstacle


class Finish(NamedTuple):
    """The game is over and its last move has been shown."""


Cue = Save | Prompt | Tumble | Think | Wait | Hop | Refuse | Finish

_tickets: Final = count(1)
"""Shared by all flows, so that an answer meant for an old game fits no new one."""


class Flow:
    """Starts paused."""

    def __init__(self, match: Match, *, auto_roll: bool = False) -> None:
        self.match = match
        self.auto_roll = auto_roll
        self.rolls_on = False
        """Whether people's dice roll by themselves until the end, or until a choice comes."""
        self.paused = True
        self.step: Step = "over" if match.game.over else "ready"
        self.aimed: tuple[int, int] | None = None
        """The seat and the progress of a tapped token that can play several counts."""
        self.entered: tuple[int, ...] = ()
        """The faces of real dice, until all of a roll's are known."""
        self._awaited: set[int] = set()
        self._chosen: Move | None = None
        self._last_choice = self._find_last_choice()
        self._undone: list[Game] = []

    @property
    def phase(self) -> str:
        if self.step == "over":
            return "over"
        if self.paused:
            return "paused"
        return self.step if self.step in ("roll", "choose") else "busy"

    @property
    def choices(self) -> list[Move]:
        """The moves that a person may pick now."""
        pending = self.match.game.pending
        moves = pending.moves if pending and self.phase == "choose" else []
        return [move for move in moves if move.start is not None]

    @property
    def can_decline(self) -> bool:
        return self.phase == "choose" and self.match.game.engine.may_decline

    @property
    def counts_on_offer(self) -> list[Move]:
        """The moves of the token that was tapped."""
        return [move for move in self.choices if (move.seat, move.start) == self.aimed]

    @property
    def undo_length(self) -> int:
        """How many rolls an undo would take back, or 0 if there is nothing to undo."""
        game, target = self.match.game, self._undo_target()
        if self.entered or target is None:
            return int(bool(self.entered))
        index, rolled = target
        return 1 + sum(bool(turn.faces) for turn in game.turns[index + 1 :]) if rolled else 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def people_are_done(self) -> bool:
        """Only computers are left: the people have finished, or have handed their seats over."""
        game = self.match.game
        people = self.match.seats_of(self.match.people)
        resting = (
            *self.match.handed_over,
            *(() if game.engine.partners else game.position.finished),
        )
        return not game.over and all(seat in resting for seat in people)

    @property
    def nothing_to_choose(self) -> bool:
        """People have only rolls left to make. A computer's choices keep nobody tapping."""
        match, game = self.match, self.match.game
        if game.over or game.streams is None:
            return False
        people = (seat for seat in game.seats if not match.computer_for(seat))
        return not any(may_choose(game.engine, game.position, seat) for seat in people)

    @property
    def actor(self) -> int:
        """The seat whose roll or move is on show."""
        game = self.match.game
        return game.turns[-1].before.turn if self.step == "hop" else game.position.turn

    def awaits(self, ticket: int) -> bool:
        return ticket in self._awaited

    def pause(self) -> None:
        self.paused = True
        self._awaited.clear()
        self._chosen = None  # The seat may change hands meanwhile.

    def resume(self) -> list[Cue]:
        if not self.paused:
            return []
        self.paused = False
        self._last_choice = self._find_last_choice()  # A seat may have changed hands.
        self.rolls_on = self.rolls_on and (self.match.game.over or self.nothing_to_choose)
        return [] if self.step == "over" else self._advance()

    def roll(self, face: int | None = None) -> list[Cue]:
        """`face` is what a real die shows, in games that use one."""
        if self.phase != "roll" or (face is None) != (self.match.game.streams is not None):
            return []
        dice = self.match.game.engine.dice
        if face is not None and face not in dice.faces:
            return []
        if face is not None and len(self.entered) + 1 < dice.number:
            self.entered += (face,)
            return [Prompt()]
        return self._roll(face)

    def roll_to_the_end(self) -> list[Cue]:
        self.rolls_on = True
        return self.roll()

    def pick(self, progress: int, count: int | None = None, seat: int | None = None) -> list[Cue]:
        """A tap on one of the mover's tokens. It also hurries a person's forced move along.
        Without a seat, it means the token that was tapped before, or the first that is there."""
        game = self.match.game
        decision = game.pending
        if self.paused or not decision or self.step not in ("choose", "forced"):
            return []
        if self.match.computer_for(decision.position.turn):
            return []
        there = [m for m in decision.moves if m.start == progress and count in (None, m.count)]
        if seat is None:
            tapped = [m for m in there if (m.seat, m.start) == self.aimed]
            seat = (tapped or there or decision.moves)[0].seat
        own = [move for move in there if move.seat == seat]
        if is_real_choice(own):
            self.aimed = seat, progress
            return [Prompt()]
        if own:
            return self._play(own[0])
        self.aimed = None
        obstacle = game.engine.obstacle(
            decision.position._replace(turn=seat), decision.roll, progress
        )
        return [Refuse(seat, progress, obstacle)] if obstacle else []

    def decline(self) -> list[Cue]:
        decision = self.match.game.pending
        return self._play(decision.moves[-1]) if decision and self.can_decline else []

    def capture(self, seat: int, progress: int) -> list[Cue]:
        """A tap on another colour's token: the one move that captures it, or nothing."""
        decision = self.match.game.pending
        move = capture_of(decision.moves, seat, progress) if decision else None
        return (
            []
            if move is None or move.start is None
            else self.pick(move.start, move.count, move.seat)
        )

    def undo(self) -> list[Cue]:
        if self.entered:
            self.entered = ()
            return [] if self.paused else self._advance()
        if (target := self._undo_target()) is None:
            return []
        index, rolled = target
        self._undone.append(self.match.game)
        self.match.assisted |= rolled
        return self._go_to(self.match.game.rewound(index, rolled=rolled))

    def redo(self) -> list[Cue]:
        return self._go_to(self._undone.pop()) if self._undone else []

    def _undo_target(self) -> tuple[int, bool] | None:
        """The turn that undo returns to, and whether its roll stands. A real die's face can
        be mistyped, so there the last entry goes first."""
        game = self.match.game
        last = len(game.turns) - (game.pending is None)
        while last >= 0 and last != self._last_choice and _position_at(game, last).owed:
            last -= 1  # Nobody entered that count.
        if game.streams is None and last >= 0 and last != self._last_choice:
            return last, False
        return None if self._last_choice is None else (self._last_choice, True)

    def _go_to(self, game: Game) -> list[Cue]:
        self.match.game = game
        self._chosen, self.entered, self.rolls_on = None, (), False
        self._begin("ready")
        self._last_choice = self._find_last_choice()
        return [Save(), *([] if self.paused else self._advance())]

    def done(self, ticket: int, move: Move | None = None) -> list[Cue]:
        if not self.awaits(ticket):
            return []
        self._awaited.remove(ticket)
        decision = self.match.game.pending
        self._chosen = move or self._chosen
        if self._awaited:
            return []
        if self.step in ("roll", "ready"):
            return self._roll(None)
        if decision and self.step == "forced":
            return self._play(self._chosen or decision.moves[0])
        return self._advance()

    def _advance(self) -> list[Cue]:
        game = self.match.game
        if game.over:
            self._begin("over")
            return [Finish()]
        person = not self.match.computer_for(game.position.turn)
        decision = game.roll() if game.position.owed else game.pending
        if decision is None:
            self._begin("roll" if person or game.streams is None else "ready")
            by_hand = game.streams is None or (person and not (self.auto_roll or self.rolls_on))
            return [Prompt()] if by_hand else [Wait(self._ticket(), "before_roll")]
        # After an undo or a pause even an obvious move waits, so that any roll can be declined.
        obvious = person and self.step == "tumble" and _is_obvious(game.engine, decision)
        if self._chosen or obvious or not is_real_choice(decision.moves):
            self._begin("forced")
            stuck = decision.moves[0].start is None
            return [Wait(self._ticket(), "no_move" if stuck else "before_move")]
        self._begin("choose" if person else "think")
        self.rolls_on &= not person
        return [Prompt()] if person else self._think(decision)

    def _roll(self, face: int | None) -> list[Cue]:
        game = self.match.game
        decision = game.roll() if face is None else game.enter_roll(*self.entered, face)
        self.entered = ()
        self._undone.clear()
        self._begin("tumble")
        return [Save(), Tumble(self._ticket(), decision), *self._think(decision)]

    def _think(self, decision: Decision) -> list[Cue]:
        computer = self.match.computer_for(decision.position.turn)
        if not computer or not is_real_choice(decision.moves):
            return []
        return [Think(self._ticket(), decision, computer)]

    def _play(self, move: Move) -> list[Cue]:
        game = self.match.game
        by_person = not self.match.computer_for(game.position.turn)
        by_choice = by_person and is_real_choice(game.roll().moves)
        game.play(move)
        self._chosen = None
        self._undone.clear()
        if _crosses_a_record(game, game.turns[-1].before):
            self._last_choice = None
        elif by_choice:
            self._last_choice = len(game.turns) - 1
        self._begin("hop")
        return [Save(), Hop(self._ticket(), game.turns[-1])]

    def _find_last_choice(self) -> int | None:
        """The turn that undo returns to. A computer would only play its own choice again."""
        game = self.match.game
        for index in reversed(range(len(game.turns))):
            before, roll, _, _ = game.turns[index]
            if _crosses_a_record(game, before):
                break
            by_hand = not self.match.computer_for(before.turn)
            if by_hand and is_real_choice(game.engine.moves(before, roll)):
                return index
        return None

    def _begin(self, step: Step) -> None:
        self.step, self.aimed = step, None
        self._awaited.clear()

    def _ticket(self) -> int:
        ticket = next(_tickets)
        self._awaited.add(ticket)
        return ticket


def _is_obvious(engine: Engine, decision: Decision) -> bool:
    """Whether there is one move, and nothing speaks for declining it."""
    _, position, _, (move, *others) = decision
    if not engine.may_decline or len(others) != 1 or move.start is None or move.end is None:
        return False
    if move.captures or engine.at_home[move.end]:
        return True
    if engine.board.in_column(move.start):
        return False  # Some squares are a likelier roll from home than others.
    was_in_danger = in_danger(engine, position, move.seat, move.start)
    return was_in_danger or not in_danger(engine, move.position, move.seat, move.end)


def _crosses_a_record(game: Game, earlier: Position) -> bool:
    """A result is recorded at once, and stands. With a real die it may rest on a slip."""
    return game.streams is not None and (game.over or game.engine.winners(earlier) != game.winners)


def _position_at(game: Game, index: int) -> Position:
    return game.turns[index].before if index < len(game.turns) else game.position
