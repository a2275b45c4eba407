"""Python's comparisons of the values of `heap`. Each gives Python's result, or an error."""

from typing import Final

from ludo.tools.native.heap import (
    LIST,
    NONE,
    NUMBER,
    OBJECT,
    REFERENCE,
    ROOM,
    SET,
    TEXT,
    TUPLE,
    TYPE,
    nth,
    on_values,
    peek,
    poke,
    rarely,
    size,
)
from ludo.tools.native.operations import type_of

_MIXER: Final = 1_000_003
_HASHES: Final = 1 << 40


@rarely
def _alike(left: int, right: int) -> int:
    """Two references that are not the same."""
    type_ = type_of(left)
    if left == NONE or right == NONE:
        return 0
    if max(type_, type_of(right)) > TEXT:
        raise TypeError("compiled code cannot tell whether two objects are equal")
    if type_ != type_of(right) or type_ == TEXT or size(left) != size(right):
        return 0
    for index in range(size(left)):
        a = nth(left, index)
        place, last = (0, size(right) - 1) if type_ == SET else (index, index)
        while a != nth(right, place) and (
            min(a, nth(right, place)) < REFERENCE or not _alike(a, nth(right, place))
        ):
            if place == last:
                return 0
            place += 1
    return 1


@on_values
def equal(left: int, right: int) -> int:
    if left < REFERENCE or right < REFERENCE or left == right:
        return left == right
    return _alike(left, right)


@rarely
def _order_of_items(left: int, right: int) -> int:
    if type_of(left) > LIST or type_of(left) != type_of(right):
        raise TypeError("compiled code orders only two numbers, two tuples or two lists")
    for index in range(min(size(left), size(right))):
        a, b = nth(left, index), nth(right, index)
        if not equal(a, b):
            return a - b if max(a, b) < REFERENCE else _order_of_items(a, b)
    return size(left) - size(right)


@on_values
def order(left: int, right: int) -> int:
    """Below 0 if the left is less, and above 0 if it is more."""
    return left - right if max(left, right) < REFERENCE else _order_of_items(left, right)


@on_values
def identical(left: int, right: int) -> int:
    """True is 1 here, and one thing of Python's can have two copies."""
    if left != NONE and right != NONE:
        type_ = NUMBER if left < REFERENCE else peek(left + TYPE)
        if type_ != OBJECT and type_ != LIST:
            raise TypeError("compiled code knows `is` only for None and its own objects and lists")
    return left == right


@rarely
def _hash(value: int) -> int:
    """Below 0, and the same for equal values. A tuple never grows, so it keeps it as its ROOM."""
    if type_of(value) != TUPLE:
        return -1
    if peek(value + ROOM) >= 0:
        mixed = 0
        for index in range(size(value)):
            each = nth(value, index)
            mixed = (mixed * _MIXER + (each if each < REFERENCE else _hash(each))) % _HASHES
        poke(value + ROOM, -2 - mixed)
    return int(peek(value + ROOM))


@rarely
def _count_alike(items: int, value: int) -> int:
    """A set holds nothing that can change, so there most items are passed over by their hash."""
    found, wanted = 0, _hash(value) if type_of(items) == SET else -1
    for index in range(size(items)):
        each = nth(items, index)
        known = peek(each + ROOM) if each >= REFERENCE else 0
        if wanted == -1 or known == wanted or known >= 0:
            found += equal(value, each)
    return found


@on_values
def count(items: int, value: int) -> int:
    if type_of(items) > SET:
        raise TypeError("compiled code searches only a tuple, a list, a range or a set")
    if value >= REFERENCE:
        return _count_alike(items, value)
    found = index = 0
    while index < size(items):
        found += nth(items, index) == value
        index += 1
    return found


@on_values
def is_in(value: int, items: int) -> int:
    return count(items, value) != 0
