"""The coach: hints, danger, the tour, reviews and past games."""
