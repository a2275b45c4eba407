"""Speeds that can be compared on a busy machine. This file also runs in the browser."""

import time
from collections.abc import Callable


def best_rates(jobs: dict[str, Callable[[], int]], repeats: int) -> dict[str, float]:
    """Each job's best count a second. They take turns, so that all meet the same disturbances."""
    rates = dict.fromkeys(jobs, 0.0)
    for _ in range(repeats):
        for name, job in jobs.items():
            began = time.perf_counter()
            count = job()
            rates[name] = max(rates[name], count / (time.perf_counter() - began))
    return rates
