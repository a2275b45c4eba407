"""What `gymnasium.make_vec` returns. Python deals each game, and asks the bots that it must."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Final

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ludo.ai.levels import PLAYS_AS, bot_for
from ludo.engine.checks import plain, whole_number
from ludo.engine.moves import Seats
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from ludo.engine.sources import SEED_LIMIT
from ludo.env import episodes
from ludo.env.lineup import MOST_DEALS, NO_FIRST_ROLL, Lineup, Opponent
from ludo.game import Bot, Decision
from ludo.tools.native.lanes import Array
from ludo.tools.native.players import compiled_hard, compiled_master, native
from ludo.tools.vector_env import rows
from ludo.tools.vector_env.observing import PartsAt
from ludo.tools.vector_env.playing import CHOICES, Batch, play_all
from ludo.tools.vector_env.postponing import postponing
from ludo.tools.vector_env.rows import OFFER, PLACE, STATE, STEPPED, read_position, write_position
from ludo.tools.vector_env.twister import BLOCK_BYTES, seed_stream

_MOST_GAMES: Final = 65_536
_INSIDE: Final = {"random": rows.RANDOM, "easy": rows.EASY, "normal": rows.NORMAL}
_COMPILED: Final[dict[str, Bot]] = {"hard": compiled_hard, "master": compiled_master}
_USE_SYNC: Final = 'pass vectorization_mode="sync" to make_vec for that'

Info = dict[str, Any]
_Result = tuple[Array, Seats, bool]
"""Each arm's reward, the winners, and whether the game is over."""


