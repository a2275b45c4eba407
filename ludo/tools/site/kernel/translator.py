"""Rewrites the functions of `features.SIMPLE` as WebAssembly text.

Every value is a 64-bit number. A sequence or a record is the address of its items, which are 32
bits each and follow their count. The annotations say which a value is, and only numbers may be
computed with. A negative index or division, and a number that does not fit, trap in `layers.wat`.
"""

import ast
import inspect
from collections.abc import Callable, Sequence
from typing import Any, Final, get_args, get_origin, get_type_hints

from ludo.ai.features import SIMPLE

_ARITHMETIC: Final[dict[type, str]] = {
    ast.Add: "(call $fitting (i64.add {} {}))",
    ast.Sub: "(call $fitting (i64.sub {} {}))",
    ast.Mult: "(call $multiply {} {})",
    ast.FloorDiv: "(i64.div_u (call $natural {}) (call $natural {}))",
    ast.Mod: "(i64.rem_u (call $natural {}) (call $natural {}))",
    ast.RShift: "(i64.shr_s {} (call $min (call $natural {}) (i64.const 63)))",
}
_COMPARISONS: Final[dict[type, str]] = {
    ast.Eq: "i64.eq",
    ast.NotEq: "i64.ne",
    ast.Lt: "i64.lt_s",
    ast.LtE: "i64.le_s",
    ast.Gt: "i64.gt_s",
    ast.GtE: "i64.ge_s",
}
_WORD: Final = 4
_LARGEST: Final = 1 << 62

Shape = Any
"""`int`, a record's class, or for a sequence a list that holds the shape of its items."""


def translated(function: Callable[..., Any]) -> str:
    (tree,) = ast.parse(inspect.getsource(function)).body
    assert isinstance(tree, ast.FunctionDef)
    scope = _KernelScope(function)
    declared = [f"(param ${name} i64)" for name in scope.shapes]
    body = scope.block(tree.body)
    declared += [f"(local ${name} i64)" for name in list(scope.shapes)[len(declared) :]]
    return f"(func ${tree.name} {' '.join(declared)}\n{body})"


def _shape(hint: Any) -> Shape:
    if get_origin(hint) in (list, Sequence) or get_args(hint)[1:] == (...,):
        return [_shape(get_args(hint)[0])]
    return int if hint is bool else hint


def _parameters(function: Callable[..., Any]) -> dict[str, Shape]:
    hints = get_type_hints(function)
    return {name: _shape(hints.get(name)) for name in inspect.signature(function).parameters}


