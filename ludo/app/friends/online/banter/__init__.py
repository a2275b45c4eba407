"""What friends say to each other at a table, and how it calls a player who is elsewhere."""
