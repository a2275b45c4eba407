"""The values of translated code. Each is one 64-bit number: itself, or a reference into the heap.

A tuple, a list, a set and an object are all a header and then items. Nothing is freed on its own:
a call's values are dropped together once its result has been read.
"""

# Numba's extension interface has no types.
# mypy: disable-error-code="misc, untyped-decorator"

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from inspect import getattr_static, isfunction, isroutine
from typing import Any, Final, TypeVar, cast

import numpy as np
from numba.core import cgutils, types
from numba.core.registry import CPUDispatcher
from numba.extending import intrinsic

from ludo.engine.tables import Lazy
from ludo.tools.native.lanes import OPTIONS

Function = TypeVar("Function", bound=Callable[..., Any])

REFERENCE: Final = 1 << 62
"""A value from here on refers to the word of the heap that is so far beyond this."""
SIZE, ITEMS, ROOM, TYPE, KIND, HEADER = range(6)
"""ITEMS refers to the first item. KIND refers to a table that has, for each name, the place of
that attribute, or minus the id of that method, or 0."""
TUPLE, LIST, RANGE, SET, TEXT, TABLE, OBJECT, NOTHING, NUMBER = range(0, 18, 2)
"""Those up to RANGE have their items in an order, and a TABLE is a `Lazy`."""
GIVEN: Final = 1
"""Added to the type of a copy from Python. Python would not see a change to it, so none is made."""
NONE: Final = REFERENCE + 1
"""Its size is 0, which makes it false."""
_MOST_NAMES: Final = 1024
PLAIN: Final = NONE + HEADER
"""The kind that has no attributes."""
_TEXTS: Final = PLAIN + HEADER + _MOST_NAMES
"""Each text has one header from here on, so equal texts are one value."""
_TYPES: Final = {tuple: TUPLE, list: LIST, range: RANGE, set: SET, frozenset: SET}

_words: Final = np.zeros(1 << 25, np.int64)
"""The first word refers to the first that is free."""
_words[: 1 + HEADER] = [_TEXTS + HEADER * _MOST_NAMES, 0, 0, 0, NOTHING, PLAIN]
_END: Final = REFERENCE + len(_words)


class _OnValues(CPUDispatcher):
    """Is compiled only once it is needed. Compiling every operation would slow each import."""

    def ready(self) -> "_OnValues":
        if not self.overloads:
            self.compile(types.int64(*[types.int64] * self.py_func.__code__.co_argcount))
            self.disable_compile()
        return self

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return CPUDispatcher.get_call_template(self.ready(), args, kws)


def on_values(function: Function, *, inline: bool = True, entry: bool = False) -> Function:
    """Compiles a function whose arguments and result are all values. Python may call an `entry`."""
    options = OPTIONS | {"nopython": True, "forceinline": inline, "no_cpython_wrapper": not entry}
    compiled = _OnValues(function, targetoptions=options)
    return cast(Function, compiled.ready() if entry else compiled)


def stand_alone(function: Any) -> None:
    """Numba optimises a function again in each of its callers, and in theirs, which takes most of
    the time to compile. After this, they only call it."""
    (result,) = function.ready().overloads.values()
    result.target_context.insert_user_function(result.entry_point, result.fndesc, [])


def rarely(function: Function) -> Function:
    return on_values(function, inline=False)


def on_entry(function: Function) -> Function:
    return on_values(function, entry=True)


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


# Without checks; `operations` has those.


@on_values
def first_free() -> int:
    return int(peek(REFERENCE))


@on_values
def free_from(reference: int) -> int:
    poke(REFERENCE, reference)
    return NONE


@on_values
def new(room: int) -> int:
    """An empty list."""
    made = first_free()
    if made + HEADER + room > _END:
        raise MemoryError("the heap of compiled code is full")
    free_from(made + HEADER + room)
    poke(made + SIZE, 0)
    poke(made + ITEMS, made + HEADER)
    poke(made + ROOM, room)
    poke(made + TYPE, LIST)
    poke(made + KIND, PLAIN)
    return made


@on_values
def size(items: int) -> int:
    return int(peek(items + SIZE))


@on_values
def nth(items: int, index: int) -> int:
    return int(peek(peek(items + ITEMS) + index))


@rarely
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
def grown(items: int, value: int) -> int:
    if size(items) == peek(items + ROOM):
        _grow(items)
    return filled(items, value)


@rarely
def extended(items: int, more: int) -> int:
    for index in range(size(more)):
        grown(items, nth(more, index))
    return items


@on_values
def of_type(items: int, type_: int) -> int:
    poke(items + TYPE, type_)
    return items


@on_values
def of_kind(items: int, kind: int) -> int:
    poke(items + KIND, kind)
    return items


# Between Python and the heap

_names: Final[dict[str, int]] = {}
attributes_read: Final[set[str]] = set()
"""Of an object, only these are copied."""
_copies: Final[dict[object, tuple[int, object]]] = {}
"""By id: the copy, and the original, which must live on so that its id stays its own."""
_constants: Final[dict[int, tuple[int, object]]] = {}
"""Likewise, but for good."""
_floor = int(_words[0])


