"""A game in progress: an engine, a source of rolls, and the record of what was played."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from itertools import islice
from random import SystemRandom
from typing import Any, Literal, NamedTuple

from ludo.engine.checks import plain, whole_numbers
from ludo.engine.dice import Roll, faces_of
from ludo.engine.engines import engine_at, engine_for
from ludo.engine.games import Preset, board_for
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position, Shift, seats_of, shifts
from ludo.engine.presets import check_seat_count, default_seats, first_to_roll, preset_for
from ludo.engine.rules import Rules
from ludo.engine.sources import SEED_LIMIT, Agreed, source_for
from ludo.formats.record import Holdings, Record, checked_holdings, read_record, write_record
from ludo.formats.start import Start
from ludo.formats.steps import Step

Painter = Callable[["Game | Decision"], str]
_painter: Painter | None = None


def paint_with(painter: Painter) -> None:
    """Gives notebooks their SVG. A board's shape belongs to the page, which lies above a game."""
    global _painter
    _painter = painter


class Decision(NamedTuple):
    """All that a bot may see. It holds no way to reach the dice."""

    rules: Rules
    position: Position
    roll: Roll
    moves: list[Move]

    def __str__(self) -> str:
        engine = engine_at(self.rules, self.position)
        return _as_text(engine, self.position, self.roll, tuple(self.moves))

    def _repr_svg_(self) -> str | None:
        return _painter(self) if _painter else None


Bot = Callable[[Decision], Move]


class Turn(NamedTuple):
    """One roll as it was played."""

    before: Position
    roll: Roll
    helped: bool
    move: Move

    @property
    def faces(self) -> tuple[int, ...]:
        """What the dice showed: nothing, if an owed count was played."""
        return _faces(self.before, self.roll)

    @property
    def taken_back(self) -> tuple[Shift, ...]:
        """The tokens that a rule moved although the roll could not be played."""
        return shifts(self.before, self.move.position) if self.move.start is None else ()


