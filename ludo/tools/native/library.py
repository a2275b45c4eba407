"""The built-in functions and methods that translated code may call, to be translated in turn.

Each is named after its original, with `_of`. A set has no order that Python would agree with, so
only those to whom the order is all the same take its `members`.
"""

from typing import Any

from ludo.tools.native.heap import LIST, RANGE, SET, TUPLE, grown, of_type
from ludo.tools.native.operations import changeable, expect, members

Items = Any


def tuple_of(items: Items) -> Items:
    made: Items = [*items]
    return of_type(made, TUPLE)


def set_of(items: Items = ()) -> Items:
    distinct: Items = []
    for each in members(items):
        if each not in distinct:
            distinct.append(each)
    return of_type(distinct, SET)


def range_of(stop: int) -> Items:
    numbers: Items = [each for each in range(stop)]  # noqa: C416 (only a loop counts by itself)
    return of_type(numbers, RANGE)


def bool_of(value: Any) -> bool:
    return not not value  # noqa: SIM208


def any_of(items: Items) -> bool:
    for each in members(items):  # noqa: SIM110
        if each:
            return True
    return False


def all_of(items: Items) -> bool:
    for each in members(items):  # noqa: SIM110
        if not each:
            return False
    return True


def sum_of(numbers: Items) -> int:
    total = 0
    for each in members(numbers):
        total += each
    return total


def min_of(first: Any, second: Any) -> Any:
    return second if second < first else first


def max_of(items: Items) -> Any:
    items = members(items)
    most = items[0]
    for each in items:
        most = each if each != most and each > most else most
    return most


def index_of(items: Items, value: Any) -> int:
    index = 0
    while items[index] != value:
        index += 1
    return index


def remove_of(items: Items, value: Any) -> None:
    index = items.index(value)
    while index + 1 < len(items):
        items[index] = items[index + 1]
        index += 1
    items.pop()


def sort_of(items: Items) -> None:
    for done, each in enumerate(changeable(items, LIST)):
        index = done
        while index and each < items[index - 1]:
            items[index] = items[index - 1]
            index -= 1
        items[index] = each


def sorted_of(items: Items) -> Items:
    ordered = [*members(items)]
    ordered.sort()
    return ordered


def insert_of(items: Items, place: int, value: Any) -> None:
    index = len(items)
    place += index if place < 0 else 0
    items.append(value)
    while index > place and index:
        items[index] = items[index - 1]
        index -= 1
    items[index] = value


def add_of(items: Items, value: Any) -> None:
    if value not in changeable(items, SET):
        grown(items, value)


def isdisjoint_of(items: Items, others: Items) -> bool:
    expect(items, SET)
    for each in members(others):  # noqa: SIM110 (`all` would make a list)
        if each in items:
            return False
    return True
