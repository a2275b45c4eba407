"""Rewrites the functions of `features.SIMPLE` as WebAssembly text.

Every value is a 64-bit number. A sequence or a record is the address of its items, which are 32
bits each and follow their count. Division is right only for numbers that are not negative.
"""

import ast
import inspect
from collections.abc import Callable
from typing import Any, Final

from ludo.ai.features import RECORDS

_INSTRUCTIONS: Final[dict[type, str]] = {
    ast.Add: "i64.add",
    ast.Sub: "i64.sub",
    ast.Mult: "i64.mul",
    ast.FloorDiv: "i64.div_u",
    ast.Mod: "i64.rem_u",
    ast.RShift: "i64.shr_s",
    ast.Eq: "i64.eq",
    ast.NotEq: "i64.ne",
    ast.Lt: "i64.lt_s",
    ast.LtE: "i64.le_s",
    ast.Gt: "i64.gt_s",
    ast.GtE: "i64.ge_s",
}
_WORD: Final = 4


def translated(function: Callable[..., Any]) -> str:
    (tree,) = ast.parse(inspect.getsource(function)).body
    assert isinstance(tree, ast.FunctionDef)
    scope = _Scope(function)
    body = scope.block(tree.body)
    parameters = [argument.arg for argument in tree.args.args]
    declared = [f"(param ${name} i64)" for name in parameters]
    declared += [f"(local ${name} i64)" for name in sorted(scope.assigned.difference(parameters))]
    return f"(func ${tree.name} {' '.join(declared)}\n{body})"


def _address(items: str, index: str) -> str:
    return f"(i32.wrap_i64 (i64.add {items} (i64.mul {index} (i64.const {_WORD}))))"


class _Scope:
    """One function. A call goes to the function of that name, here or in `layers.wat`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.assigned: set[str] = set()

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
            case ast.Expr(ast.Call() as call):
                return self._value(call)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                # All values go on the stack before any name changes.
                stores = [self._assign(target, "") for target in reversed(targets)]
                return " ".join([*map(self._value, values), *stores])
            case ast.Assign([target], value):
                return self._assign(target, self._value(value))
            case ast.AugAssign(target, operator, value):
                result = ast.copy_location(ast.BinOp(target, operator, value), node)
                return self._assign(target, self._value(result))
            case ast.If(test, body, orelse):
                other = f" (else {self.block(orelse)})" if orelse else ""
                return f"(if {self._test(test)} (then {self.block(body)}){other})"
            case ast.For(target, items, body, []):
                return self._loop(target, items, self.block(body))
            case ast.Continue():
                return "(br $next)"
        raise self._refusal(node)

    def _assign(self, target: ast.expr, value: str) -> str:
        match target:
            case ast.Name(name):
                self.assigned.add(name)
                return f"(local.set ${name} {value})"
            case ast.Subscript(items, index) if value:
                return f"(i64.store32 {_address(self._value(items), self._value(index))} {value})"
        raise self._refusal(target)

    def _loop(self, target: ast.expr, items: ast.expr, body: str) -> str:
        """Runs through numbers, or through the addresses of a sequence's items."""
        at, end = f"at.{target.lineno}", f"end.{target.lineno}"
        self.assigned |= {at, end}
        here = f"(local.get ${at})"
        match items:
            case ast.Call(ast.Name("range"), [stop]):
                first, last, step, item = "(i64.const 0)", self._value(stop), 1, here
            case _:
                first, last, step = self._value(items), f"(call $end {here})", _WORD
                item = f"(i64.load32_s (i32.wrap_i64 {here}))"
        return f"""(local.set ${at} {first}) (local.set ${end} {last})
            (loop $next (if (i64.lt_s {here} (local.get ${end})) (then
                {self._assign(target, item)}
                (local.set ${at} (i64.add {here} (i64.const {step})))
                {body}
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
                absent = f"(i64.eqz (call $count {self._value(items)} {self._value(value)}))"
                return f"(i32.eqz {absent})" if isinstance(operator, ast.In) else absent
            case ast.Compare(left, [operator], [right]) if type(operator) in _INSTRUCTIONS:
                return f"({_INSTRUCTIONS[type(operator)]} {self._value(left)} {self._value(right)})"
            case ast.Compare():
                raise self._refusal(node)
        return f"(i32.eqz (i64.eqz {self._value(node)}))"

    def _value(self, node: ast.expr) -> str:
        code, space = self._function.__code__, self._function.__globals__
        match node:
            case ast.Constant(int(number)):
                return f"(i64.const {number:d})"
            case ast.Name(name) if name in code.co_varnames:
                return f"(local.get ${name})"
            case ast.Name(name) if isinstance(space.get(name), int):
                return f"(i64.const {space[name]:d})"
            case ast.Attribute(ast.Name(owner) | ast.Attribute(_, owner), name) if owner in RECORDS:
                offset = _WORD * RECORDS[owner].index(name)
                return f"(i64.load32_s offset={offset} (i32.wrap_i64 {self._value(node.value)}))"
            case ast.Subscript(items, index):
                return f"(i64.load32_s {_address(self._value(items), self._value(index))})"
            case ast.BinOp(left, operator, right) if type(operator) in _INSTRUCTIONS:
                return f"({_INSTRUCTIONS[type(operator)]} {self._value(left)} {self._value(right)})"
            case ast.Compare():
                return f"(i64.extend_i32_u {self._test(node)})"
            case ast.IfExp(test, chosen, other):
                branches = f"(then {self._value(chosen)}) (else {self._value(other)})"
                return f"(if (result i64) {self._test(test)} {branches})"
            case ast.Call(ast.Name(name), arguments, []):
                return f"(call ${name} {' '.join(map(self._value, arguments))})"
            case ast.Call(ast.Attribute(owner, name), arguments, []):
                return f"(call ${name} {' '.join(map(self._value, [owner, *arguments]))})"
        raise self._refusal(node)
