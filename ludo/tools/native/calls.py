"""How the translator finds what is called, and writes the call."""

import ast
import builtins
import inspect
from abc import ABC, abstractmethod
from itertools import count
from typing import Any, Final, Protocol

from numba.extending import is_jitted

from ludo.tools.native import comparisons, heap, library, operations
from ludo.tools.native.reading import (
    Function,
    names_in,
    tree_of,
    uncached,
)
from ludo.tools.native.writing import constant, kept, listed, variable

_PRIMITIVES: Final = {
    "len_of": operations.length,
    "append_of": operations.append,
    "pop_of": operations.pop,
    "count_of": comparisons.count,
}
_TAKE_ALL: Final = ("tuple", "set", "sum", "max", "sorted", "any", "all")
"""Iterators are lists here, which is the same only to those who use them up at once."""


class Known(Protocol):
    """What the translator knows of other functions."""

    classes: list[type]
    callables: dict[str, type]
    methods: dict[str, Any]

    def name_of(self, function: Function) -> str: ...


class Calls(ABC):
    """Those of one function, whose names it knows."""

    def __init__(self, translator: Known, function: Function) -> None:
        self._translator, self._function, self._tree = translator, function, tree_of(function)
        self._parameters = list(inspect.signature(function, follow_wrapped=False).parameters)
        self._locals = {*self._parameters, *names_in(self._tree, ast.Store)}
        self._outer = function.__globals__ | dict(inspect.getclosurevars(function).nonlocals)
        self._numbers = count()
        self._unchecked: dict[type, str] = {}

    @abstractmethod
    def _value(self, node: ast.expr) -> str: ...

    @abstractmethod
    def _used_up(self, node: ast.expr, user: str = "") -> str: ...

    def _fresh(self, hint: str) -> str:
        return f"{hint}_{next(self._numbers)}"

    def _refusal(self, node: ast.stmt | ast.expr | ast.arg) -> ValueError:
        code = self._function.__code__
        where = f"{code.co_filename}, line {code.co_firstlineno + node.lineno - 1}"
        return ValueError(f"{where}: training cannot compile `{ast.unparse(node):.60}`")

    def _global(self, name: str) -> Any:
        return None if name in self._locals else self._outer.get(name, vars(builtins).get(name))

    def _call(self, node: ast.Call, *, pauses: bool) -> str:
        """A generator is run by `yield from`, and only by that."""
        if not pauses and (special := self._special_call(node)):
            return special
        callee, values = self._callee(node)
        for each in node.args:
            name = node.func.id if isinstance(node.func, ast.Name) else ""
            takes_all = name in _TAKE_ALL and callee is getattr(library, f"{name}_of")
            values.append(self._used_up(each, name) if takes_all else self._value(each))
        named = {str(keyword.arg): self._value(keyword.value) for keyword in node.keywords}
        if not _is_known(callee) or inspect.isgeneratorfunction(uncached(callee)) != pauses:
            raise self._refusal(node)
        signature = inspect.signature(uncached(callee), follow_wrapped=is_jitted(callee))
        try:
            given = signature.bind(*values, **named).arguments
        except TypeError:
            raise self._refusal(node) from None
        first = []
        if [name for name in given if name in named] != list(
            named
        ):  # Python's order is the text's.
            for name in (*list(given)[: len(values)], *named):
                first.append(kept(held := self._fresh("held"), given[name]))
                given[name] = held
        name = self._translator.name_of(callee) if not isinstance(callee, type) else ""
        all_given = [given.get(n) or constant(p.default) for n, p in signature.parameters.items()]
        call = f"{name}({', '.join(all_given)})" if name else self._made(callee, all_given)
        return f"({', '.join(first)}, {call})[-1]" if first else call

    def _special_call(self, node: ast.Call) -> str | None:
        match node:
            case ast.Call(ast.Name(name), [ast.Name(cls), items], []) if self._global(
                name
            ) is tuple.__new__ and hasattr(record := self._global(cls), "_fields"):
                kind = heap.constant_kind_of(record, record._fields)
                return f"as_record(exactly({self._value(items)}, {len(record._fields)}), {kind})"
            case ast.Call(ast.Name(name), [value, ast.Name(cls)], []) if self._global(
                name
            ) is isinstance and self._global(cls) in (int, tuple):
                type_ = heap.NUMBER if self._global(cls) is int else heap.TUPLE
                return f"np.int64(type_of({self._value(value)}) == {type_})"
            case ast.Call(ast.Name(name), [ast.ListComp() as items], []) if (
                self._global(name) is tuple
            ):  # Nobody else has that list, so it needs no copy.
                return f"of_type({self._value(items)}, TUPLE)"
            case ast.Call(ast.Attribute(owner, "_replace"), [], keywords):
                made = f"copy({self._value(owner)})"
                for each in keywords:
                    field = heap.number_of(str(each.arg))
                    made = f"with_field({made}, {field}, {self._value(each.value)})"
                return made
        return None

    def _callee(self, node: ast.Call) -> tuple[Any, list[str]]:
        """What is called, if that is known, and the object whose method it is."""
        translator = self._translator
        match node.func:
            case ast.Attribute(ast.Call(ast.Name("super"), []), name):
                return self._inherited(name), [variable(self._parameters[0])]
            case ast.Attribute(ast.Name(cls), name) if isinstance(self._global(cls), type):
                return getattr(self._global(cls), name, None), []
            case ast.Name(name) if (found := self._global(name)) is not None:
                return _built_in(name) if found is vars(builtins).get(name) else found, []
            case ast.Name(name) | ast.Attribute(_, name) if name in translator.callables:
                method, owner, name = translator.callables[name].__call__, node.func, "__call__"
            case ast.Attribute(owner, name) if name in translator.methods:
                method = translator.methods[name]
            case ast.Attribute(owner, "append") if self._unchecked:
                return heap.grown, [self._value(owner)]
            case ast.Attribute(owner, name) if hasattr(list, name) or hasattr(set, name):
                return _built_in(name), [self._value(owner)]
            case _:
                raise self._refusal(node)
        heap.attributes_read.add(name)  # An attribute of that name would hide the method.
        return method, [f"with_method({self._value(owner)}, {heap.number_of(name)}, {id(method)})"]

    def _inherited(self, name: str) -> Any:
        """What `super()` finds, which depends on the object's class and not only on this one."""
        here = self._outer["__class__"]
        heirs = [each for each in self._translator.classes if issubclass(each, here)]
        if len(heirs) != 1:
            return None
        later = heirs[0].__mro__[heirs[0].__mro__.index(here) + 1 :]
        return next((vars(each)[name] for each in later if name in vars(each)), None)

    def _made(self, cls: Any, values: list[str]) -> str:
        if hasattr(cls, "_fields"):
            return f"of_kind({listed(values)}, {heap.constant_kind_of(cls, cls._fields)})"
        nodes = [
            node for node in ast.walk(tree_of(cls.__init__)) if isinstance(node, ast.Attribute)
        ]
        names = tuple(sorted({node.attr for node in nodes if isinstance(node.ctx, ast.Store)}))
        # One item more, so that an object without attributes is true too.
        blank = listed([*(constant(getattr(cls, name, None)) for name in names), "0"], "OBJECT")
        made = f"of_kind({blank}, {heap.constant_kind_of(cls, names)})"
        return f"{self._translator.name_of(cls.__init__)}({', '.join([made, *values])})"


def _built_in(name: str) -> Any:
    return _PRIMITIVES.get(f"{name}_of") or getattr(library, f"{name}_of", None)


def _is_known(callee: Any) -> bool:
    """Whether it is compiled already, or a record, or has source to translate."""
    if is_jitted(callee) or (isinstance(callee, type) and hasattr(callee, "_fields")):
        return True
    if isinstance(callee, type):
        return heap.is_plain(callee) and _is_known(inspect.getattr_static(callee, "__init__"))
    plain = uncached(callee)
    is_def = inspect.isfunction(plain) and plain.__code__.co_name != "<lambda>"
    return is_def and plain.__code__.co_filename != "<string>"  # As what a dataclass writes.
