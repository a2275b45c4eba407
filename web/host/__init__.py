"""The browser's side of a page that embeds the game."""
