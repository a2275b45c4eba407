"""Reasons to return: the ladder, the dailies, trophies and a family's score."""
