"""The title screen, and the choices before a game: rules, players and settings."""
