"""Rolls, choices and draws as text, in as few characters as can be read without the rules.

A face is its digit, or any other whole number in brackets: `6`, `(25)`. A choice or a draw is a
number in base 26, whose last letter alone is small: `a` is 0, `z` is 25 and `Ba` is 26.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

_LETTERS: Final = "abcdefghijklmnopqrstuvwxyz"
_FACE: Final = r"[0-9]|\(-?[0-9]{1,99}\)"
_NUMBER: Final = "[A-Z]{0,99}+[a-z]"


class Step(NamedTuple):
    """One decision."""

    faces: tuple[int, ...]
    """One for each die; none where a count was owed."""
    choice: int | None
    """The move's place among those on offer; None for a last roll that awaits its move."""


def steps_to_text(steps: Iterable[Step]) -> str:
    """Each step's faces and then its choice: `6a35bc(25)Ba4`."""
    return "".join(map(_step_to_text, steps))


def steps_from_text(text: object) -> tuple[Step, ...]:
    if not isinstance(text, str) or not re.fullmatch(f"(?:{_FACE}|{_NUMBER})*+", text):
        raise ValueError("steps must be a text of faces and letters")
    return tuple(map(_step_from_text, re.findall("[^a-z]*[a-z]|.+", text)))


def draws_to_text(draws: Iterable[int]) -> str:
    return "".join(map(_to_letters, draws))


def draws_from_text(text: object) -> tuple[int, ...]:
    if not isinstance(text, str) or not re.fullmatch(f"(?:{_NUMBER})*+", text):
        raise ValueError("draws must be a text with a number in letters for each roll")
    return tuple(map(_from_letters, re.findall(_NUMBER, text)))


# The whole game is written at every move, and its steps are few that repeat.
@lru_cache(maxsize=512)
def _step_to_text(step: Step) -> str:
    faces = "".join(str(face) if 0 <= face <= 9 else f"({face})" for face in step.faces)
    return faces if step.choice is None else faces + _to_letters(step.choice)


@lru_cache(maxsize=512)
def _step_from_text(text: str) -> Step:
    faces = tuple(int(face.strip("()")) for face in re.findall(_FACE, text))
    letters = text.lstrip("0123456789(-)")
    return Step(faces, _from_letters(letters) if letters else None)


def _to_letters(number: int) -> str:
    higher, last = divmod(number, len(_LETTERS))
    return (_to_letters(higher).upper() if higher else "") + _LETTERS[last]


def _from_letters(letters: str) -> int:
    number = 0
    for letter in letters.lower():
        number = number * len(_LETTERS) + _LETTERS.index(letter)
    return number
