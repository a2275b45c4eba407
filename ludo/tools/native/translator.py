"""Rewrites plain Python functions into ones that Numba compiles, on the values of `heap`.

It knows whole numbers, texts to compare, tuples, lists, sets, objects, loops, comprehensions, and
the built-ins of `library`. A generator runs through without its pauses, and a cache is left out.
Anything else is refused: here, with its line, or by `operations` where that depends on a value.

`features.SIMPLE` takes most of the time, and goes without checks. The kernel makes them instead.
"""

import ast
from collections.abc import Iterator
from typing import Any, Final, get_type_hints

from numba.extending import is_jitted

from ludo.ai import features
from ludo.tools.native import heap, library
from ludo.tools.native.calls import Calls
from ludo.tools.native.reading import (
    Function,
    names_in,
    uncached,
    variables_of,
)
from ludo.tools.native.writing import SPACE, constant, define, indented, kept, listed, variable

_ARITHMETIC: Final[dict[type, str]] = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.FloorDiv: "divide",
    ast.Mod: "remainder",
    ast.Pow: "power",
    ast.RShift: "shift_right",
    ast.LShift: "shift_left",
}
_IN_PLACE: Final = _ARITHMETIC | {ast.Add: "add_in_place", ast.Mult: "multiply_in_place"}
_COMPARISONS: Final[dict[type, str]] = {
    ast.Eq: "equal({}, {}) != 0",
    ast.NotEq: "equal({}, {}) == 0",
    ast.In: "is_in({}, {}) != 0",
    ast.NotIn: "is_in({}, {}) == 0",
    ast.Is: "identical({}, {}) != 0",
    ast.IsNot: "identical({}, {}) == 0",
    ast.Lt: "order({}, {}) < 0",
    ast.LtE: "order({}, {}) <= 0",
    ast.Gt: "order({}, {}) > 0",
    ast.GtE: "order({}, {}) >= 0",
}
_WITH_A_CONSTANT: Final = _COMPARISONS | {ast.Eq: "{} == {}", ast.NotEq: "{} != {}"}
"""A number, a text and None each have one value only."""
_UNCHECKED: Final[dict[type, str]] = {
    ast.Add: "({} + {})",
    ast.Sub: "({} - {})",
    ast.Mult: "({} * {})",
    ast.Eq: "{} == {}",
    ast.NotEq: "{} != {}",
    ast.Lt: "{} < {}",
    ast.LtE: "{} <= {}",
    ast.Gt: "{} > {}",
    ast.GtE: "{} >= {}",
}
_LIST_ROOM: Final = 12


class Translator:
    """Values have no types here, so a method is found by its name alone, among `classes`, and a
    call checks that its object has that very method. `super()` follows the order of those classes.

    `callables` has the class of each variable or attribute that is itself called.
    """

    def __init__(self, classes: list[type], callables: dict[str, type]) -> None:
        self.classes, self.callables = classes, callables
        self.methods = {name: m for each in classes for name, m in heap.methods_of(each).items()}
        self._names: dict[Function, str] = {}
        self._entries: dict[Function, Function] = {}

    def compiled(self, function: Function) -> Function:
        """Takes and returns values of the heap."""
        if function not in self._entries:
            with heap.constants():
                plain = SPACE[self.name_of(function)].py_func
            self._entries[function] = heap.on_values(plain, inline=False, entry=True)
        return self._entries[function]

    def run(self, function: Function, *things: Any) -> Any:
        """`function(*things)`, with a tuple in the result for each sequence."""
        compiled = self.compiled(function)
        with heap.arguments(*things) as values:
            return heap.thing_of(compiled(*values))

    def name_of(self, function: Function) -> str:
        if function not in self._names:
            if is_jitted(function):
                SPACE[name := f"{function.__name__.strip('_')}_{id(function)}"] = function
            else:
                name = _Scope(self, uncached(function)).translated()
            self._names[function] = name
        return self._names[function]


