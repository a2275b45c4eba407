"""A game in progress. Its record is the rules, the seats, the seed, the rolls and the choices."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import islice
from random import SystemRandom
from typing import Any, Final, NamedTuple

from ludo.engine import dice
from ludo.engine.board import FACES, SEATS
from ludo.engine.checks import WrongTypeError, whole_number, whole_numbers
from ludo.engine.moves import Move, engine_for
from ludo.engine.position import Position
from ludo.engine.rules import (
    Rules,
    check_seat_count,
    default_seats,
    first_to_roll,
    preset_for,
    rules_from_json,
    rules_to_json,
)

RECORD_VERSION: Final = 1
MOST_ROLLS: Final = 20_000
"""The longest record that loads; it bounds the work that a hostile file can cause."""
_CHOICE_LETTERS: Final = "abcd"
"""A choice is recorded as its place among the moves on offer."""


class Decision(NamedTuple):
    """All that a bot may see. It holds no way to reach the dice."""

    rules: Rules
    position: Position
    roll: int
    moves: list[Move]


Bot = Callable[[Decision], Move]


class Turn(NamedTuple):
    """One roll as it was played."""

    before: Position
    roll: int
    helped: bool
    move: Move


def _listed_seats(seats: Iterable[int]) -> tuple[int, ...]:
    try:
        listed = list(islice(seats, len(SEATS) + 1))
    except TypeError:
        raise WrongTypeError(f"seats must be a count or a list, not {seats!r:.40}") from None
    return tuple(sorted(whole_numbers(listed, "seats", 0, 3, distinct=True)))


class Game:
    """Call `roll`, then `play` one of the moves it offers, until `over`."""

    def __init__(
        self,
        rules: str | Rules = "classic",
        seats: int | Iterable[int] | None = None,
        seed: int | None = None,
        *,
        _first: int | None = None,
        _streams: tuple[int, ...] | None = SEATS,
    ) -> None:
        """`_streams` gives each seat's dice stream; None means that a real die is used."""
        preset = preset_for(rules)
        if seats is None or isinstance(seats, int):
            self.seats = default_seats(preset, seats)
        else:
            self.seats = _listed_seats(seats)
            check_seat_count(preset, len(self.seats))
        first = first_to_roll(preset, self.seats) if _first is None else _first
        if first not in self.seats:
            raise ValueError("the first seat to roll does not play")
        if _streams is None and preset.rules.helping_hands:
            raise ValueError("a real die has no helping hands")
        if seed is None:
            seed = SystemRandom().randrange(dice.SEED_LIMIT)
        if type(seed) is not int:
            raise ValueError("the seed must be a whole number")

        self.rules = preset.rules
        self.seed = seed % dice.SEED_LIMIT
        self.engine = engine_for(self.rules)
        self.first = first
        self.streams = _streams
        self.position = self.engine.opening(self.seats, first)
        self.turns: list[Turn] = []
        self._pending: Decision | None = None
        self._offered: list[Move] = []
        self.pending_helped = False
        self._rolls = self._choices = ""
        self._draws = [dice.stream(self.seed, number) for number in _streams or ()]

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        # Turns never change, and copying each one would take longer than playing it did.
        memo[id(self.turns)] = self.turns.copy()
        memo[id(self)] = twin = object.__new__(type(self))
        vars(twin).update(deepcopy(vars(self), memo))
        return twin

    def __copy__(self) -> "Game":
        """Even a shallow copy has its own turns and dice."""
        return deepcopy(self)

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
        if self.streams is None:
            raise ValueError("this game is played with a real die")
        draw = self._draws[self.position.turn]()
        decision = self._offer(dice.face(self.rules, self.position, draw))
        self.pending_helped = self.rules.helping_hands and dice.helped_face(self.position, draw) > 0
        return decision

    def enter_roll(self, face: int) -> Decision:
        """Takes the face that a real die shows."""
        if self.streams is not None or self.pending or face not in FACES:
            raise ValueError(f"a roll of {face} cannot be entered now")
        return self._offer(face)

    def _offer(self, face: int) -> Decision:
        if self.over:
            raise ValueError("the game is over")
        self._offered = self.engine.moves(self.position, face)
        self._rolls += str(face)
        self._pending = Decision(self.rules, self.position, face, self._offered.copy())
        return self._pending

    def play(self, move: Move) -> None:
        if self._pending is None:
            raise ValueError("roll before playing a move")
        if not isinstance(move, Move) or move not in self._offered:
            raise WrongTypeError(f"not one of the moves on offer: {move!r:.80}")
        choice = self._offered.index(move)
        move = self._offered[choice]  # An equal move may be made of other types.
        self._choices += _CHOICE_LETTERS[choice]
        self.turns.append(Turn(self.position, self._pending.roll, self.pending_helped, move))
        self.position = move.position
        self._pending = None

    def rewound(self, turn_count: int) -> "Game":
        """A copy with the first `turn_count` turns played and the next roll on the table."""
        record = self.to_record()
        record["rolls"] = record["rolls"][: turn_count + 1]
        record["choices"] = record["choices"][:turn_count]
        return Game.from_record(record)

    def to_record(self) -> dict[str, Any]:
        """The game as JSON data. One roll more than choices means a roll that awaits its move."""
        return {
            "version": RECORD_VERSION,
            "rules": rules_to_json(self.rules),
            "seats": list(self.seats),
            "first": self.first,
            "seed": self.seed,
            "streams": None if self.streams is None else list(self.streams),
            "rolls": self._rolls,
            "choices": self._choices,
        }

    @staticmethod
    def from_record(record: object) -> "Game":
        """Replays a record, checking each roll against the seed and each move against the rules."""
        if not isinstance(record, dict):
            raise ValueError("a game record must be an object")
        if record.get("version") != RECORD_VERSION:
            raise ValueError(f"unknown game record version {record.get('version')!r:.20}")
        streams = record.get("streams")
        if streams is not None:
            streams = whole_numbers(streams, "streams", 0, 3, count=4, distinct=True)
        game = Game(
            rules_from_json(record.get("rules")),
            whole_numbers(record.get("seats"), "seats", 0, 3),
            whole_number(record.get("seed"), "seed", 0, dice.SEED_LIMIT - 1),
            _first=whole_number(record.get("first"), "first", 0, 3),
            _streams=streams,
        )
        game._replay(record.get("rolls"), record.get("choices"))
        return game

    def _replay(self, rolls: object, choices: object) -> None:
        if not isinstance(rolls, str) or len(rolls) > MOST_ROLLS or rolls.strip("123456"):
            raise ValueError(f"rolls must be a text of at most {MOST_ROLLS} digits from 1 to 6")
        if not isinstance(choices, str) or len(rolls) - len(choices) not in (0, 1):
            raise ValueError("choices must be a text with a letter for each played roll")
        for index, face in enumerate(map(int, rolls)):
            decision = self.enter_roll(face) if self.streams is None else self.roll()
            if decision.roll != face:
                raise ValueError(f"roll {index + 1} does not follow from the seed")
            if index < len(choices):
                chosen = _CHOICE_LETTERS.find(choices[index])
                if not 0 <= chosen < len(decision.moves):
                    raise ValueError(f"move {index + 1} is not legal")
                self.play(decision.moves[chosen])
