"""Everything about playing a game that needs no browser. Internal."""
