"""The computer players. None of them sees or influences a future roll."""
