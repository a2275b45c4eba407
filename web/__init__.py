"""The page: PyScript wiring, the board and the dialogs. Internal."""
