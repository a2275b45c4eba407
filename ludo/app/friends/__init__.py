"""Play with friends. The page downloads `online` only when a player chooses that."""
