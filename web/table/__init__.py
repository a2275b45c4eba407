"""What surrounds the board, and the panels of a game in play."""
