"""Every place where the build changes Pyodide or PyScript, or leans on their insides.

Each names a file and quotes what the change counts on. After an upgrade, a quote that is no longer
there stops the build, where the change would otherwise do nothing or the wrong thing in silence.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from ludo.tools.site.archive import Files, unzip

LIBRARY: Final = "pyodide/python_stdlib.zip"
_NOTHING: Final = "export default {};"


class Patch(NamedTuple):
    file: str
    """Under node_modules, or for a stand-in, in the standard library."""
    quotes: tuple[str, ...]
    replacement: str = ""
    """The module that the bundle gets instead, if any."""


SCRIPTS: Final = (
    # The editor, terminal and error banner: six more requests.
    Patch("@pyscript/core/src/plugins.js", ("export default {",), _NOTHING),
    Patch("@pyscript/core/src/plugins/codemirror.js", ("export default {",), _NOTHING),
    Patch("@pyscript/core/src/plugins/donkey.js", ("export default async",), _NOTHING),
    # The `pyscript` package as source, compiled at every start. The library has it as bytecode.
    Patch(
        "@pyscript/core/src/stdlib.js",
        ('"import pyscript as _pyscript"', "export const stdlib", "export const optional"),
        'export const stdlib = "import pyscript", optional = "";',
    ),
    # Workers, the TOML and zip readers, and the graph of packages.
    Patch("polyscript/esm/worker/xworker.js", ("new Blob(",), _NOTHING),
    Patch("polyscript/esm/3rd-party/toml.js", ("export { parse }",), _NOTHING),
    Patch("polyscript/esm/3rd-party/zip.js", (" as ZipReader",), _NOTHING),
    Patch("polyscript/esm/interpreter/pyodide_graph.js", ("export default new Proxy(",), _NOTHING),
    # Its package cache opens IndexedDB, which stops the boot wherever storage is denied.
    Patch(
        "@webreflection/idb-map/index.js",
        ("export default class IDBMap", "indexedDB.open(", "async entries()", "close()"),
        'export { default } from "memory-map";',
    ),
    # runtime.js imports PyScript's source, and sets its hooks and Pyodide's options.
    Patch("@pyscript/core/src/core.js", ('main("onReady")', "await callback(wrap, element)")),
    Patch(
        "@pyscript/core/src/hooks.js",
        ("onBeforeRunAsync: new SetFunction([", "code(hooks, branch, `codeAfterRun`)"),
    ),
    Patch("polyscript/esm/interpreter/_python.js", ("io.get(interpreter).stderr(error)",)),
    Patch("polyscript/esm/interpreter/pyodide.js", ("async engine({ loadPyodide",)),
    Patch("pyodide/pyodide.mjs", (".lockFileContents", ".createPyodideModule", ".stdin")),
    # fetch.js takes the place of these calls, and knows each file by its name.
    Patch("@webreflection/fetch/esm/index.js", (" fetch(input",)),
    Patch(
        "pyodide/pyodide.mjs",
        (":fetch(", " WebAssembly.instantiateStreaming(", "pyodide.asm.wasm", "python_stdlib.zip"),
    ),
    # What the runtime takes from the stand-in for the package loader.
    Patch(
        "pyodide/pyodide.asm.mjs",
        (
            "package_loader.SITE_PACKAGES.__str__()",
            "package_loader.DSO_DIR.__str__()",
            "package_loader.init_loaded_packages()",
        ),
    ),
    # runtime.js makes and restores snapshots through options that are not yet public.
    Patch("pyodide/pyodide.mjs", ("._loadSnapshot",)),
    Patch("pyodide/pyodide.asm.mjs", ("if(!API.config._makeSnapshot)", "makeMemorySnapshot(")),
    # blocks.js reads the length of a snapshot's header, after which the memory is copied as it is.
    Patch("pyodide/pyodide.asm.mjs", ("let r=e[1],", "t=t.subarray(r);", "Module.HEAP8.set(t),")),
    # glue.mjs takes these statements apart, or drops them.
    Patch(
        "pyodide/pyodide.asm.mjs",
        ("function assignWasmExports(", "var wasmImports={", "registerPostMainLoop(()=>SDL."),
    ),
    # precompile.py adds these modules of the library, and leaves out those of PyScript.
    Patch("@pyscript/core/src/stdlib/pyscript/display.py", ("import base64", "import html")),
    Patch("@pyscript/core/src/stdlib/pyscript/fs.py", ("async def mount(",)),
    Patch("@pyscript/core/src/stdlib/pyscript/media.py", ("class Device",)),
    Patch("@pyscript/core/src/stdlib/pyscript/web.py", ("class Element",)),
)

# For each file of web/boot/stand_ins.
STAND_INS: Final = {
    "_colorize.py": Patch(
        "traceback.py",
        ("_colorize.can_colorize(file=", "_colorize.get_theme(force_no_color=True).traceback"),
    ),
    "asyncio/__init__.py": Patch(
        "pyodide/webloop.py", ("class WebLoopPolicy(asyncio.DefaultEventLoopPolicy)",)
    ),
    "html/entities.py": Patch("html/__init__.py", ("from html.entities import html5",)),
    "pyodide/_package_loader.py": Patch(
        "pyodide/_package_loader.py", ("SITE_PACKAGES =", "DSO_DIR =", "def init_loaded_packages()")
    ),
    "sitecustomize.py": Patch(
        "zipimport.py",
        ("def get_filename(self, fullname):", "def is_package(self, fullname):", "self.prefix ="),
    ),
    "socket.py": Patch("asyncio/events.py", ("=socket.AF_UNSPEC", "=socket.AI_PASSIVE")),
    "subprocess.py": Patch("asyncio/events.py", ("=subprocess.PIPE",)),
}
# Every other stand-in takes the place of a stock module.
_ADDED: Final = "sitecustomize.py"


def replacements() -> dict[str, str]:
    return {patch.file: patch.replacement for patch in SCRIPTS if patch.replacement}


def check(package_file: Callable[[str], bytes], stand_ins: Files) -> None:
    """Raises ValueError for the first patch that no longer fits the installed packages."""
    scripts: Files = {}
    for patch in SCRIPTS:
        with suppress(FileNotFoundError):
            scripts[patch.file] = package_file(patch.file)
        _check_quotes(patch, scripts)
    library = unzip(package_file(LIBRARY))
    if unpaired := stand_ins.keys() ^ STAND_INS.keys():
        raise ValueError(f"{min(unpaired)} must be both in web/boot/stand_ins and in patches.py")
    for name, patch in STAND_INS.items():
        if name == _ADDED and name in library:
            raise ValueError(f"the stand-in {name} would hide one of Pyodide's own")
        if name != _ADDED and name not in library:
            raise ValueError(f"the stand-in {name} no longer replaces anything")
        _check_quotes(patch, library)


def _check_quotes(patch: Patch, files: Mapping[str, bytes]) -> None:
    if patch.file not in files:
        raise ValueError(f"a patch no longer matches: {patch.file} is gone")
    for quote in patch.quotes:
        if quote.encode() not in files[patch.file]:
            raise ValueError(f"a patch no longer matches: {patch.file} lacks {quote!r}")
