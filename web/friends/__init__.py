"""The ways into play with friends, and its download."""
