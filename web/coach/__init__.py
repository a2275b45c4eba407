"""The coach's controls and panels."""
