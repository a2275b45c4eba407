"""Finds what the game imports: from the standard library, and at its start."""

import ast
import sysconfig
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ludo.tools.site.archive import Files

BROWSER = {"js", "pyodide_js", "pyscript"}
OWN = {"ludo", "web"}
PYODIDE_SUBMODULES = {"pyodide.console", "pyodide.ffi.wrappers", "pyodide.http"}


def outside_imports(sources: Files) -> list[str]:
    """The modules outside the game that it imports anywhere, inside functions too."""
    modules = set()
    for name, source in sources.items():
        try:
            tree = ast.parse(source, name)
        except SyntaxError as error:
            raise ValueError(f"{name}, line {error.lineno}: {error.msg}") from error
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                modules.add(node.module)
                members = (f"{node.module}.{alias.name}" for alias in node.names)
                modules |= {member for member in members if _is_submodule(member)}
    return sorted(name for name in modules if name.partition(".")[0] not in OWN | BROWSER)


def browser_free(sources: Files, entry: str) -> list[str]:
    """The modules that importing `entry` loads, except those that bring the browser with them.
    They are in Python's order, which is that in which features add themselves to the hooks."""
    own = {_module_name(path): source for path, source in sources.items()}

    @cache
    def needs(module: str) -> list[str]:
        names = _imported_at_the_top(own.get(module, b""))
        found = (name for name in names if name in own or name.partition(".")[0] not in OWN)
        return [name for name in (module.rpartition(".")[0], *found) if name]

    def loaded_with(module: str) -> dict[str, None]:
        found: dict[str, None] = {}
        waiting = [module]
        while waiting:
            if (name := waiting.pop()) not in found:
                found[name] = None
                waiting += reversed(needs(name))
        return found

    return [name for name in loaded_with(entry) if BROWSER.isdisjoint(loaded_with(name))]


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imported_at_the_top(source: bytes) -> Iterator[str]:
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            if node.module.partition(".")[0] in OWN:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@cache
def _is_submodule(name: str) -> bool:
    """Whether `from a import b` names a module, as `from urllib import parse` does."""
    if name.startswith("pyodide."):
        return name in PYODIDE_SUBMODULES
    path = Path(sysconfig.get_path("stdlib"), *name.split("."))
    return path.stem.islower() and (path.is_dir() or path.with_suffix(".py").exists())
