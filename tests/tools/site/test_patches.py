"""An upgrade of Pyodide or PyScript that outdates a patch stops the build."""

import json
import re
import zipfile

import pytest

from ludo.tools.site import CHECKOUT, patches
from ludo.tools.site.archive import make_zip, read_files, unzip
from ludo.tools.site.compiler import compile_site
from ludo.tools.site.toolchain import Toolchain


class Upgraded(Toolchain):
    """The pinned packages with one file changed, or removed if `change` returns None."""

    def __init__(self, file, change):
        super().__init__(CHECKOUT)
        self.file, self.change = file, change

    def package_file(self, path):
        content = super().package_file(path)
        if path == patches.LIBRARY and self.file.endswith(".py") and self.file[0] != "@":
            library = unzip(content)
            library[self.file] = self.change(library.get(self.file))
            kept = {name: code for name, code in library.items() if code is not None}
            return make_zip(kept, zipfile.ZIP_STORED)
        if path == self.file and (content := self.change(content)) is None:
            raise FileNotFoundError(path)
        return content


@pytest.mark.parametrize(
    "patch", [*patches.SCRIPTS, *patches.STAND_INS.values()], ids=lambda patch: patch.file
)
def test_a_changed_or_missing_file_stops_the_build(patch):
    quote = patch.quotes[-1]
    with pytest.raises(ValueError, match=re.escape(f"{patch.file} lacks {quote!r}")):
        compile_site(CHECKOUT, Upgraded(patch.file, lambda code: code.replace(quote.encode(), b"")))
    with pytest.raises(ValueError, match=re.escape(patch.file) + " (is gone|no longer replaces)"):
        compile_site(CHECKOUT, Upgraded(patch.file, lambda _: None))


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [("socket.py", None, "no longer replaces"), ("sitecustomize.py", b"", "would hide")],
)
def test_a_stand_in_must_replace_a_module_or_hide_none(file, content, cause):
    with pytest.raises(ValueError, match=f"{file} {cause}"):
        compile_site(CHECKOUT, Upgraded(file, lambda _: content))


def test_a_new_stand_in_must_say_what_it_counts_on():
    stand_ins = dict.fromkeys([*patches.STAND_INS, "ssl.py"], b"")
    with pytest.raises(ValueError, match=r"ssl\.py must be both"):
        patches.check(Toolchain(CHECKOUT).package_file, stand_ins)


def test_a_replacement_for_a_module_that_is_no_longer_imported_stops_the_build():
    replacements = patches.replacements() | {"polyscript/package.json": "{}"}
    inputs = read_files(CHECKOUT / "web/boot/runtime", "*.js")
    inputs["replacements.json"] = json.dumps(replacements).encode()
    with pytest.raises(OSError, match=r"nothing imports polyscript/package\.json"):
        Toolchain(CHECKOUT).run("runtime", inputs)
