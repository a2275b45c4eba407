"""Imports run one way: web, app, ai, engine."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BROWSER = ("js", "pyscript", "pyodide", "web")
FORBIDDEN = {
    "ludo/engine": (*BROWSER, "ludo.ai", "ludo.app", "ludo.tools", "numpy"),
    "ludo/ai": (*BROWSER, "ludo.app", "ludo.tools", "numpy"),
    "ludo/app": (*BROWSER, "ludo.tools", "numpy"),
    "ludo/tools": BROWSER,
    "web": ("ludo.tools", "numpy"),
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level < 2, f"{path} hides a direction behind a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_a_layer_imports_nothing_from_above(layer):
    imports = [(path, name) for path in (ROOT / layer).rglob("*.py") for name in imported_by(path)]
    prefixes = tuple(f"{name}." for name in FORBIDDEN[layer])
    assert imports
    assert [(path, name) for path, name in imports if f"{name}.".startswith(prefixes)] == []


def test_no_level_can_reach_a_dice_stream():
    names = {name for path in (ROOT / "ludo/ai").rglob("*.py") for name in imported_by(path)}
    assert [name for name in names if name.startswith("ludo.engine.sources")] == []
