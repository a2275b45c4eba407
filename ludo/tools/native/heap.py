"""The values of translated code. Each is one 64-bit number: itself, or a reference into the heap.

A tuple, a list, a set and an object are all a header and then items. Nothing is freed on its own:
a call's values are dropped together once its result has been read.
"""

# Numba's extension interface has no types.
# mypy: disable-error-code="misc, untyped-decorator"

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from inspect import isroutine
from typing import Any, Final, TypeVar, cast

import numba
import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic

from ludo.engine.tables import Lazy
from ludo.tools.native.lanes import OPTIONS

Function = TypeVar("Function", bound=Callable[..., Any])

REFERENCE: Final = 1 << 62
"""A value from here on refers to the word of the heap that is so far beyond this."""
SIZE, ITEMS, ROOM, KIND, HEADER = range(5)
"""ITEMS refers to the first item, and KIND to a table of each attribute's place by its name."""
NONE: Final = REFERENCE + 1
"""Its size is 0, which makes it false."""
_MOST_NAMES: Final = 384

_words: Final = np.zeros(1 << 25, np.int64)
"""The first word refers to the first that is free."""
_words[0] = NONE + HEADER
_END: Final = REFERENCE + len(_words)


def on_values(function: Function, *, inline: bool = True, entry: bool = False) -> Function:
    """Compiles a function whose arguments and result are all values. Python may call an `entry`."""
    signature = types.int64(*[types.int64] * function.__code__.co_argcount)
    options = OPTIONS | {"forceinline": inline, "no_cpython_wrapper": not entry}
    return cast(Function, numba.njit(signature, **options)(function))


def stand_alone(function: Any) -> None:
    """Numba optimises a function again in each of its callers, and in theirs, which takes most of
    the time to compile. After this, they only call it."""
    (result,) = function.overloads.values()
    result.target_context.insert_user_function(result.entry_point, result.fndesc, [])


def _rarely(function: Function) -> Function:
    return on_values(function, inline=False)


def _pointer(builder: Any, reference: Any) -> Any:
    offset = builder.mul(builder.sub(reference, cgutils.intp_t(REFERENCE)), cgutils.intp_t(8))
    address = builder.add(offset, cgutils.intp_t(_words.ctypes.data))
    return builder.inttoptr(address, cgutils.intp_t.as_pointer())


@intrinsic
def peek(_: Any, reference: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_pointer(builder, args[0]))

    return types.int64(types.int64), emit


@intrinsic
def poke(_: Any, reference: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[1], _pointer(builder, args[0]))

    return types.void(types.int64, types.int64), emit


# What translated code is made of


@on_values
def first_free() -> int:
    return int(peek(REFERENCE))


@on_values
def free_from(reference: int) -> int:
    poke(REFERENCE, reference)
    return NONE


@on_values
def new(room: int) -> int:
    made = first_free()
    if made + HEADER + room > _END:
        raise MemoryError("the heap of compiled code is full")
    free_from(made + HEADER + room)
    poke(made + SIZE, 0)
    poke(made + ITEMS, made + HEADER)
    poke(made + ROOM, room)
    return made


@on_values
def size(items: int) -> int:
    return int(peek(items + SIZE))


@on_values
def nth(items: int, index: int) -> int:
    """Unchecked."""
    return int(peek(peek(items + ITEMS) + index))


@on_values
def _place(items: int, index: int) -> int:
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
    poke(_place(items, index), value)
    return NONE


@_rarely
def _grow(items: int) -> int:
    room = 4 * size(items) + 4
    moved = new(room) + HEADER
    for index in range(size(items)):
        poke(moved + index, nth(items, index))
    poke(items + ITEMS, moved)
    poke(items + ROOM, room)
    return NONE


@on_values
def filled(items: int, value: int) -> int:
    """Appends where there is known to be room, and returns the items."""
    count = size(items)
    poke(peek(items + ITEMS) + count, value)
    poke(items + SIZE, count + 1)
    return items


@on_values
def append(items: int, value: int) -> int:
    if size(items) == peek(items + ROOM):
        _grow(items)
    return filled(items, value)


@_rarely
def extend(items: int, more: int) -> int:
    for index in range(size(more)):
        append(items, nth(more, index))
    return items


@on_values
def pop(items: int) -> int:
    last = item(items, -1)
    poke(items + SIZE, size(items) - 1)
    return last


@on_values
def of_kind(items: int, kind: int) -> int:
    poke(items + KIND, kind)
    return items


@on_values
def attribute(owner: int, name: int) -> int:
    return int(peek(owner + peek(peek(owner + KIND) + HEADER + name)))


@on_values
def set_attribute(owner: int, name: int, value: int) -> int:
    poke(owner + peek(peek(owner + KIND) + HEADER + name), value)
    return NONE


@on_values
def copy(record: int) -> int:
    return of_kind(extend(new(size(record)), record), peek(record + KIND))


@on_values
def with_attribute(owner: int, name: int, value: int) -> int:
    set_attribute(owner, name, value)
    return owner


@on_values
def truth(value: int) -> int:
    return value != 0 if value < REFERENCE else size(value) != 0


