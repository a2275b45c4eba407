"""Finds what the game imports, so that the rest of the standard library can be left out."""

import ast
import sysconfig
from pathlib import Path

from ludo.tools.site.archive import Files

OWN_OR_BROWSER = {"ludo", "web", "js", "pyodide_js", "pyscript"}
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
    return sorted(name for name in modules if name.partition(".")[0] not in OWN_OR_BROWSER)


def _is_submodule(name: str) -> bool:
    """Whether `from a import b` names a module, as `from urllib import parse` does."""
    if name.startswith("pyodide."):
        return name in PYODIDE_SUBMODULES
    path = Path(sysconfig.get_path("stdlib"), *name.split("."))
    return path.stem.islower() and (path.is_dir() or path.with_suffix(".py").exists())
