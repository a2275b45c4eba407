"""Builds the WebAssembly kernel that runs Master's networks in the page.

`layers.wat` holds the SIMD arithmetic. The inputs and the softmax are translated from the Python
that CPython runs, so they are written once.
"""

from pathlib import Path

from ludo.ai import features, network
from ludo.tools.site.kernel.translator import translated
from ludo.tools.site.toolchain import Toolchain

LAYERS = Path(__file__).with_name("layers.wat")


def build_kernel(tools: Toolchain) -> bytes:
    return assembled(tools, list(map(translated, features.SIMPLE)))


def assembled(tools: Toolchain, functions: list[str]) -> bytes:
    parts = [LAYERS.read_text(encoding="utf-8"), *functions]
    source = "\n".join(["(module", *parts, ")"]).format_map(vars(network))
    return tools.run("kernel", {"kernel.wat": source.encode()})["kernel.wasm"]
