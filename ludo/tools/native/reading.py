"""What the translator reads from a function's source."""

import ast
import inspect
import linecache
import textwrap
from collections.abc import Callable
from functools import cache
from typing import Any, Final

Function = Callable[..., Any]

COMPREHENSIONS: Final = ast.ListComp, ast.GeneratorExp
_CACHED: Final = type(cache(len))


def uncached(function: Any) -> Any:
    return function.__wrapped__ if isinstance(function, _CACHED) else function


def tree_of(function: Function) -> ast.FunctionDef:
    """By its code, which for a decorated function is the decorator's."""
    code = function.__code__
    # `inspect.getsource` is several times slower for a file that is no imported module.
    lines = inspect.getblock(linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :])
    (tree,) = ast.parse(textwrap.dedent("".join(lines))).body
    assert isinstance(tree, ast.FunctionDef)
    return tree


def names_in(node: ast.AST, use: type) -> set[str]:
    """But for a comprehension's own variables, which all of it sees except its first `in`."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, use) else set()
    names = {name for child in ast.iter_child_nodes(node) for name in names_in(child, use)}
    if isinstance(node, COMPREHENSIONS):
        return names - variables_of(node) | names_in(node.generators[0].iter, use)
    return names


def variables_of(node: ast.ListComp | ast.GeneratorExp) -> set[str]:
    return {name for clause in node.generators for name in names_in(clause.target, ast.Store)}
