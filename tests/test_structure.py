"""The shape of the source: its folders, its names, and what is loaded late."""

import ast
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from ludo.tools.site.compiler import game_sources
from ludo.tools.site.splitting import archive_names

ROOT = Path(__file__).parents[1]
MOST_FILES = 20
ON_DEMAND = {
    "ludo.ai.kernel",
    "ludo.ai.master",
    "ludo.ai.network",
    "ludo.ai.networks",
    "ludo.app.core.sharing",
    "ludo.app.host.orders",
    "ludo.app.matches.cast_lines",
    "ludo.app.setup.house_rules",
    "ludo.app.setup.players",
    "ludo.app.setup.shared_links",
    "ludo.app.storage.account",
    "ludo.app.storage.family",
    "ludo.app.storage.progress",
    "web.board.marks",
    "web.host.frame",
    "web.sound.sampler",
}
"""What the page imports only when a player first needs it, beside the archives' folders."""


def sources(*folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        if "stand_ins" not in path.parts:
            yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_bytes())


def test_no_folder_of_the_page_has_too_many_files():
    paths = (
        path
        for folder in ("ludo/app", "ludo/online", "web")
        for path in (ROOT / folder).rglob("*.*")
    )
    sizes = Counter(path.parent for path in paths if path.parent.name != "__pycache__")
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for name, tree in sources("ludo", "web"):
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(name)
    assert {kind: files for kind, files in homes.items() if len(files) > 1} == {}


def imported_by(node):
    if isinstance(node, ast.Import):
        return {each.name for each in node.names}
    if not isinstance(node, ast.ImportFrom):
        return set()
    folder = ROOT / node.module.replace(".", "/")
    return {
        f"{node.module}.{each.name}" if (folder / f"{each.name}.py").exists() else node.module
        for each in node.names
    }


def test_a_function_imports_only_what_is_loaded_on_demand():
    late = {
        module
        for _, tree in sources("ludo/app", "web")
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        for module in imported_by(node)
    }
    archives = archive_names(game_sources(ROOT))
    assert {module for module in late if not archives & {*module.split(".")[:-1]}} == ON_DEMAND


def test_starting_the_page_imports_none_of_that():
    program = """
import sys
from unittest.mock import MagicMock
sys.modules |= dict.fromkeys(["js", "pyodide", "pyodide.ffi"], MagicMock())
import web.main, web.setup.setup
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "web.coach.doors" in loaded
    assert ON_DEMAND & {*loaded} == set()
