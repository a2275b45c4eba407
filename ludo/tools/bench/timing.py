"""Speeds that can be compared on a busy machine. This file also runs in the browser."""

import sys
import time
from collections.abc import Callable
from typing import Final

# Time spent waiting for a core is no part of a speed, but a browser has only the one clock.
_clock: Final = time.perf_counter if sys.platform == "emscripten" else time.process_time


def best_rates(jobs: dict[str, Callable[[], int]], repeats: int) -> dict[str, float]:
    """Each job's best count a second. They take turns, so that all meet the same disturbances."""
    rates = dict.fromkeys(jobs, 0.0)
    for _ in range(repeats):
        for name, job in jobs.items():
            began = _clock()
            count = job()
            rates[name] = max(rates[name], count / (_clock() - began))
    return rates
