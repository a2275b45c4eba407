"""A game with its players: who they are, where they sit, and whose turn it is."""
