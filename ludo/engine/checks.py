"""Checks on arguments and on JSON data, with errors that name the field."""

from operator import index


def plain(value: object) -> object:
    """An `int` for another library's whole number, such as NumPy's. All else stays as it is."""
    try:
        return value if isinstance(value, bool) else index(value)  # type: ignore[arg-type]
    except TypeError:
        return value


def whole_number(value: object, name: str, low: int, high: int) -> int:
    value = plain(value)
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r:.40}")
    return value


def whole_numbers(
    values: object,
    name: str,
    low: int,
    high: int,
    *,
    count: int | None = None,
    distinct: bool = False,
) -> tuple[int, ...]:
    if not isinstance(values, list) or count not in (None, len(values)):
        raise ValueError(f"{name} must be a list of {f'{count} ' if count else ''}numbers")
    numbers = tuple(whole_number(value, f"each of {name}", low, high) for value in values)
    if distinct and len(set(numbers)) < len(numbers):
        raise ValueError(f"{name} must not repeat a number")
    return numbers