@_rarely
def _same_items(left: int, right: int) -> int:
    if size(left) != size(right) or left == NONE or right == NONE:
        return 0
    for index in range(size(left)):
        a, b = nth(left, index), nth(right, index)
        if a != b and (a < REFERENCE or b < REFERENCE or not _same_items(a, b)):
            return 0
    return 1


@on_values
def equal(left: int, right: int) -> int:
    if left < REFERENCE or right < REFERENCE or left == right:
        return left == right
    return _same_items(left, right)


@on_values
def contains(items: int, value: int) -> int:
    for index in range(size(items)):  # noqa: SIM110 (Numba has no generator expressions)
        if equal(nth(items, index), value):
            return True
    return False


@_rarely
def _joined(left: int, right: int) -> int:
    return extend(extend(new(size(left) + size(right)), left), right)


@on_values
def add(left: int, right: int) -> int:
    return left + right if left < REFERENCE else _joined(left, right)


@_rarely
def _repeated(items: int, times: int) -> int:
    made = new(size(items) * max(times, 0))
    for _ in range(times):
        extend(made, items)
    return made


@on_values
def multiply(left: int, right: int) -> int:
    if left < REFERENCE and right < REFERENCE:
        return left * right
    return _repeated(max(left, right), min(left, right))


# Between Python and the heap

_names: Final[dict[str, int]] = {"": 0}
"""Only the empty text is false."""
attributes_read: Final[set[str]] = set()
"""Of an object, only these are copied."""
_copies: Final[dict[object, tuple[int, object]]] = {}
"""By id: the copy, and the original, which must live on so that its id stays its own."""
_constants: Final[dict[int, tuple[int, object]]] = {}
"""Likewise, but for good."""
_floor = int(_words[0])


def number_of(name: str) -> int:
    """Stands for a text, or for the name of an attribute."""
    if name not in _names and len(_names) == _MOST_NAMES:
        raise ValueError(f"compiled code has room for {_MOST_NAMES} names")
    return _names.setdefault(name, len(_names))


def value_of(thing: Any) -> int:
    """Copies a thing into the heap, once. It must not change afterwards."""
    if isinstance(thing, int):
        return int(thing)
    if thing is None or isinstance(thing, str):
        return NONE if thing is None else number_of(thing)
    if id(thing) not in _copies:
        _copies[id(thing)] = _copy(thing), thing
    return _copies[id(thing)][0]


def constant_of(thing: Any) -> int:
    """The same value each time, so that equal code is equal text. Only within `constants`."""
    return _constants.setdefault(id(thing), (value_of(thing), thing))[0]


def _copy(thing: Any) -> int:
    if isinstance(thing, Lazy):
        thing = [thing[key] for key in range(thing.size)]
    if type(thing) in (tuple, list, range, frozenset):
        return _stored([each if type(each) is int else value_of(each) for each in thing])
    if isinstance(thing, dict):
        raise ValueError(f"compiled code cannot use the dictionary {thing!r:.60}")
    if isinstance(thing, tuple) and _is_all_fields(type(thing), len(attributes_read)):
        fields = thing._fields  # type: ignore[attr-defined]
        return _stored([e if type(e) is int else value_of(e) for e in thing], kind_of(fields))
    fields = getattr(thing, "_fields", ())
    others = [name for name in attributes_read.difference(fields) if hasattr(thing, name)]
    names = (*fields, *sorted(name for name in others if not isroutine(getattr(thing, name))))
    made = _stored([value_of(getattr(thing, name)) for name in names], kind_of(names))
    _words[made - REFERENCE + SIZE] = len(fields or names)
    return made


@cache
def _is_all_fields(record: type, _known_attributes: int) -> bool:
    """Whether compiled code reads none of its properties. A position is copied for each move."""
    return not any(isinstance(vars(record).get(name), property) for name in attributes_read)


def kind_of(names: tuple[str, ...]) -> int:
    if names not in _copies:
        places = [SIZE] * _MOST_NAMES
        for place, name in enumerate(names, HEADER):
            places[number_of(name)] = place
        _copies[names] = _stored(places), None
    return _copies[names][0]


@cache
def constant_kind_of(names: tuple[str, ...]) -> int:
    return kind_of(names)


def _stored(values: list[int], kind: int = NONE) -> int:
    made = int(_words[0])
    start, count = made - REFERENCE, len(values)
    _words[start : start + HEADER + count] = [count, made + HEADER, count, kind, *values]
    _words[0] = made + HEADER + count
    return made


def thing_of(value: int) -> Any:
    """Numbers, None and tuples."""
    if value <= NONE:
        return None if value == NONE else value
    count, first = _words[value - REFERENCE :][: ITEMS + 1].tolist()
    return tuple(map(thing_of, _words[first - REFERENCE :][:count].tolist()))


def _forget() -> None:
    _copies.clear()
    _words[0] = _floor


@contextmanager
def constants() -> Iterator[None]:
    """What is copied meanwhile stays for good."""
    global _floor
    _forget()
    try:
        yield
    finally:
        _floor = int(_words[0])
        _forget()


@contextmanager
def arguments(*things: Any) -> Iterator[list[int]]:
    """The things as values. What compiled code makes meanwhile is dropped afterwards."""
    if _words[0] - _floor > len(_words) // 16:
        _forget()
    values = list(map(value_of, things))
    top = _words[0]
    try:
        yield values
    finally:
        _words[0] = top
