"""Runs inside Pyodide under Node, and writes bytecode without docstrings to /step/out."""

import json
import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from typing import Any
from zipimport import zipimporter

IN, OUT = "/step/in", "/step/out"
UNCHECKED_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)

# PyScript's package only imports in a browser, so what it needs is named here.
FOR_PYSCRIPT = ["base64", "html"]
UNUSED_OF_PYSCRIPT = ["pyscript/fs.py", "pyscript/media.py", "pyscript/web.py"]
# Imported on first use by the interpreter or the library, where no tracing would see it.
IMPORTED_LATE = [
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
]


def compile_game() -> None:
    for path, source in _sources(IN).items():
        _write_bytecode(path, _without_annotations(source))


def _without_annotations(source: bytes) -> Any:
    """Python compiles each set of annotations to a function: over a tenth of the game's bytes.
    Those of a class stay, since named tuples and dataclasses read them."""
    import ast  # Not at the top, where compile_library would count it in.

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    tree.body = [
        ast.copy_location(ast.Assign([node.target], node.value), node)
        if isinstance(node, ast.AnnAssign) and node.value
        else node
        for node in tree.body
    ]
    return tree


def compile_library() -> None:
    """Whatever Pyodide has imported by now, and will have after the game's own imports."""
    with open(f"{IN}/imports.json", "rb") as file:
        for name in [*json.load(file), *FOR_PYSCRIPT, *IMPORTED_LATE]:
            import_module(name)
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.name == name and isinstance(loader := spec.loader, zipimporter):
            path = name.replace(".", "/") + ("/__init__.py" if loader.is_package(name) else ".py")
            _write_bytecode(path, loader.get_data(path))
    from zipfile import ZipFile  # Only now, or it would count among them.

    with ZipFile(f"{IN}/sources.zip") as sources:
        for path in sources.namelist():
            if path.startswith("pyscript/") and path not in UNUSED_OF_PYSCRIPT:
                _write_bytecode(path, sources.read(path))


def _sources(root: str) -> dict[str, bytes]:
    sources = {}
    for folder, _, names in os.walk(root):
        for name in names:
            if name.endswith(".py"):
                with open(f"{folder}/{name}", "rb") as file:
                    sources[os.path.relpath(file.name, root)] = file.read()
    return sources


def _write_bytecode(path: str, source: Any) -> None:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    os.makedirs(os.path.dirname(f"{OUT}/{path}"), exist_ok=True)
    with open(f"{OUT}/{path}c", "wb") as file:
        file.write(UNCHECKED_HEADER + marshal.dumps(code))