class _KernelScope:
    """One function. It may call the others of SIMPLE, and the built-ins of `layers.wat`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.shapes = _parameters(function)
        """A variable keeps its first."""

    def block(self, statements: list[ast.stmt]) -> str:
        return "\n".join(map(self._statement, statements))

    def _refusal(self, node: ast.stmt | ast.expr) -> ValueError:
        code = self._function.__code__
        where = f"{code.co_filename}, line {code.co_firstlineno + node.lineno - 1}"
        return ValueError(f"{where}: the kernel cannot compile `{ast.unparse(node):.60}`")

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant()):
                return ""
            case ast.Expr(ast.Call(ast.Attribute(rows, "append"), [row], [])):
                return f"(call $append {self._value(rows, [int])} {self._value(row)})"
            case ast.Expr(ast.Call(ast.Name(name), arguments, [])) if (
                callee := self._function.__globals__.get(name)
            ) in SIMPLE and len(arguments) == len(shapes := _parameters(callee).values()):
                return f"(call ${callee.__name__} {' '.join(map(self._value, arguments, shapes))})"
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                # All values go on the stack before any name changes.
                texts, kinds = zip(*map(self._shaped, values), strict=True)
                stores = [self._store(*each) for each in zip(targets, kinds, strict=True)]
                if len(set(stores)) == len(stores):
                    return " ".join([*texts, *reversed(stores)])
            case ast.Assign([ast.Subscript(items, index)], value):
                place = f"{self._value(items, [int])} {self._value(index)}"
                return f"(call $set_item {place} {self._value(value)})"
            case ast.Assign([target], value):
                text, shape = self._shaped(value)
                return f"{text} {self._store(target, shape)}"
            case ast.AugAssign(target, operator, value):
                result = ast.copy_location(ast.BinOp(target, operator, value), node)
                return self._statement(ast.Assign([target], result, lineno=node.lineno))
            case ast.If(test, body, orelse):
                then = f"{self._test(test)} (then {self.block(body)})"
                return f"(if {then} (else {self.block(orelse)}))" if orelse else f"(if {then})"
            case ast.For(target, items, body, []):
                return self._loop(target, items, body)
            case ast.Continue():
                return "(br $next)"
        raise self._refusal(node)

    def _store(self, target: ast.expr, shape: Shape) -> str:
        """Takes its value from the stack."""
        if not isinstance(target, ast.Name) or self.shapes.setdefault(target.id, shape) != shape:
            raise self._refusal(target)
        return f"(local.set ${target.id})"

    def _loop(self, target: ast.expr, items: ast.expr, body: list[ast.stmt]) -> str:
        """Runs through numbers, or through the addresses of a sequence's items."""
        at, end = f"at.{target.lineno}", f"end.{target.lineno}"
        self.shapes |= {at: int, end: int}
        here = f"(local.get ${at})"
        match items:
            case ast.Call(ast.Name("range"), [stop], []) if self._is_built_in("range"):
                first, last, step, item, shape = "(i64.const 0)", self._value(stop), 1, here, int
            case _:
                (first, shape), last, step = self._sequence(items), f"(call $end {here})", _WORD
                item = f"(i64.load32_s (i32.wrap_i64 {here}))"
        return f"""(local.set ${at} {first}) (local.set ${end} {last})
            (loop $next (if (i64.lt_s {here} (local.get ${end})) (then
                {item} {self._store(target, shape)}
                (local.set ${at} (i64.add {here} (i64.const {step})))
                {self.block(body)}
                (br $next))))"""

    def _test(self, node: ast.expr) -> str:
        """Leaves 32 bits, which is what `if` takes."""
        match node:
            case ast.BoolOp(operator, [first, *others]):
                rest = self._test(ast.BoolOp(operator, others) if others[1:] else others[0])
                is_and = isinstance(operator, ast.And)
                then, other = (rest, "(i32.const 0)") if is_and else ("(i32.const 1)", rest)
                return f"(if (result i32) {self._test(first)} (then {then}) (else {other}))"
            case ast.Compare(value, [ast.In() | ast.NotIn() as operator], [items]):
                absent = f"(i64.eqz (call $count {self._value(items, [int])} {self._value(value)}))"
                return f"(i32.eqz {absent})" if isinstance(operator, ast.In) else absent
            case ast.Compare(left, [operator], [right]) if type(operator) in _COMPARISONS:
                return f"({_COMPARISONS[type(operator)]} {self._value(left)} {self._value(right)})"
            case ast.Compare():
                raise self._refusal(node)
        return f"(i32.eqz (i64.eqz {self._value(node)}))"

    def _is_built_in(self, name: str) -> bool:
        return name not in self._function.__globals__ and name not in self.shapes

    def _value(self, node: ast.expr, wanted: Shape = int) -> str:
        text, shape = self._shaped(node)
        if shape != wanted:
            raise self._refusal(node)
        return text

    def _sequence(self, node: ast.expr) -> tuple[str, Shape]:
        """With the shape of its items."""
        text, shape = self._shaped(node)
        if not isinstance(shape, list):
            raise self._refusal(node)
        return text, shape[0]

    def _shaped(self, node: ast.expr) -> tuple[str, Shape]:
        match node:
            case ast.Name(name) if name in self.shapes:
                return f"(local.get ${name})", self.shapes[name]
            case ast.Attribute(owner, name):
                text, record = self._shaped(owner)
                if name in (fields := getattr(record, "_fields", ())):
                    load = f"i64.load32_s offset={_WORD * fields.index(name)}"
                    return f"({load} (i32.wrap_i64 {text}))", _shape(get_type_hints(record)[name])
            case ast.Subscript(items, index):
                text, shape = self._sequence(items)
                return f"(call $item {text} {self._value(index)})", shape
        return self._number(node), int

    def _number(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int(number)) if number < _LARGEST:
                return f"(i64.const {number:d})"
            case ast.Name(name) if name not in self._function.__code__.co_varnames:
                constant = self._function.__globals__.get(name)
                if isinstance(constant, int) and abs(constant) < _LARGEST:
                    return f"(i64.const {constant:d})"
            case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
                return _ARITHMETIC[type(operator)].format(self._value(left), self._value(right))
            case ast.Compare():
                return f"(i64.extend_i32_u {self._test(node)})"
            case ast.IfExp(test, chosen, other):
                branches = f"(then {self._value(chosen)}) (else {self._value(other)})"
                return f"(if (result i64) {self._test(test)} {branches})"
            case ast.Call(ast.Name("min"), [first, second], []) if self._is_built_in("min"):
                return f"(call $min {self._value(first)} {self._value(second)})"
            case ast.Call(ast.Name("len"), [items], []) if self._is_built_in("len"):
                return f"(call $len {self._sequence(items)[0]})"
            case ast.Call(ast.Attribute(items, "count" | "index" as name), [value], []):
                return f"(call ${name} {self._value(items, [int])} {self._value(value)})"
        raise self._refusal(node)
