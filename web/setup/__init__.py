"""The title screen, and the panels of the choices before a game."""
