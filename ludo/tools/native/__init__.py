"""Runs the engine's and the levels' own source under Numba. Needs the `train` extra.

Numba cannot compile tuples of tuples, methods or generators as the engine writes them. So
`translator` rewrites such code into functions of whole numbers, and `heap` keeps the tuples, lists
and objects that those numbers refer to. `operations` does to them what Python would, or raises an
error. No rule is written here.
"""
