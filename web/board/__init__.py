"""A board on screen, with its marks and motion."""
