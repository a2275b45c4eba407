"""The built-in functions and methods that translated code may call, to be translated in turn.

Each is named after its original, with `_of`. Iterators are lists here, and so are sets.
"""

from typing import Any

Items = list[Any]


def tuple_of(items: Items) -> Items:
    return [*items]


def set_of(items: Any = ()) -> Items:
    distinct: Items = []
    for each in items:
        add_of(distinct, each)
    return distinct


def range_of(stop: int) -> Items:
    numbers: Items = []
    while len(numbers) < stop:
        numbers.append(len(numbers))
    return numbers


def enumerate_of(items: Items) -> Items:
    pairs: Items = []
    for each in items:
        pairs.append((len(pairs), each))
    return pairs


def reversed_of(items: Items) -> Items:
    return [items[-1 - index] for index in range(len(items))]


def slice_of(items: Items, start: int | None, stop: int | None) -> Items:
    first, last = start or 0, len(items) if stop is None else stop
    first, last = first + len(items) * (first < 0), last + len(items) * (last < 0)
    found: Items = []
    for index in range(min(last, len(items))):
        if index >= first:
            found.append(items[index])
    return found


def bool_of(value: Any) -> bool:
    return not not value  # noqa: SIM208


def any_of(items: Items) -> bool:
    return len([each for each in items if each]) > 0


def all_of(items: Items) -> bool:
    return not [each for each in items if not each]


def sum_of(numbers: list[int]) -> int:
    total = 0
    for number in numbers:
        total += number
    return total


def min_of(first: int, second: int) -> int:
    return first if first <= second else second


def max_of(numbers: list[int]) -> int:
    most = numbers[0]
    for number in numbers:
        most = number if number > most else most
    return most


def count_of(items: Items, value: Any) -> int:
    found = 0
    for each in items:
        found += each == value
    return found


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


def sort_of(numbers: list[int]) -> None:
    done = 0
    for number in numbers:
        index = done
        while index and numbers[index - 1] > number:
            numbers[index] = numbers[index - 1]
            index -= 1
        numbers[index] = number
        done += 1  # noqa: SIM113 (`enumerate` would make a list)


def sorted_of(numbers: list[int]) -> list[int]:
    ordered = [*numbers]
    ordered.sort()
    return ordered


def insert_of(items: Items, place: int, value: Any) -> None:
    index = len(items)
    items.append(value)
    while index > place:
        items[index] = items[index - 1]
        index -= 1
    items[place] = value


def add_of(items: Items, value: Any) -> None:
    if value not in items:
        items.append(value)


def isdisjoint_of(items: Items, others: Items) -> bool:
    for each in items:  # noqa: SIM110 (`all` would make a list)
        if each in others:
            return False
    return True
