"""Self-play training, on a compiled twin of the engine and of Master. Needs the `train` extra."""