class _Scope(Calls):
    """One function. Statements become lines, and an expression becomes the text of a value."""

    def __init__(self, translator: Translator, function: Function) -> None:
        super().__init__(translator, function)
        self._unchecked = _UNCHECKED if function in features.SIMPLE else {}
        # Calling a class is calling its `__init__` on a new object.
        self._nothing = variable(self._parameters[0]) if self._tree.name == "__init__" else "NONE"

    def translated(self) -> str:
        if starred := self._tree.args.vararg or self._tree.args.kwarg:
            raise self._refusal(starred)
        built_in = self._function.__module__ == library.__name__
        body = [*self._block(self._tree.body), f"return {self._nothing}"]
        return define(self._tree.name, self._parameters, body, inline=built_in)

    def _block(self, statements: list[ast.stmt]) -> list[str]:
        return [line for statement in statements for line in self._statement(statement)]

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        held = self._fresh("held")
        match node:
            case ast.Expr(ast.Constant() | ast.Yield(None)) | ast.Pass():
                return
            case ast.Expr(value):
                yield self._value(value)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                yield from self._assign_each(targets, list(map(self._value, values)))
            case ast.Assign(targets, value):
                yield f"{held} = {self._value(value)}"
                for target in targets:
                    yield from self._assign(target, held)
            case ast.AnnAssign(target, _, ast.expr() as value):
                yield from self._assign_each([target], [self._value(value)])
            case ast.AugAssign(target, operator, value) if type(operator) in _IN_PLACE:
                yield from self._update(target, _IN_PLACE[type(operator)], self._value(value))
            case ast.If(test, body, orelse):
                yield f"if {self._test(test)}:"
                yield from indented(self._block(body))
                yield from ["else:", *indented(self._block(orelse))] if orelse else ()
            case ast.While(test, body, []):
                yield f"while {self._test(test)}:"
                yield from indented(self._block(body))
            case ast.For(target, items, body, []):
                yield from self._loop(target, items, self._block(body))
            case ast.Return(value):
                yield f"return {self._value(value) if value else self._nothing}"
            case ast.Break() | ast.Continue():
                yield ast.unparse(node)
            case _:
                raise self._refusal(node)

    def _assign(self, target: ast.expr, value: str) -> Iterator[str]:
        match target:
            case ast.Name(name):
                yield f"{variable(name)} = {value}"
            case ast.Subscript(items, index):
                yield f"set_item({self._value(items)}, {self._value(index)}, {value})"
            case ast.Attribute(owner, name):
                yield f"set_attribute({self._value(owner)}, {heap.number_of(name)}, {value})"
            case ast.Tuple(targets):
                yield f"{(held := self._fresh('held'))} = exactly({value}, {len(targets)})"
                yield from self._assign_each(
                    targets, [f"nth({held}, {place})" for place in range(len(targets))]
                )
            case _:
                raise self._refusal(target)

    def _assign_each(self, targets: list[ast.expr], values: list[str]) -> Iterator[str]:
        """All values are worked out before any target changes."""
        held = [self._fresh("held") for _ in values]
        yield from map("{} = {}".format, held, values)
        for target, name in zip(targets, held, strict=True):
            yield from self._assign(target, name)

    def _update(self, target: ast.expr, operation: str, value: str) -> Iterator[str]:
        """As by `+=`, which works out the parts of its target only once."""
        owner, key = self._fresh("held"), self._fresh("held")
        match target:
            case ast.Subscript(items, index):
                part, place = "item", self._value(index)
            case ast.Attribute(items, name):
                part, place = "attribute", str(heap.number_of(name))
            case _:
                yield from self._assign(target, f"{operation}({self._value(target)}, {value})")
                return
        yield from (f"{owner} = {self._value(items)}", f"{key} = {place}")
        yield f"set_{part}({owner}, {key}, {operation}({part}({owner}, {key}), {value}))"

    def _loop(self, target: ast.expr, items: ast.expr, body: list[str]) -> list[str]:
        """Like Python's, it sees what its body does to the list."""
        held, index = self._fresh("held"), self._fresh("index")
        take = self._assign(target, f"nth({held}, {index})")
        start, test, step = "-1", f"{index} + 1 < size({held})", "1"
        match target, items:
            case _, ast.Call(ast.Name(name), [stop], []) if self._global(name) is range:
                body = [*self._assign(target, index), *body]
                return [f"for {index} in range(number({self._value(stop)})):", *indented(body)]
            case ast.Tuple([ast.Name(place), each]), ast.Call(ast.Name(name), [inner], []) if (
                self._global(name) is enumerate and place not in names_in(each, ast.expr_context)
            ):
                body = [f"{variable(place)} = {index}", f"{index} += 1", *body]
                return [f"{index} = 0", *self._loop(each, inner, body)]
            case _, ast.Call(ast.Name(name), [inner], []) if self._global(name) is reversed:
                items, start, test, step = (
                    inner,
                    f"size({held})",
                    f"0 < {index} <= size({held})",
                    "-1",
                )
        return [
            f"{held} = in_order({self._value(items)})",
            f"{index} = {start}",
            f"while {test}:",
            *indented([f"{index} += {step}", *take, *body]),
        ]

    def _test(self, node: ast.expr) -> str:
        match node:
            case ast.BoolOp(operator, values):
                word = " and " if isinstance(operator, ast.And) else " or "
                return f"({word.join(map(self._test, values))})"
            case ast.UnaryOp(ast.Not(), operand):
                return f"(not {self._test(operand)})"
            case ast.Compare(first, operators, rights):
                left, tests = self._value(first), []
                for each, right in zip(operators, rights, strict=True):
                    held, value = self._fresh("held"), self._value(right)
                    forms = _WITH_A_CONSTANT if isinstance(right, ast.Constant) else _COMPARISONS
                    last = value if right is rights[-1] else kept(held, value)
                    tests.append((forms | self._unchecked)[type(each)].format(left, last))
                    left = held
                return f"({' and '.join(tests)})"
        return f"({'' if self._unchecked else 'truth'}({self._value(node)}) != 0)"

    def _record(self, node: ast.expr) -> Any:
        """The class of a named tuple, by the annotations. A variable keeps its first."""
        hints = get_type_hints(self._function)
        match node:
            case ast.Attribute(owner, name):
                return get_type_hints(self._record(owner))[name]
            case ast.Name(name) if name in hints:
                return hints[name]
            case ast.Name(name):
                for each in ast.walk(self._tree):
                    if isinstance(each, ast.Assign):
                        sides = (getattr(e, "elts", [e]) for e in (each.targets[0], each.value))
                        for target, value in zip(*sides, strict=False):
                            if ast.unparse(target) == name:
                                return self._record(value)
        raise self._refusal(node)

    def _value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int() | str() | None as value):
                return constant(value)
            case ast.Name(name) if name in self._locals:
                return variable(name)
            case ast.Name(name) if name in self._outer:
                return constant(self._outer[name])
            case ast.Attribute(owner, name) if self._unchecked:
                place = heap.HEADER + self._record(owner)._fields.index(name)
                return f"peek({self._value(owner)} + {place})"
            case ast.Attribute(owner, name):
                heap.attributes_read.add(name)
                return f"attribute({self._value(owner)}, {heap.number_of(name)})"
            case ast.Subscript(items, ast.Slice(start, stop, None)):
                bounds = [self._value(bound) if bound else "NONE" for bound in (start, stop)]
                return f"part({self._value(items)}, {', '.join(bounds)})"
            case ast.Subscript(items, index):
                read = "nth" if self._unchecked else "item"
                return f"{read}({self._value(items)}, {self._value(index)})"
            case ast.Tuple(items) if not any(isinstance(each, ast.Starred) for each in items):
                return listed(list(map(self._value, items))) if items else constant(())
            case ast.Tuple(items):
                return f"of_type({self._list(items)}, TUPLE)"
            case ast.List(items):
                return self._list(items)
            case ast.ListComp():
                return self._comprehension(node)
            case ast.BinOp(left, operator, right) if type(operator) in self._unchecked:
                return self._unchecked[type(operator)].format(self._value(left), self._value(right))
            case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
                return f"{_ARITHMETIC[type(operator)]}({self._value(left)}, {self._value(right)})"
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                return constant(-number)
            case ast.UnaryOp(ast.USub(), operand):
                return f"(-number({self._value(operand)}))"
            case ast.UnaryOp(ast.Not()) | ast.Compare():
                return f"np.int64({self._test(node)})"
            case ast.BoolOp(operator, [first, *others]):
                rest = self._value(ast.BoolOp(operator, others) if others[1:] else others[0])
                held = self._fresh("held")
                sign = "==" if isinstance(operator, ast.And) else "!="
                return f"({held} if truth({kept(held, self._value(first))}) {sign} 0 else {rest})"
            case ast.IfExp(test, chosen, other):
                return f"({self._value(chosen)} if {self._test(test)} else {self._value(other)})"
            case ast.NamedExpr(ast.Name(name), value):
                return kept(variable(name), self._value(value))
            case ast.YieldFrom(ast.Call() as call):
                return self._call(call, pauses=True)
            case ast.Call():
                return self._call(node, pauses=False)
        raise self._refusal(node)

    def _list(self, items: list[ast.expr]) -> str:
        made = f"new({_LIST_ROOM})"
        for each in items:
            if isinstance(each, ast.Starred):
                made = f"extended({made}, in_order({self._used_up(each.value)}))"
            else:
                made = f"grown({made}, {self._value(each)})"
        return made

    def _used_up(self, node: ast.expr, user: str = "") -> str:
        """A value that may also be an iterator. `any` and `all` stop it at their answer."""
        match node:
            case ast.GeneratorExp():
                return self._comprehension(node, {"any": "!=", "all": "=="}.get(user))
            case ast.Call(ast.Name(name)) if self._global(name) is reversed:
                each = ast.comprehension(ast.Name("each", ast.Store()), node, [], 0)
                return self._comprehension(ast.ListComp(ast.Name("each", ast.Load()), [each]))
        return self._value(node)

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp, stop: str | None = None) -> str:
        """A function of its own, since an expression has no room for a loop."""
        outside, own = self._locals, variables_of(node)
        first = node.generators[0].iter
        shadowed = own & names_in(first, ast.Load) - outside
        if shadowed or any(isinstance(each, ast.NamedExpr) for each in ast.walk(node)):
            raise self._refusal(node if hasattr(node, "lineno") else first)
        self._locals = outside | own
        body = [f"last = {self._value(node.elt)}", "grown(made, last)"]
        body += [f"if truth(last) {stop} 0:", "    return made"] if stop else []
        for clause in reversed(node.generators):
            for test in reversed(clause.ifs):
                body = [f"if {self._test(test)}:", *indented(body)]
            body = self._loop(clause.target, clause.iter, body)
        self._locals = outside
        needed = sorted(names_in(node, ast.Load) & outside)
        body = [f"made = new({_LIST_ROOM})", *body, "return made"]
        name = define("comprehension", needed, body)
        return f"{name}({', '.join(map(variable, needed))})"
