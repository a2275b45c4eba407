"""Play with friends. The page downloads this package when a player chooses that."""
