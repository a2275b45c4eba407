"""Rewrites plain Python functions into ones that Numba compiles, on the values of `heap`.

It knows whole numbers, texts to compare, tuples, lists, sets, objects, loops, comprehensions, and
the built-ins of `library`. A generator runs through without its pauses, and a cache is left out.
Anything else is refused, with its line. `ludo.ai.features` keeps to less, and gets faster code.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import count, pairwise
from typing import Any, Final

from numba.extending import is_jitted

from ludo.ai import features
from ludo.tools.native import heap, library

Function = Callable[..., Any]

_PRIMITIVES: Final = {"len": "size", "append": "append", "pop": "pop"}
_ARITHMETIC: Final[dict[type, str]] = {
    ast.Add: "add({}, {})",
    ast.Mult: "multiply({}, {})",
    ast.Sub: "({} - {})",
    ast.FloorDiv: "({} // {})",
    ast.Mod: "({} % {})",
    ast.Pow: "({} ** {})",
    ast.RShift: "({} >> {})",
    ast.LShift: "({} << {})",
}
_COMPARISONS: Final[dict[type, str]] = {
    ast.Eq: "equal({}, {}) != 0",
    ast.NotEq: "equal({}, {}) == 0",
    ast.In: "contains({1}, {0}) != 0",
    ast.NotIn: "contains({1}, {0}) == 0",
    ast.Is: "{} == {}",
    ast.IsNot: "{} != {}",
    ast.Lt: "{} < {}",
    ast.LtE: "{} <= {}",
    ast.Gt: "{} > {}",
    ast.GtE: "{} >= {}",
}
_ON_NUMBERS: Final[dict[type, str]] = {
    ast.Add: "({} + {})",
    ast.Mult: "({} * {})",
    ast.Eq: "{} == {}",
    ast.NotEq: "{} != {}",
}
_LIST_ROOM: Final = 12
_SHORT: Final = 700
"""A function of no more characters is left for its callers to take in."""

_space: Final = dict(vars(heap))
_defined: Final[dict[str, str]] = {}
"""The name of each compiled text. The games share what they do not override."""


class Translator:
    """Values have no types here, so a method is found by its name alone, among `classes`.

    `callables` has the class of each variable or attribute that is itself called.
    """

    def __init__(self, classes: list[type], callables: dict[str, type]) -> None:
        self.methods = {
            name: method
            for each in classes
            for name, method in inspect.getmembers(each, inspect.isfunction)
        }
        self.callables = callables
        self._names: dict[Function, str] = {}
        self._entries: dict[Function, Function] = {}

    def compiled(self, function: Function) -> Function:
        """Takes and returns values of the heap."""
        if function not in self._entries:
            with heap.constants():
                plain = _space[self.name_of(function)].py_func
            self._entries[function] = heap.on_values(plain, inline=False, entry=True)
        return self._entries[function]

    def run(self, function: Function, *things: Any) -> Any:
        """`function(*things)`, with tuples in the result for all that has items."""
        compiled = self.compiled(function)
        with heap.arguments(*things) as values:
            return heap.thing_of(compiled(*values))

    def name_of(self, function: Function) -> str:
        if function not in self._names:
            if is_jitted(function):
                _space[name := f"{function.__name__.strip('_')}_{id(function)}"] = function
            else:
                name = _Scope(self, inspect.unwrap(function)).translated()
            self._names[function] = name
        return self._names[function]


def _define(hint: str, parameters: list[str], body: list[str], *, inline: bool = False) -> str:
    text = "\n".join([f"({', '.join(map(_variable, parameters))}):", *_indented(body)])
    if text not in _defined:
        name = f"{hint.strip('_')}_{len(_defined)}"
        exec(f"def {name}{text}", _space)
        _space[name] = heap.on_values(_space[name], inline=inline)
        if not inline and len(text) > _SHORT:
            heap.stand_alone(_space[name])
        _defined[text] = name
    return _defined[text]


def _tree(function: Function) -> ast.FunctionDef:
    (tree,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    assert isinstance(tree, ast.FunctionDef)
    return tree


def _variable(name: str) -> str:
    """Kept apart from the names of `heap`."""
    return f"the_{name}"


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def _names_in(tree: ast.AST, use: type) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _listed(values: list[str]) -> str:
    return reduce("filled({}, {})".format, values, f"new({len(values)})")


def _kept(name: str, value: str) -> str:
    """Numba 0.68 loses the value of `:=` unless it comes out of a branch, hence this sure one."""
    return f"({name} := ({value} if REFERENCE else 0))"


def _constant(thing: object) -> str:
    return f"({heap.constant_of(thing)})"


class _Scope:
    """One function. Statements become lines, and an expression becomes the text of a value."""

    def __init__(self, translator: Translator, function: Function) -> None:
        self._translator, self._function, self._tree = translator, function, _tree(function)
        self._parameters = list(inspect.signature(function).parameters)
        self._locals = {*self._parameters, *_names_in(self._tree, ast.Store)}
        self._numbers = count()
        self._simple = function in features.SIMPLE
        self._operators = _ARITHMETIC | _COMPARISONS | (_ON_NUMBERS if self._simple else {})

    def _fresh(self, hint: str) -> str:
        return f"{hint}_{next(self._numbers)}"

    def translated(self) -> str:
        built_in = self._function.__module__ == library.__name__
        result = _variable("self") if self._tree.name == "__init__" else "NONE"
        body = [*self._block(self._tree.body), f"return {result}"]
        return _define(self._tree.name, self._parameters, body, inline=built_in)

    def _refusal(self, node: ast.stmt | ast.expr) -> ValueError:
        code = self._function.__code__
        where = f"{code.co_filename}, line {code.co_firstlineno + node.lineno - 1}"
        return ValueError(f"{where}: training cannot compile `{ast.unparse(node):.60}`")

    def _block(self, statements: list[ast.stmt]) -> list[str]:
        return [line for statement in statements for line in self._statement(statement)]

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        match node:
            case ast.Expr(ast.Constant() | ast.Yield(None)) | ast.Pass():
                return
            case ast.Expr(value):
                yield self._value(value)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                held = [self._fresh("held") for _ in values]
                yield from map("{} = {}".format, held, map(self._value, values))
                for target, name in zip(targets, held, strict=True):
                    yield from self._assign(target, name)
            case ast.Assign(targets, value):
                yield f"{(name := self._fresh('held'))} = {self._value(value)}"
                for target in targets:
                    yield from self._assign(target, name)
            case ast.AnnAssign(target, _, ast.expr() as value):
                yield from self._assign(target, self._value(value))
            case ast.AugAssign(target, operator, value):  # A list is replaced, not extended.
                result = ast.copy_location(ast.BinOp(target, operator, value), node)
                yield from self._assign(target, self._value(result))
            case ast.If(test, body, orelse):
                yield f"if {self._test(test)}:"
                yield from _indented(self._block(body))
                yield from ["else:", *_indented(self._block(orelse))] if orelse else ()
            case ast.While(test, body, []):
                yield f"while {self._test(test)}:"
                yield from _indented(self._block(body))
            case ast.For(target, items, body, []):
                yield from self._loop(target, items, self._block(body))
            case ast.Return(value):
                yield f"return {self._value(value) if value else 'NONE'}"
            case ast.Break() | ast.Continue():
                yield ast.unparse(node)
            case _:
                raise self._refusal(node)

    def _assign(self, target: ast.expr, value: str) -> Iterator[str]:
        match target:
            case ast.Name(name):
                yield f"{_variable(name)} = {value}"
            case ast.Subscript(items, index):
                yield f"set_item({self._value(items)}, {self._value(index)}, {value})"
            case ast.Attribute(owner, name):
                yield f"set_attribute({self._value(owner)}, {heap.number_of(name)}, {value})"
            case ast.Tuple(targets):
                yield f"{(held := self._fresh('held'))} = {value}"
                for place, each in enumerate(targets):
                    yield from self._assign(each, f"item({held}, {place})")
            case _:
                raise self._refusal(target)

    def _loop(self, target: ast.expr, items: ast.expr, body: list[str]) -> list[str]:
        held, index = self._fresh("held"), self._fresh("index")
        match items:
            case ast.Call(ast.Name("range"), [stop]):
                body = [*self._assign(target, index), *body]
                return [f"for {index} in range({self._value(stop)}):", *_indented(body)]
        return [
            f"{held} = {self._value(items)}",
            f"for {index} in range(size({held})):",
            *_indented([*self._assign(target, f"nth({held}, {index})"), *body]),
        ]

    def _test(self, node: ast.expr) -> str:
        match node:
            case ast.BoolOp(operator, values):
                word = " and " if isinstance(operator, ast.And) else " or "
                return f"({word.join(map(self._test, values))})"
            case ast.UnaryOp(ast.Not(), operand):
                return f"(not {self._test(operand)})"
            case ast.Compare(left, operators, rights):
                pairs = zip(operators, pairwise(map(self._value, [left, *rights])), strict=True)
                return f"({' and '.join(self._operators[type(o)].format(*p) for o, p in pairs)})"
        return f"({'' if self._simple else 'truth'}({self._value(node)}) != 0)"

    def _value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int() | str() | None as value):
                return _constant(value)
            case ast.Name(name) if name in self._locals:
                return _variable(name)
            case ast.Name(name) if name in self._function.__globals__:
                return _constant(self._function.__globals__[name])
            case ast.Attribute(ast.Name(owner) | ast.Attribute(_, owner), name) if self._simple:
                place = heap.HEADER + features.RECORDS[owner].index(name)
                return f"peek({self._value(node.value)} + {place})"
            case ast.Attribute(owner, name):
                heap.attributes_read.add(name)
                return f"attribute({self._value(owner)}, {heap.number_of(name)})"
            case ast.Subscript(items, ast.Slice(start, stop, None)):
                bounds = [self._value(bound) if bound else "NONE" for bound in (start, stop)]
                return self._called(library.slice_of, self._value(items), *bounds)
            case ast.Subscript(items, index):
                read = "nth" if self._simple else "item"
                return f"{read}({self._value(items)}, {self._value(index)})"
            case ast.Tuple(items) | ast.List(items):
                return self._display(items, may_grow=isinstance(node, ast.List))
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node)
            case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
                return self._operators[type(operator)].format(self._value(left), self._value(right))
            case ast.UnaryOp(ast.USub(), operand):
                return f"(-{self._value(operand)})"
            case ast.UnaryOp(ast.Not()) | ast.Compare():
                return f"np.int64({self._test(node)})"
            case ast.BoolOp(operator, [first, *others]):
                rest = self._value(ast.BoolOp(operator, others) if others[1:] else others[0])
                held = self._fresh("held")
                sign = "==" if isinstance(operator, ast.And) else "!="
                return f"({held} if truth({_kept(held, self._value(first))}) {sign} 0 else {rest})"
            case ast.IfExp(test, chosen, other):
                return f"({self._value(chosen)} if {self._test(test)} else {self._value(other)})"
            case ast.NamedExpr(ast.Name(name), value):
                return _kept(_variable(name), self._value(value))
            case ast.YieldFrom(value):
                return self._value(value)
            case ast.Call():
                return self._call(node)
        raise self._refusal(node)

    def _display(self, items: list[ast.expr], *, may_grow: bool) -> str:
        if not may_grow and not any(isinstance(each, ast.Starred) for each in items):
            return _listed(list(map(self._value, items))) if items else _constant(())
        made = f"new({_LIST_ROOM})"
        for each in items:
            if isinstance(each, ast.Starred):
                made = f"extend({made}, {self._value(each.value)})"
            else:
                made = f"append({made}, {self._value(each)})"
        return made

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        """A function of its own, since an expression has no room for a loop."""
        body = [f"append(made, {self._value(node.elt)})"]
        for clause in reversed(node.generators):
            for test in reversed(clause.ifs):
                body = [f"if {self._test(test)}:", *_indented(body)]
            body = self._loop(clause.target, clause.iter, body)
        needed = sorted(_names_in(node, ast.Load) & self._locals - _names_in(node, ast.Store))
        body = [f"made = new({_LIST_ROOM})", *body, "return made"]
        name = _define("comprehension", needed, body)
        return f"{name}({', '.join(map(_variable, needed))})"

    def _call(self, node: ast.Call) -> str:
        translator, space = self._translator, self._function.__globals__
        callee: Any
        match node.func:
            case ast.Name(name) if space.get(name) is tuple.__new__:
                kind = heap.constant_kind_of(space[ast.unparse(node.args[0])]._fields)
                return f"of_kind({self._value(node.args[1])}, {kind})"
            case ast.Name("isinstance") if ast.unparse(node.args[1]) == "tuple":
                return f"np.int64({self._value(node.args[0])} > NONE)"
            case ast.Attribute(record, "_replace"):
                made = f"copy({self._value(record)})"
                for each in node.keywords:
                    field = heap.number_of(str(each.arg))
                    made = f"with_attribute({made}, {field}, {self._value(each.value)})"
                return made
            case ast.Attribute(ast.Call(ast.Name("super")), name):
                owner = space[self._function.__qualname__.partition(".")[0]]
                callee, given = getattr(owner.__base__, name), [ast.Name("self"), *node.args]
            case ast.Attribute(ast.Name(owner), name) if isinstance(space.get(owner), type):
                callee, given = getattr(space[owner], name), node.args
            case ast.Name(name) | ast.Attribute(_, name) if name in translator.callables:
                callee, given = translator.callables[name].__call__, [node.func, *node.args]
            case ast.Name(name) if name not in self._locals:
                callee, given = space.get(name), node.args
            case ast.Attribute(owner, name):
                callee, given = translator.methods.get(name), [owner, *node.args]
            case _:
                raise self._refusal(node)
        values = list(map(self._value, given))
        named = {str(keyword.arg): self._value(keyword.value) for keyword in node.keywords}
        if callee is None and name in _PRIMITIVES:
            return f"{_PRIMITIVES[name]}({', '.join(values)})"
        callee = callee or getattr(library, f"{name}_of", None)
        try:
            inspect.signature(callee).bind(*values, **named)
        except (TypeError, ValueError):
            raise self._refusal(node) from None
        return self._called(callee, *values, **named)

    def _called(self, callee: Any, *values: str, **named: str) -> str:
        signature = inspect.signature(callee)
        given = signature.bind(*values, **named).arguments
        listed = [given.get(n) or _constant(p.default) for n, p in signature.parameters.items()]
        if hasattr(callee, "_fields"):
            return f"of_kind({_listed(listed)}, {heap.constant_kind_of(callee._fields)})"
        if isinstance(callee, type):
            callee = vars(callee)["__init__"]
            nodes = [node for node in ast.walk(_tree(callee)) if isinstance(node, ast.Attribute)]
            names = tuple(sorted({node.attr for node in nodes if isinstance(node.ctx, ast.Store)}))
            listed.insert(
                0, f"of_kind({_listed(['NONE'] * len(names))}, {heap.constant_kind_of(names)})"
            )
        return f"{self._translator.name_of(callee)}({', '.join(listed)})"
