"""What the engine does not happen to use yet must also be translated truly, or refused."""

from typing import NamedTuple

import pytest

from ludo.tools.native import heap
from ludo.tools.native.translator import Translator

NATIVE = Translator([], {})


class Pair(NamedTuple):
    left: int
    right: object = None


def corners(numbers, word, pair):
    first, last = numbers[0], numbers[-1]
    first, last = last, first
    grown = []
    for number in range(40):
        grown.append(number)
    return (
        (first, last, -7 // 2, -7 % 3, sum(grown), 1 < first <= 9),
        (numbers[1:], numbers[:-1], numbers[-2:], numbers[5:], numbers[1:0]),
        (numbers + numbers, numbers * 2, 2 * numbers, (*numbers, 0), numbers * 0),
        (() or numbers, numbers and 0, pair.right or 5, pair.right == (), not pair),
        (word == "block", word in ("safe", "captured"), Pair(right=2, left=1), Pair(3).right),
        tuple(a - b for a in numbers if a > 3 for b in numbers),
        (any(n > 8 for n in numbers), all(n > 1 for n in numbers), 1 if (n := max(numbers)) else n),
    )


@pytest.mark.parametrize(
    "given", [((4, 1, 9), "block", Pair(1)), ((2,), "safe", Pair(0, ())), ((3, 3), "", Pair(0, 7))]
)
def test_translated_code_gives_what_python_gives(given):
    assert NATIVE.run(corners, *given) == corners(*given)


def third(items):
    return items[2]


def test_an_index_out_of_range_is_an_error():
    with pytest.raises(IndexError):
        NATIVE.run(third, (1, 2))


def test_a_heap_that_fills_up_with_arguments_is_emptied_and_keeps_its_constants():
    for number in range(300):
        assert NATIVE.run(third, [number] * 60_000) == number
    assert NATIVE.run(corners, (4, 1), "block", Pair(1)) == corners((4, 1), "block", Pair(1))
    assert heap.thing_of(heap.value_of((1, (None, ())))) == (1, (None, ()))


def with_a_key(items):
    return max(items, key=abs)


def with_a_fraction(number):
    return number / 2


def with_an_unknown_method(items):
    items.reverse()


@pytest.mark.parametrize(
    ("function", "source"),
    [(with_a_key, "abs"), (with_a_fraction, "number / 2"), (with_an_unknown_method, "reverse")],
)
def test_what_cannot_be_translated_is_refused_with_its_line(function, source):
    line = function.__code__.co_firstlineno + 1
    with pytest.raises(ValueError, match=f"line {line}: training cannot compile `.*{source}"):
        NATIVE.compiled(function)
