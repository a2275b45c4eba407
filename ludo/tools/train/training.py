"""The training loop. Each round has a seed of its own, so a resumed run equals an unbroken one."""

import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, Final
from zipfile import BadZipFile

import numpy as np

from ludo.ai.inputs import Inputs, inputs_today
from ludo.ai.network import Network, encode
from ludo.engine.engines import engine_for
from ludo.engine.games import GAMES
from ludo.engine.moves import Engine
from ludo.engine.rules import Rules
from ludo.tools.native.players import layers_of
from ludo.tools.train.learner import Learner
from ludo.tools.train.recipes import RECIPES, Recipe, TrainingSettings, random_ending, random_rules
from ludo.tools.train.self_play import Opening, play_round

CHECKPOINT_ROUNDS: Final = 50
_CUSTOM_SETS: Final = 2
"""Random rule sets in a round. A new engine costs as much as some thousand rolls."""


@lru_cache(maxsize=32)
def _engine_for(rules: Rules, seat_count: int) -> Engine:
    """Remembers more than the page needs to."""
    return engine_for(rules, seat_count)


def train(
    name: str, settings: TrainingSettings, folder: Path, start: Network | None = None
) -> Iterator[tuple[int, float]]:
    """Yields the rounds done and the error after each, saving NAME.npz and NAME.bin as it goes."""
    recipe = RECIPES[name]
    largest = min(recipe.most_seats, GAMES[recipe.board].boards[-1].arms)
    inputs = inputs_today(engine_for(Rules(board=recipe.board), largest), settings.width)
    made_with = {"network": name, **settings._asdict(), "start": start and start.settings}
    stamp = {"inputs": inputs.to_json(), **made_with}
    checkpoint = folder / f"{name}.npz"
    rng = np.random.default_rng(settings.seed)
    learner = Learner(inputs, rng)
    if start:
        learner.start_from(start, rng)
    done = _resume(checkpoint, stamp, learner) if checkpoint.exists() else 0
    while done < settings.rounds:
        openings = _openings(recipe, settings.endings, Random(f"{settings.seed} {done}"))
        error = _learn_round(inputs, learner, openings, settings, done)
        done += 1
        if done % CHECKPOINT_ROUNDS == 0 or done == settings.rounds:
            weights = encode(inputs, {**made_with, "done": done}, learner.for_a_file().tolist())
            (folder / f"{name}.bin").write_bytes(weights)
            unfinished = folder / f"{name}.part.npz"
            memory, uses = learner.memory, learner.uses
            np.savez(unfinished, memory=memory, uses=uses, done=done, stamp=json.dumps(stamp))
            unfinished.replace(checkpoint)
        yield done, error


def _learn_round(
    inputs: Inputs,
    learner: Learner,
    openings: Iterator[Opening],
    settings: TrainingSettings,
    done: int,
) -> float:
    rng = np.random.default_rng([settings.seed, done + 1])
    left = 1 - done / settings.rounds
    trace = settings.last_trace + left * (settings.first_trace - settings.last_trace)
    layers, count = layers_of(learner.quantised(), inputs.width), settings.positions
    samples = play_round(inputs, layers, openings, count, trace, settings.explore, rng)
    order = np.concatenate([rng.permutation(count) for _ in range(settings.passes)])
    return learner.fit(samples, order, settings.rate * left)


def _openings(recipe: Recipe, endings: float, rng: Random) -> Iterator[Opening]:
    customs = [random_rules(rng, recipe.board) for _ in range(_CUSTOM_SETS)]
    while True:
        rules, seats = recipe.draw_table(rng, rng.choice(customs))
        engine = _engine_for(rules, len(seats))
        opening = engine.opening(seats, rng.choice(seats) % engine.players)
        yield engine, random_ending(engine, opening, rng) if rng.random() < endings else opening


def _resume(checkpoint: Path, stamp: dict[str, Any], learner: Learner) -> int:
    try:
        with np.load(checkpoint) as saved:
            made_with, done = json.loads(str(saved["stamp"])), saved["done"]
            memory, uses = saved["memory"], saved["uses"]
    except (ValueError, KeyError, EOFError, BadZipFile):
        raise ValueError(f"{checkpoint} is damaged; move it away to start afresh") from None
    for key, value in stamp.items():
        if made_with.get(key) != value:
            raise ValueError(f"{checkpoint} was made with {key} {made_with.get(key)}, not {value}")
    learner.memory[:], learner.uses[:] = memory, uses
    return int(done)
