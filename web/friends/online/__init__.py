"""The panels and the browser services of play with friends, downloaded with it."""
