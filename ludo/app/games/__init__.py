"""What the page knows of each game: its shape, its names, its help and its tips."""
