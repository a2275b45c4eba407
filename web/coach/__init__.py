"""The coach on screen. Only `plugin` is loaded at start-up."""