def number_of(name: str) -> int:
    """Stands for a text, or for the name of an attribute or a method."""
    if name not in _names and len(_names) == _MOST_NAMES:
        raise ValueError(f"compiled code has room for {_MOST_NAMES} names")
    return _names.setdefault(name, len(_names))


def value_of(thing: Any) -> int:
    """Copies a thing into the heap, once. It must not change afterwards."""
    if isinstance(thing, int):
        if abs(thing) >= REFERENCE:
            raise ValueError(f"compiled code cannot use a number as large as {thing}")
        return int(thing)
    if thing is None or isinstance(thing, str):
        return NONE if thing is None else _text(thing)
    if id(thing) not in _copies:
        _copies[id(thing)] = _copy(thing), thing
    return _copies[id(thing)][0]


def constant_of(thing: Any) -> int:
    """The same value each time, so that equal code is equal text. Only within `constants`."""
    return _constants.setdefault(id(thing), (value_of(thing), thing))[0]


@cache
def _text(text: str) -> int:
    made = _TEXTS + HEADER * number_of(text)
    _words[made - REFERENCE :][:HEADER] = [len(text), 0, 0, TEXT, PLAIN]
    return made


def _values_of(things: Any) -> list[int]:
    """A position is copied for each move, so its numbers are spared a call."""
    return [e if type(e) is int and abs(e) < REFERENCE else value_of(e) for e in things]


def _copy(thing: Any) -> int:
    cls: Any = type(thing)
    if cls in _TYPES:
        return _stored(_values_of(thing), _TYPES[cls])
    if cls is memoryview:
        return _shared(np.asarray(thing))
    if cls is Lazy:
        return _stored(_values_of([thing[key] for key in range(thing.size)]), TABLE)
    fields = getattr(thing, "_fields", ())
    if fields and _is_all_fields(cls, len(attributes_read)):
        return _stored(_values_of(thing), TUPLE, kind_of(cls, fields))
    if not fields and not is_plain(cls):
        raise ValueError(f"compiled code cannot use the {cls.__name__} {thing!r:.60}")
    others = [name for name in attributes_read.difference(fields) if hasattr(thing, name)]
    names = (*fields, *sorted(name for name in others if not isroutine(getattr(thing, name))))
    values = [value_of(getattr(thing, name)) for name in names]
    made = _stored(values, TUPLE if fields else OBJECT, kind_of(cls, names))
    _words[made - REFERENCE + SIZE] = len(fields) or 1  # An object is true.
    return made


def _shared(numbers: Any) -> int:
    """A list whose items stay where they are, so that Python sees what compiled code sets."""
    if numbers.dtype != np.int64 or numbers.strides != (8,):
        raise ValueError("compiled code shares only a plain row of 64-bit numbers")
    made, first = _stored([], LIST), REFERENCE + (numbers.ctypes.data - _words.ctypes.data) // 8
    _words[made - REFERENCE :][:KIND] = [len(numbers), first, len(numbers), LIST]
    return made


def is_plain(cls: type) -> bool:
    """Whether its objects are no more than their attributes, unlike a float or a dictionary."""
    return not (hasattr(cls, "__bool__") or hasattr(cls, "__len__"))


@cache
def methods_of(cls: type) -> dict[str, Any]:
    found = {name: getattr_static(cls, name, None) for name in dir(cls)}
    return {name: each for name, each in found.items() if isfunction(each)}


@cache
def _is_all_fields(record: type, _known_attributes: int) -> bool:
    """Whether compiled code reads none of its properties. A position is copied for each move."""
    return not any(isinstance(vars(record).get(name), property) for name in attributes_read)


def kind_of(cls: Any, names: tuple[str, ...]) -> int:
    """A record's kind has as its own kind the one without properties, which `_replace` outdates."""
    if (cls, names) not in _copies:
        places = [0] * _MOST_NAMES
        for name, method in methods_of(cls).items():
            places[number_of(name)] = -id(method)
        for place, name in enumerate(names, HEADER):
            places[number_of(name)] = place
        fields = getattr(cls, "_fields", names)
        bare = int(_words[0]) if fields == names else kind_of(cls, fields)
        _copies[cls, names] = _stored(places, TABLE, bare), None
    return _copies[cls, names][0]


@cache
def constant_kind_of(cls: type, names: tuple[str, ...]) -> int:
    return kind_of(cls, names)


def _stored(values: list[int], type_: int, kind: int = PLAIN) -> int:
    made = int(_words[0])
    start, count = made - REFERENCE, len(values)
    header = [count, made + HEADER, count, type_ + GIVEN, kind]
    _words[start : start + HEADER + count] = header + values
    _words[0] = made + HEADER + count
    return made


def thing_of(value: int) -> Any:
    """Numbers, None, texts and sets, and a tuple for each sequence."""
    if value <= NONE:
        return None if value == NONE else value
    count, first, _, type_ = _words[value - REFERENCE :][:KIND].tolist()
    if type_ == TEXT:
        return list(_names)[(value - _TEXTS) // HEADER]
    if type_ > TEXT:
        raise TypeError("compiled code cannot return an object")
    items = map(thing_of, _words[first - REFERENCE :][:count].tolist())
    return frozenset(items) if type_ & ~GIVEN == SET else tuple(items)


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
