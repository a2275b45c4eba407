"""Self-play training, on the engine's own source under Numba. Needs the `train` extra."""
