"""One game between devices: its plan, its dice, and the log that proves it."""