class Game:
    """Call `roll`, then `play` one of the moves it offers, until `over`."""

    def __init__(
        self,
        rules: str | Rules | Preset = "classic",
        seats: int | Iterable[int] | None = None,
        seed: int | None = None,
        *,
        first: int | None = None,
        holdings: Sequence[Sequence[int]] | None = None,
        _streams: tuple[int, ...] | Literal["own"] | None = "own",
        _draws: tuple[int, ...] | None = None,
    ) -> None:
        """`_streams` hands the seed's streams to other seats; None means a real die. `_draws`
        takes the seed's place in a game between devices."""
        preset = preset_for(rules)
        self.rules = preset.rules
        self.seats = _seats(preset, seats)
        self.engine = engine_for(self.rules, len(self.seats))
        self.board = self.engine.board
        self.holdings = _holdings(self.engine, holdings, self.seats)
        roller = first_to_roll(preset, self.seats) if first is None else plain(first)
        if type(roller) is not int or roller not in self.seats:
            raise ValueError(f"the first seat to roll, {first!r:.40}, does not play")
        if _streams is None and self.rules.helping_hands:
            raise ValueError("a real die has no helping hands")
        number = SystemRandom().randrange(SEED_LIMIT) if seed is None else plain(seed)
        if type(number) is not int:
            raise ValueError(f"the seed must be a whole number, not {seed!r:.40}")

        self.first, self.seed = roller % self.engine.players, number % SEED_LIMIT
        self.position = self.engine.opening(self.seats, self.first)
        self.start: Start | None = None
        self.turns: list[Turn] = []
        self.pending_helped = False
        streams = self.board.seats if _streams == "own" else _streams
        self._source = source_for(self.seed, streams, _draws)
        self._pending: Decision | None = None
        self._offered: list[Move] = []
        self._steps: list[Step] = []
        """Kept as they are played, since the page saves the record twice for each roll."""

    @staticmethod
    def from_position(
        rules: str | Rules,
        position: Position | dict[str, Any],
        seed: int | None = None,
        *,
        holdings: Sequence[Sequence[int]] | None = None,
    ) -> "Game":
        """A game that begins at a position, or at its JSON data as `ludo engine` takes it."""
        from ludo.engine.given import checked_position

        engine, checked = checked_position(rules, position)
        return Game._at(engine.rules, Start(checked), seed, holdings)

    def fork(self, seed: int | None = None) -> "Game":
        """A new game from here, with any roll that awaits its move, and then dice of its own."""
        start = Start(self.position)
        if self._pending and not self.position.owed:
            start = Start(self.position, self._pending.roll, self.pending_helped)
        twin = Game._at(self.rules, start, seed, self.holdings)
        if self._pending:
            twin.roll()
        return twin

    @staticmethod
    def _at(
        rules: Rules, start: Start, seed: int | None, holdings: Sequence[Sequence[int]] | None
    ) -> "Game":
        position = start.position
        game = Game(rules, seats_of(position), seed, first=position.turn, holdings=holdings)
        game._begin_at(start)
        return game

    def _begin_at(self, start: Start) -> None:
        if (seats_of(start.position), start.position.turn) != (self.seats, self.first):
            raise ValueError("the position must have the game's own seats and first turn")
        self.start, self.position = start, start.position

    def __str__(self) -> str:
        return str(self.pending) if self.pending else _as_text(self.engine, self.position)

    def _repr_svg_(self) -> str | None:
        return _painter(self) if _painter else None

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        # Turns never change, and copying each one would take longer than playing it did.
        memo[id(self.turns)], memo[id(self._steps)] = self.turns.copy(), self._steps.copy()
        memo[id(self)] = twin = object.__new__(type(self))
        vars(twin).update(deepcopy(vars(self), memo))
        return twin

    def __copy__(self) -> "Game":
        """Even a shallow copy has its own turns and dice."""
        return deepcopy(self)

    @property
    def streams(self) -> tuple[int, ...] | None:
        """Which of the seed's streams each arm rolls from; None with a real die."""
        return self._source.streams

    @property
    def pending(self) -> Decision | None:
        """The roll that awaits its move. Its list of moves is the caller's to sort or empty."""
        if self._pending and self._pending.moves != self._offered:
            self._pending = self._pending._replace(moves=self._offered.copy())
        return self._pending

    @property
    def over(self) -> bool:
        return self.position.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self.engine.winners(self.position)

    def roll(self) -> Decision:
        """Rolls for the seat whose turn it is. Until a move is played, it is the same roll."""
        if pending := self.pending:
            return pending
        position = self.position
        if position.over:
            raise ValueError("the game is over")
        if self.start and self.start.roll is not None and not self.turns:
            self.pending_helped = self.start.helped
            return self._offer(self.start.roll)
        throw = self.engine.throw(position)
        # An owed count is certain, and takes nothing from the source.
        draw = 0 if position.owed else self._source.draw(position.turn, len(throw.rolls))
        self.pending_helped = draw < throw.helped
        return self._offer(throw.rolls[draw])

    def enter_roll(self, *faces: int) -> Decision:
        """Takes the face that each real die shows."""
        roll = faces[0] if len(faces) == 1 else faces
        due = not (self._pending or self.position.owed or self.over)
        if self.streams is not None or not due or roll not in self.engine.dice.rolls:
            raise ValueError(f"a roll of {roll} cannot be entered now")
        return self._offer(roll)

    def enter_draw(self, draw: int) -> Decision:
        """Takes the draw that the devices of an online game agreed on."""
        if not isinstance(self._source, Agreed) or self._pending:
            raise ValueError("a draw cannot be entered now")
        self._source.coming = [draw]
        return self.roll()

    def _offer(self, roll: Roll) -> Decision:
        self._offered = self.engine.moves(self.position, roll)
        self._pending = Decision(self.rules, self.position, roll, self._offered.copy())
        return self._pending

    def play(self, move: Move) -> None:
        if self._pending is None:
            raise ValueError("roll before playing a move")
        if not isinstance(move, Move) or move not in self._offered:
            raise ValueError(f"not one of the moves on offer: {move!r:.80}")
        choice = self._offered.index(move)
        move = self._offered[choice]  # An equal move may be made of other types.
        self._steps.append(Step(_faces(self.position, self._pending.roll), choice))
        self.turns.append(Turn(self.position, self._pending.roll, self.pending_helped, move))
        self.position = move.position
        self._pending = None

    def rewound(self, turn_count: int, *, rolled: bool = True) -> "Game":
        """A copy with the first `turn_count` turns played and, if `rolled`, the next roll made."""
        record = self.record
        upcoming = record.steps[turn_count : turn_count + 1] if rolled else ()
        steps = (*record.steps[:turn_count], *(Step(step.faces, None) for step in upcoming))
        return Game.replayed(record._replace(steps=steps), (len(self.seats),))

    @property
    def record(self) -> Record:
        steps = [*self._steps]
        if self._pending:
            steps.append(Step(_faces(self.position, self._pending.roll), None))
        draws = tuple(self._source.made) if isinstance(self._source, Agreed) else None
        table = (self.rules, self.seats, self.holdings, self.first)
        return Record(*table, self.seed, self.streams, tuple(steps), draws, self.start)

    def to_record(self) -> dict[str, Any]:
        """The game as JSON data."""
        return write_record(self.record)

    @staticmethod
    def from_record(record: object) -> "Game":
        """Replays a record, checking each roll against the seed and each move against the rules."""
        return Game.replayed(read_record(record))

    @staticmethod
    def replayed(record: Record, seat_counts: tuple[int, ...] = ()) -> "Game":
        """`seat_counts` allows other tables than those that the rules are offered at."""
        preset = preset_for(record.rules)
        preset = preset._replace(seat_counts=seat_counts or preset.seat_counts)
        _, seats, held, first, seed, streams, steps, draws, start = record
        game = Game(preset, seats, seed, first=first, holdings=held, _streams=streams, _draws=draws)
        if start:
            game._begin_at(start)
        for number, (faces, choice) in enumerate(steps, 1):
            if len(faces) != (0 if game.position.owed else game.engine.dice.number):
                raise ValueError(f"roll {number} has {len(faces)} dice")
            decision = game.enter_roll(*faces) if faces and game.streams is None else game.roll()
            if _faces(decision.position, decision.roll) != faces:
                source = "the seed" if draws is None else "its draw"
                raise ValueError(f"roll {number} does not follow from {source}")
            if choice is not None:
                if choice >= len(decision.moves):
                    raise ValueError(f"move {number} is not legal")
                game.play(decision.moves[choice])
        return game


