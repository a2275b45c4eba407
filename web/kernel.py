"""Starts Master's WebAssembly kernel, which the build puts beside this file."""

from functools import cache
from typing import Any, Final

import js
from pyodide.ffi import to_js

from web.browser import plain

_PAGE: Final = 1 << 16


@cache
def _module() -> Any:
    """Chrome before 115 compiles only 4 kB in this way, without a promise. A test holds that."""
    loader: Any = __spec__.loader
    return js.WebAssembly.Module.new(to_js(loader.get_data(f"{__file__.rpartition('.')[0]}.wasm")))


def start_kernel(
    content: bytes, numbers: dict[str, int], position: slice, chances: slice
) -> tuple[Any, Any, Any]:
    memory = js.WebAssembly.Memory.new(plain({"initial": len(content) // _PAGE + 1}))
    whole = js.Uint8Array.new(memory.buffer)
    whole.subarray(0, len(content)).assign(content)
    imports = plain({"at": {"memory": memory, **numbers}})
    return (
        whole.subarray(position.start, position.stop).assign,
        js.WebAssembly.Instance.new(_module(), imports).exports.evaluate,
        whole.subarray(chances.start, chances.stop).to_bytes,
    )
