"""The model, its messages and their effects. It knows of no feature."""
