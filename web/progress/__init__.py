"""The panels of the ladder, the dailies and the trophies."""
