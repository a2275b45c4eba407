"""The coach in words, dice statistics, and games as links."""
