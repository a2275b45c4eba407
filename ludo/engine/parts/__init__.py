"""The rules that games are made of. A game's engine is a class with its parts as bases."""
