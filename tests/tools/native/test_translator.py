"""What the engine does not happen to use yet must also be translated truly, or refused."""

from functools import wraps
from typing import NamedTuple

import pytest

from ludo.tools.native import heap
from ludo.tools.native.translator import Translator

pytestmark = pytest.mark.usefixtures("without_inlining")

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


def with_a_kept_iterator(items):
    return bool(each for each in items)


def with_a_leaking_name(items):
    return [last := each for each in items], last


def pausing(items):
    yield
    items.pop()


def with_a_generator_that_never_runs(items):
    pausing(items)


@pytest.mark.parametrize(
    ("function", "source"),
    [
        (with_a_key, "abs"),
        (with_a_fraction, "number / 2"),
        (with_an_unknown_method, "reverse"),
        (with_a_kept_iterator, "for each"),
        (with_a_leaking_name, ":="),
        (with_a_generator_that_never_runs, "pausing"),
    ],
)
def test_what_cannot_be_translated_is_refused_with_its_line(function, source):
    line = function.__code__.co_firstlineno + 1
    with pytest.raises(ValueError, match=f"line {line}: training cannot compile `.*{source}"):
        NATIVE.compiled(function)


def by_their_items(low, high):
    three = [high, low, (1,)]
    return high < low, max(three), tuple(sorted(three)), set(high) == set((1, 2))  # noqa: C405


def test_tuples_and_sets_are_compared_by_their_items():
    assert NATIVE.run(by_their_items, (1, 1), (2, 1)) == (0, (2, 1), ((1,), (1, 1), (2, 1)), 1)


def distinct(pairs):
    seen = set()
    for pair in pairs:
        if pair not in seen:
            seen.add(pair)
    return len(seen)


def test_a_set_tells_tuples_apart_whose_hashes_are_the_same():
    pairs = [(0, None), (0, "a"), (0, -1), (1, (2, 3)), (0, None), (1, tuple(range(2, 4))), 1]
    assert NATIVE.run(distinct, pairs) == distinct(pairs) == 5


def times(left, right):
    return left * right


def emptied(items):
    items.pop()


@pytest.mark.parametrize(
    ("function", "given", "error"),
    [
        (times, (1 << 32, 1 << 32), OverflowError),
        (times, (1 << 62, 1), ValueError),
        (times, (0.5, 2), ValueError),
        (times, ("ab", 2), TypeError),
        (third, ({1, 2, 3},), TypeError),
        (emptied, ([1],), TypeError),
    ],
)
def test_a_value_that_would_give_another_result_than_in_python_is_refused(function, given, error):
    with pytest.raises(error, match="compiled code"):
        NATIVE.run(function, *given)


class Plain:
    def steps(self, roll):
        return roll


class Doubling(Plain):
    def steps(self, roll):
        return 2 * super().steps(roll)


class Adding:
    def steps(self, roll):
        return 1 + super().steps(roll)


class Passing:
    pass


def steps_of(game, roll):
    return game.steps(roll)


@pytest.mark.parametrize(
    ("parts", "steps"), [((Doubling, Passing, Adding, Plain), 8), ((Adding, Doubling), 7)]
)
def test_super_follows_the_order_of_the_composed_class(parts, steps):
    game = type("Game", parts, {})
    assert Translator([game], {}).run(steps_of, game(), 3) == steps_of(game(), 3) == steps


def test_a_method_is_never_taken_for_another_of_its_name():
    with pytest.raises(TypeError, match="another class"):
        Translator([Plain], {}).run(steps_of, Doubling(), 3)


def plus_one(function):
    @wraps(function)
    def wrapper(number):
        return function(number) + 1

    return wrapper


@plus_one
def decorated(number):
    return number


def test_a_decorator_is_not_left_out():
    assert NATIVE.run(decorated, 1) == 2
