"""Runs the loop in the browser: it hears events, draws the view and carries out effects."""
