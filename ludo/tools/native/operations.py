"""Python's operators on the values of `heap`. Each gives Python's result, or raises an error.

What numbers need is written into its callers. The rest is `rarely`, which compiles much sooner.
"""

from typing import Any, Final

import numpy as np

from ludo.tools.native.heap import (
    GIVEN,
    HEADER,
    ITEMS,
    KIND,
    LIST,
    NONE,
    NUMBER,
    OBJECT,
    PLAIN,
    RANGE,
    REFERENCE,
    SET,
    SIZE,
    TABLE,
    TEXT,
    TUPLE,
    TYPE,
    extended,
    grown,
    new,
    nth,
    of_kind,
    of_type,
    on_values,
    peek,
    poke,
    rarely,
    size,
)

_LARGEST_PRODUCT: Final = float(REFERENCE // 2)
"""Far enough below REFERENCE for an estimate in floating point to decide."""
_BITS: Final = 62


# Types


@on_values
def type_of(value: int) -> int:
    return NUMBER if value < REFERENCE else int(peek(value + TYPE) & ~GIVEN)


@on_values
def expect(value: int, type_: int) -> int:
    if type_of(value) != type_:
        raise TypeError("compiled code cannot do this with a value of that type")
    return value


@on_values
def changeable(value: int, type_: int) -> Any:
    if value < REFERENCE or peek(value + TYPE) != type_:
        raise TypeError("compiled code changes only the lists, sets and objects that it has made")
    return value


@on_values
def in_order(items: int) -> int:
    if type_of(items) > RANGE:
        raise TypeError("compiled code goes only through a tuple, a list or a range; sort a set")
    return items


@on_values
def members(items: int) -> Any:
    """In any order."""
    return extended(new(size(items)), items) if type_of(items) == SET else in_order(items)


@on_values
def truth(value: int) -> int:
    return value != 0 if value < REFERENCE else size(value) != 0


# Arithmetic


@on_values
def number(value: int) -> int:
    if value >= REFERENCE:
        raise TypeError("compiled code can do this only with a number")
    return value


@on_values
def _fitting(result: int) -> int:
    if not -REFERENCE < result < REFERENCE:
        raise OverflowError("a number is too large for compiled code")
    return result


@rarely
def _joined(left: int, right: int) -> int:
    if type_of(left) > LIST or type_of(left) != type_of(right):
        raise TypeError("compiled code adds only two numbers, two tuples or two lists")
    return of_type(extended(extended(new(size(left) + size(right)), left), right), type_of(left))


@on_values
def add(left: int, right: int) -> int:
    return _fitting(left + right) if max(left, right) < REFERENCE else _joined(left, right)


@rarely
def _joined_in_place(left: int, right: int) -> int:
    if type_of(left) == LIST:
        return extended(changeable(left, LIST), in_order(right))
    return _joined(left, right)


@on_values
def add_in_place(left: int, right: int) -> int:
    return _fitting(left + right) if max(left, right) < REFERENCE else _joined_in_place(left, right)


@on_values
def subtract(left: int, right: int) -> int:
    return _fitting(number(left) - number(right))


@on_values
def _product(left: int, right: int) -> int:
    if abs(float(left) * float(right)) > _LARGEST_PRODUCT:
        raise OverflowError("a number is too large for compiled code")
    return left * right


@rarely
def _repeated(items: int, times: int) -> int:
    if type_of(items) > LIST:
        raise TypeError("compiled code repeats only a tuple or a list")
    made = new(_product(size(items), max(number(times), 0)))
    for _ in range(times if size(items) else 0):
        extended(made, items)
    return of_type(made, type_of(items))


@on_values
def multiply(left: int, right: int) -> int:
    if max(left, right) < REFERENCE:
        return _product(left, right)
    return _repeated(max(left, right), min(left, right))


@on_values
def multiply_in_place(left: int, right: int) -> int:
    if type_of(left) == LIST:
        raise TypeError("compiled code cannot repeat a list in place")
    return multiply(left, right)


@on_values
def _divisor(value: int) -> int:
    if value == 0:
        raise ZeroDivisionError("division by zero in compiled code")
    return number(value)


@on_values
def divide(left: int, right: int) -> int:
    return number(left) // _divisor(right)


@on_values
def remainder(left: int, right: int) -> int:
    return number(left) % _divisor(right)


@on_values
def _exponent(value: int) -> int:
    if value < 0:
        raise ValueError("compiled code has no negative powers or shifts")
    return number(value)


@on_values
def power(base: int, exponent: int) -> int:
    if _exponent(exponent) > _BITS:
        raise OverflowError("a power is too large for compiled code")
    result, base = 1, number(base)
    for _ in range(exponent):
        result = _product(result, base)
    return result


@on_values
def shift_right(value: int, bits: int) -> int:
    return number(value) >> min(_exponent(bits), _BITS)


@on_values
def shift_left(value: int, bits: int) -> int:
    return _product(number(value), 1 << min(_exponent(bits), _BITS))


# Items


@on_values
def length(items: int) -> int:
    if type_of(items) > TEXT:
        raise TypeError("compiled code knows no length for a value of that type")
    return size(items)


@on_values
def exactly(items: int, wanted: int) -> int:
    if size(in_order(items)) != wanted:
        raise ValueError("too many or too few values to unpack in compiled code")
    return items


@on_values
def _place(items: int, index: int) -> int:
    if type_of(items) > RANGE and (type_of(items) != TABLE or index < 0):
        raise TypeError("compiled code cannot index a value of that type")
    if index < 0:
        index += size(items)
    if np.uint64(index) >= np.uint64(size(items)):
        raise IndexError("index out of range in compiled code")
    return int(peek(items + ITEMS) + index)


@on_values
def item(items: int, index: int) -> int:
    return int(peek(_place(items, index)))


@on_values
def set_item(items: int, index: int, value: int) -> int:
    poke(_place(changeable(items, LIST), index), value)
    return NONE


@on_values
def _bound(index: int, end: int, default: int) -> int:
    if index == NONE:
        return default
    return max(index + end, 0) if number(index) < 0 else min(index, end)


@rarely
def part(items: int, start: int, stop: int) -> int:
    end = size(in_order(items))
    first, last = _bound(start, end, 0), _bound(stop, end, end)
    made = new(max(last - first, 0))
    for index in range(first, last):
        grown(made, nth(items, index))
    return of_type(made, type_of(items))


@on_values
def append(items: int, value: int) -> int:
    grown(changeable(items, LIST), value)
    return NONE


@on_values
def pop(items: int) -> int:
    last = item(changeable(items, LIST), -1)
    poke(items + SIZE, size(items) - 1)
    return last


# Attributes


@on_values
def _entry(owner: int, name: int) -> int:
    return 0 if owner < REFERENCE else int(peek(peek(owner + KIND) + HEADER + name))


@on_values
def _attribute_at(owner: int, name: int) -> int:
    place = _entry(owner, name)
    if place <= 0:
        raise AttributeError("compiled code asks for an attribute that it does not have")
    return owner + place


@on_values
def attribute(owner: int, name: int) -> int:
    return int(peek(_attribute_at(owner, name)))


@on_values
def set_attribute(owner: int, name: int, value: int) -> int:
    poke(_attribute_at(changeable(owner, OBJECT), name), value)
    return NONE


@on_values
def with_method(owner: int, name: int, method: int) -> int:
    if _entry(owner, name) != -method:
        raise TypeError("compiled code calls a method that it has translated for another class")
    return owner


@rarely
def _as_tuple(items: int) -> int:
    return of_type(extended(new(size(items)), items), TUPLE)


@on_values
def as_record(items: int, kind: int) -> int:
    """Takes over a plain tuple of its own, if the items lie where attributes are looked for."""
    plain = peek(items + TYPE) == TUPLE and peek(items + KIND) == PLAIN
    return of_kind(
        items if plain and peek(items + ITEMS) == items + HEADER else _as_tuple(items), kind
    )


@on_values
def copy(record: int) -> int:
    if peek(expect(record, TUPLE) + KIND) == PLAIN:
        raise TypeError("compiled code can replace only a record's fields")
    return of_kind(_as_tuple(record), peek(peek(record + KIND) + KIND))


@on_values
def with_field(record: int, name: int, value: int) -> int:
    poke(_attribute_at(record, name), value)
    return record
