"""The regional games. Each is the engine with only what differs; docs/games.md has the rules."""
