"""Playing a game: turns, the pause menu, help and the results."""
