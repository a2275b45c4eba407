"""licences.txt holds a notice for what is really inside the runtime."""

import gzip
import json
import re
import tomllib

import pytest

from ludo.tools.site import CHECKOUT, load_site
from ludo.tools.site.archive import read_files, unzip
from ludo.tools.site.toolchain import Toolchain

# A name that a library leaves in the runtime, and whose copyright that library is.
TRACES = {
    b"mimalloc: ": "Daan Leijen",
    b"XML_ParserCreate": "Thai Open Source Software Center",
    b"ffi_call": "Red Hat",
    b"deflate_copyright": "Jean-loup Gailly",
    b"BZ2_bzCompress": "Julian R Seward",
    b"ZSTD_compress": "Meta Platforms",
    b"PyInit__zstd": "Ma Lin",
    b"PyInit__decimal": "Stefan Krah",
    b"PyInit__sha2": "HACL* Contributors",
    b"PyInit__random": "Makoto Matsumoto",
    b"PyInit__locale": "Martin von Loewis",
    b"PyInit__tracemalloc": "Don Owens",
    b"PyInit_unicodedata": "Unicode, Inc.",
    b"Secret Labs AB": "Secret Labs AB",
    b"sqlite3_open": "SQLite",
    b"lzma_code": "liblzma",
    b"hiwire_": "hiwire",
    b"LZ4.codec": "Pierre Curto",
    b"parseV8OrIE": "Eric Wendelin",
}


@pytest.fixture(scope="module")
def built():
    site = load_site()
    return lambda ending: next(site[path] for path in site if path.endswith(ending))


def test_the_notices_were_compared_with_this_very_runtime():
    """After an upgrade, read Python's Doc/license.rst and Pyodide's build for new libraries."""
    package = json.loads(Toolchain(CHECKOUT).package_file("pyodide/package.json"))
    assert package["version"] == "314.0.8"


def test_each_library_in_the_runtime_has_its_notice(built):
    """Of the libraries that are cut, some messages and small functions remain."""
    stock = Toolchain(CHECKOUT).package_file
    runtime = stock("pyodide/pyodide.asm.wasm") + stock("pyodide/pyodide.asm.mjs")
    notices = built("licences.txt").decode()
    assert [trace for trace in TRACES if trace not in runtime] == []
    assert [holder for holder in TRACES.values() if holder not in notices] == []


def test_each_shipped_module_under_terms_of_its_own_has_its_notice(built):
    sources = unzip(Toolchain(CHECKOUT).package_file("pyodide/python_stdlib.zip"))
    notices = built("licences.txt").decode()
    wanted = set()
    for name in unzip(gzip.decompress(built("python_stdlib.zip.bin"))):
        header = sources.get(name.removesuffix("c"), b"")[:2000].decode(errors="replace")
        if re.search("Permission (to use|is hereby)|SPDX-License", header):
            wanted.add(re.search(r"Copyright .*\d{4}.*", header)[0])
    assert len(wanted) >= 2  # Those of logging and asyncio.
    assert [line for line in wanted if line not in notices] == []


def test_each_package_inside_the_mqtt_client_has_its_notice(built):
    readable = Toolchain(CHECKOUT).package_file("mqtt/dist/mqtt.js").decode()
    inside = set(re.findall(r"// (?:\S*/)?node_modules/((?:@[^/]+/)?[^/]+)", readable))
    titles = re.findall(r"(?m)^(\S+) .*\(.*\)$", built("licences.txt").decode())
    assert "@jspm/core" in inside and inside <= set(titles)


def test_the_notices_hold_the_source_of_what_replaces_pyodides_own(built):
    changes = read_files(CHECKOUT / "web/boot", "stand_ins/**/*.py", "runtime/fetch.js")
    assert changes and all(code in built("licences.txt") for code in changes.values())


def test_the_wheel_declares_the_licence_of_each_bundled_package(built):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    used = re.findall(r"(?m)^\S+ \d\S* \((.*)\)$", built("licences.txt").decode().lower())
    assert "mpl-2.0" in used and set(used) <= set(project["license"].lower().split(" and "))
