"""Reads the stored rooms and the proofs of 8632bd8. Nothing here speaks to another device."""
