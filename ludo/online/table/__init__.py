"""What outlasts a game: the members, the lobby, the league, and how they are kept."""