class ManyGames(VectorEnv[Array, Array, Array]):
    """Gives what Gymnasium's `SyncVectorEnv` gives of `OneSide`."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: str | Rules = "classic",
        seats: int | Iterable[int] | None = None,
        opponent: Opponent | Sequence[Opponent] = "random",
        seat: int | None = None,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"the batched environment draws no pictures; {_USE_SYNC}")
        self.num_envs = count = whole_number(num_envs, "num_envs", 1, _MOST_GAMES)
        self._episodes = episodes.Episodes(rules, seats, None)
        self._lineup = Lineup(self._episodes, opponent, seat)
        encoding = self._episodes.encoding
        self.observation_parts = dict(encoding.parts)
        self.single_observation_space = encoding.observation_space()
        self.single_action_space = Discrete(encoding.actions)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._games = np.zeros((count, OFFER + encoding.actions), np.int64)
        self._positions = np.zeros((count, rows.POSITION_WORDS), np.int64)
        self._streams = np.zeros((count, BLOCK_BYTES), np.uint8)
        self._opening = _row_of(self._episodes.position)
        self._generators = [np.random.default_rng() for _ in range(count)]
        self._bots: list[dict[int, Bot]] = [{} for _ in range(count)]
        self._results: dict[int, _Result] = {}
        self._in_progress = False
        self._earlier_rolls = 0

    @cached_property
    def _batch(self) -> Batch:
        table = self._episodes
        return Batch(
            postponing(table.engine),
            table.needs_moves,
            table.encoding,
            PartsAt(**{name: part.start for name, part in table.encoding.parts.items()}),
            episodes.MOST_ROLLS,
            tuple(row.data for row in self._games),
            tuple(row.data for row in self._positions),
            self._positions.ctypes.data,
            self._streams.ctypes.data,
        )

    def __getstate__(self) -> dict[str, Any]:
        """A copy has its arrays at other addresses."""
        return {name: value for name, value in vars(self).items() if name != "_batch"}

    @property
    def rolls(self) -> int:
        """How many have been played so far, by all seats of all games."""
        return self._earlier_rolls + int(self._games[:, rows.PLAYED].sum())

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        if "reset_mask" in (options or {}):
            raise ValueError(f"the batched environment resets all its games at once; {_USE_SYNC}")
        seeds = self._seeds_from(seed)
        generators = [
            old if each is None else seeding.np_random(each)[0]
            for old, each in zip(self._generators, seeds, strict=True)
        ]
        self._episodes.begin(0, options)
        self._generators, start = generators, _row_of(self._episodes.position)
        for number, each in enumerate(seeds):
            self._deal(number, start, each)
        return self._play(start), self._info(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        games, live = self._games, self._games[:, STATE] == rows.ASKS_LEARNER
        chosen = self._checked(actions, live)
        games[:, PLACE] = games[np.arange(self.num_envs), OFFER + chosen] - 1
        illegal = live & (games[:, PLACE] < 0)
        for number in illegal.nonzero()[0].tolist():
            games[number, PLACE] = self._generators[number].integers(games[number, OFFER:].max())
        games[:, STATE], games[:, STEPPED], games[:, OFFER:] = rows.READY, 1, 0
        if self._lineup.self_play:
            games[:, rows.SEAT] = games[:, rows.VIEWER]
        for number in (~live).nonzero()[0].tolist():
            self._deal(number, self._opening, None)
        observations, info = self._play(self._opening), self._info(illegal)

        ended = games[:, STATE] == rows.ENDED
        rewards, over = np.zeros(self.num_envs), np.zeros(self.num_envs, np.bool_)
        for number in ended.nonzero()[0].tolist():
            by_seat, winners, over[number] = self._result_of(number)
            seat = self._batch.rows[number][rows.SEAT]
            rewards[number], info["is_success"][number] = by_seat[seat], seat in winners
            if self._lineup.self_play:
                info["rewards"][number] = by_seat
        return observations, rewards, over, ended & ~over, info

    def _result_of(self, number: int) -> _Result:
        """Remembered, since Python takes as long to read a position as a dozen steps take."""
        outcome, table = self._batch.rows[number][rows.OUTCOME], self._episodes
        if outcome not in self._results:
            position = read_position(self._batch.positions[number])
            by_seat = table.rewards_in(position)
            rewards = np.array([by_seat.get(seat, 0.0) for seat in table.engine.board.seats])
            self._results[outcome] = rewards, table.engine.winners(position), position.over
        return self._results[outcome]

    def _seeds_from(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if type(first := plain(seed)) is int:
            return list(range(first, first + self.num_envs))
        if not isinstance(seed, list | tuple | np.ndarray) or len(seed) != self.num_envs:
            raise ValueError(f"the seed must be a whole number, or a list of {self.num_envs}")
        return seed.tolist() if isinstance(seed, np.ndarray) else list(seed)

    def _checked(self, actions: Array, live: Array) -> Array:
        """A game that has ended takes no notice of its action."""
        if not self._in_progress:
            raise ValueError("no game is in progress: call reset()")
        given, last = np.asarray(actions), self._episodes.encoding.actions - 1
        if given.shape != live.shape or given.dtype.kind not in "iu":
            wanted = f"an array of {self.num_envs} whole numbers"
            raise ValueError(f"the actions must be {wanted}, not {given.dtype} {given.shape}")
        chosen: Array = given.astype(np.int64) * live
        if len(wrong := chosen[(chosen < 0) | (chosen > last)]):
            raise ValueError(f"an action is a whole number from 0 to {last}, not {wrong[0]}")
        return chosen

    def _deal(self, number: int, start: Array, seed: int | None) -> None:
        row, table = self._batch.rows[number], self._episodes
        streams = self._batch.streams_at + number * BLOCK_BYTES
        self._earlier_rolls += row[rows.PLAYED]
        self._games[number], self._positions[number], row[PLACE] = 0, start, -1
        seed, row[rows.SEAT], rivals = self._lineup.deal(self._generators[number], seed)
        first = seed % SEED_LIMIT * table.engine.board.arms
        for seat in table.players:
            seed_stream(streams, seat, first + seat)
        for seat, opponent, own_seed in rivals:
            if not isinstance(opponent, str):
                row[rows.PLAYERS + seat], self._bots[number][seat] = rows.OWN_BOT, opponent
            elif (level := PLAYS_AS.get(opponent, opponent)) in _INSIDE:
                row[rows.PLAYERS + seat] = _INSIDE[level]
                if level != "normal":  # That one draws nothing.
                    seed_stream(streams, CHOICES + seat, f"bot {own_seed}")
            else:
                row[rows.PLAYERS + seat] = rows.LEVEL
                self._bots[number][seat] = _COMPILED.get(level) or bot_for(level, own_seed)

    def _play(self, start: Array) -> Array:
        """Until each game asks the learner or has ended. A bot that fails ends them all."""
        self._in_progress, games = False, self._games
        seen = np.zeros(self.observation_space.shape or (), np.float32)
        for _ in range(MOST_DEALS):
            self._play_ready(seen)
            while asking := (games[:, STATE] == rows.ASKS_BOT).nonzero()[0].tolist():
                for number in asking:
                    self._ask_bot(number)
                self._play_ready(seen)
            unseen = (games[:, STATE] == rows.ENDED) & (games[:, STEPPED] == 0)
            if not unseen.any():
                self._in_progress = True
                return seen
            for number in unseen.nonzero()[0].tolist():
                self._deal(number, start, None)
        raise ValueError(NO_FIRST_ROLL)

    def _play_ready(self, seen: Array) -> None:
        native(self._batch.engine).run(play_all, self._batch, seen.ctypes.data, seen.strides[0])

    def _ask_bot(self, number: int) -> None:
        engine, row = self._episodes.engine, self._batch.rows[number]
        position = read_position(self._batch.positions[number])._replace(over=False)  # Not 0.
        roll = engine.throw(position).rolls[row[rows.DRAW]]
        decision = Decision(engine.rules, position, roll, engine.moves(position, roll))
        row[PLACE] = episodes.place_chosen_by(self._bots[number][position.turn], decision)
        row[STATE] = rows.READY

    def _info(self, illegal: Array) -> Info:
        games = self._games
        info = {
            "action_mask": (games[:, OFFER:] > 0).view(np.int8),
            "illegal": illegal,
            "is_success": np.zeros_like(illegal),
        }
        if self._lineup.self_play:
            info["seat"] = games[:, rows.VIEWER].copy()
            info["rewards"] = np.zeros((self.num_envs, self._episodes.engine.board.arms))
        # Gymnasium's way to say that every game has that entry.
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}


def _row_of(position: Position) -> Array:
    row = np.zeros(rows.POSITION_WORDS, np.int64)
    write_position(row, position)
    return row