def _as_text(
    engine: Engine, position: Position, roll: Roll | None = None, moves: tuple[Move, ...] = ()
) -> str:
    from ludo.diagram import Diagram  # The page prints nothing, and is not sent this.

    return str(Diagram(engine, position, roll, moves))


def _faces(position: Position, roll: Roll) -> tuple[int, ...]:
    """What the record holds of a roll."""
    return () if position.owed else faces_of(roll)


def _holdings(engine: Engine, given: object, seats: tuple[int, ...]) -> Holdings:
    if not engine.rules.two_colours:
        return checked_holdings(given, seats)
    opposite = tuple(engine.sides[: engine.players])
    if given is not None and checked_holdings(given, seats) != opposite:
        raise ValueError("with two colours each, a player holds two opposite seats")
    return opposite


def _seats(preset: Preset, seats: int | Iterable[int] | None) -> tuple[int, ...]:
    count = plain(seats)
    if count is None or isinstance(count, int):
        return default_seats(preset, count)
    try:  # An endless one must not hang the program.
        listed = list(islice(seats, 100))  # type: ignore[arg-type]
    except TypeError:
        raise ValueError(f"seats must be a count or a list, not {seats!r:.40}") from None
    check_seat_count(preset, len(listed))
    last = board_for(preset.rules.board, len(listed)).arms - 1
    return tuple(sorted(whole_numbers(listed, "seats", 0, last, distinct=True)))
