"""Runs inside Pyodide under Node, and writes bytecode without docstrings to /step/out."""

import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER

IN, OUT = "/step/in", "/step/out"
UNCHECKED_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)

# PyScript's package only imports in a browser, so what it needs is named here.
FOR_PYSCRIPT = ["base64", "html", "pathlib"]
# Imported on first use by the interpreter or the library, where no tracing would see it.
IMPORTED_LATE = [
    "_ast_unparse",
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
        _write_bytecode(path, source)


def compile_library() -> None:
    import json
    import zipfile

    with open(f"{IN}/imports.json", "rb") as file:
        for name in [*json.load(file), *FOR_PYSCRIPT, *IMPORTED_LATE]:
            import_module(name)
    library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    prefix = f"{library.filename}/"
    for module in list(sys.modules.values()):
        origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
        if origin.startswith(prefix):
            path = origin.removeprefix(prefix)
            _write_bytecode(path, library.read(path))
    for path, source in _sources(f"{IN}/pyscript").items():
        _write_bytecode(f"pyscript/{path}", source)


def _sources(root: str) -> dict[str, bytes]:
    sources = {}
    for folder, _, names in os.walk(root):
        for name in names:
            if name.endswith(".py"):
                with open(f"{folder}/{name}", "rb") as file:
                    sources[os.path.relpath(file.name, root)] = file.read()
    return sources


def _write_bytecode(path: str, source: bytes) -> None:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    os.makedirs(os.path.dirname(f"{OUT}/{path}"), exist_ok=True)
    with open(f"{OUT}/{path}c", "wb") as file:
        file.write(UNCHECKED_HEADER + marshal.dumps(code))
