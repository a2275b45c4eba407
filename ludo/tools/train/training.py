"""The training loop. Each round has a seed of its own, so a resumed run equals an unbroken one."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, Final
from zipfile import BadZipFile

import numpy as np

from ludo.ai.features import INPUT_VERSION
from ludo.ai.network import encode
from ludo.engine.moves import engine_for
from ludo.tools.train.lanes import Array
from ludo.tools.train.learner import Learner
from ludo.tools.train.recipes import RECIPES, Settings
from ludo.tools.train.self_play import positions_and_targets
from ludo.tools.train.twin_engine import state_of
from ludo.tools.train.twin_network import twin_of

CHECKPOINT_ROUNDS: Final = 50
_OPENINGS: Final = 2000


def train(name: str, settings: Settings, folder: Path) -> Iterator[tuple[int, float]]:
    """Yields the rounds done and the error after each, saving NAME.npz and NAME.bin as it goes."""
    stamp = {"inputs": INPUT_VERSION, "network": name, **settings._asdict()}
    checkpoint = folder / f"{name}.npz"
    learner = Learner(np.random.default_rng(settings.seed))
    done = _resume(checkpoint, stamp, learner) if checkpoint.exists() else 0
    openings = _openings(name, Random(settings.seed))
    while done < settings.rounds:
        error = _learn_round(learner, openings, settings, done)
        done += 1
        if done % CHECKPOINT_ROUNDS == 0 or done == settings.rounds:
            weights = encode({**stamp, "done": done}, learner.quantised().tolist())
            (folder / f"{name}.bin").write_bytes(weights)
            unfinished = folder / f"{name}.part.npz"
            np.savez(unfinished, memory=learner.memory, done=done, stamp=json.dumps(stamp))
            unfinished.replace(checkpoint)
        yield done, error


def _learn_round(learner: Learner, openings: Array, settings: Settings, done: int) -> float:
    rng = np.random.default_rng([settings.seed, done + 1])
    left = 1 - done / settings.rounds
    trace = settings.last_trace + left * (settings.first_trace - settings.last_trace)
    states, targets = positions_and_targets(
        twin_of(learner.quantised()),
        rng.permutation(openings),
        settings.positions,
        trace,
        settings.explore,
        rng,
    )
    order = np.concatenate([rng.permutation(len(states)) for _ in range(settings.passes)])
    return learner.fit(states, targets, order, settings.rate * left)


def _openings(name: str, rng: Random) -> Array:
    tables = [RECIPES[name].draw_table(rng) for _ in range(_OPENINGS)]
    return np.array(
        [
            state_of(rules, engine_for(rules).opening(seats, rng.choice(seats)))
            for rules, seats in tables
        ]
    )


def _resume(checkpoint: Path, stamp: dict[str, Any], learner: Learner) -> int:
    try:
        with np.load(checkpoint) as saved:
            made_with, memory, done = (
                json.loads(str(saved["stamp"])),
                saved["memory"],
                saved["done"],
            )
    except (ValueError, KeyError, EOFError, BadZipFile):
        raise ValueError(f"{checkpoint} is damaged; move it away to start afresh") from None
    for key, value in stamp.items():
        if made_with.get(key) != value:
            raise ValueError(f"{checkpoint} was made with {key} {made_with.get(key)}, not {value}")
    learner.memory[:] = memory
    return int(done)
