import gzip
import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from ludo.tools import cli
from ludo.tools.site import CHECKOUT, command
from ludo.tools.site.archive import read_files, unzip, write_files

NOTICES = ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "@pyscript/core", "Emscripten")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build") / "new folder"
    assert cli.main(["build", "--out", str(folder), "--relay", "none"]) == 0
    return folder


def test_the_zip_is_the_site_with_the_page_at_its_root(out):
    zipped = unzip((out / "ludo-site.zip").read_bytes())
    assert "index.html" in zipped
    assert zipped == read_files(out / "site", "**/*")


def test_the_zip_has_nothing_that_portals_refuse(out):
    with zipfile.ZipFile(out / "ludo-site.zip") as archive:
        for entry in archive.infolist():
            assert not entry.filename.endswith((".zip", ".gz"))
            assert not any(part.startswith((".", "_")) for part in entry.filename.split("/"))
            assert entry.external_attr >> 16 & 0o444 == 0o444


def test_every_file_has_an_ending_that_hosts_know(out):
    endings = {path.suffix for path in (out / "site").rglob("*") if path.is_file()}
    assert endings == {".bin", ".css", ".html", ".js", ".json", ".png", ".svg", ".txt"}


def test_a_clone_in_an_oddly_named_folder_builds_the_same_site(out, tmp_path):
    clone = tmp_path / "ludo (1) [é लूडो] #2 50%20 & it's"
    for folder in ("ludo", "web", "node_modules"):
        leave_out = shutil.ignore_patterns("__pycache__", "@mdn")
        shutil.copytree(CHECKOUT / folder, clone / folder, symlinks=True, ignore=leave_out)
    write_files(clone, read_files(CHECKOUT, "*.html", "*.json", "*.toml", "LICENSE"))
    # Cutting the runtime takes most of a build. test_cut.py starts that step in such a folder.
    write_files(clone, read_files(CHECKOUT, ".cache/site/cut-*.zip"))
    subprocess.run(
        [sys.executable, "-m", "ludo", "build", "--out", "a (2)", "--relay=none"],
        cwd=clone,
        check=True,
    )
    assert list(clone.glob(".cache/site/game-*.zip"))
    assert (clone / "a (2)/ludo-site.zip").read_bytes() == (out / "ludo-site.zip").read_bytes()


def test_the_single_file_fits_its_budget(out):
    assert (out / "ludo.html").stat().st_size <= 9_000_000


def test_each_form_carries_the_licences(out):
    for name in ("site/licences.txt", "ludo.html"):
        text = (out / name).read_text(encoding="utf-8")
        assert [notice for notice in NOTICES if notice not in text] == []


def test_the_manifest_has_icons_of_the_sizes_that_it_states(out):
    manifest = json.loads((out / "site/manifest.json").read_text())
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        png = (out / "site" / icon["src"]).read_bytes()
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_the_page_gets_bytecode_and_none_of_the_tools(out):
    (archive,) = out.glob("site/assets/*/game.zip.bin")
    names = unzip(gzip.decompress(archive.read_bytes()))
    assert {"web/main.pyc", "ludo/engine/moves.pyc"} <= names.keys()
    assert [name for name in names if "tools/" in name or not name.endswith(".pyc")] == [
        "web/archives.json",
        "web/kernel.wasm",
    ]


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Runs `ludo build` for a tiny site with one asset."""
    monkeypatch.setattr(command, "single_file", lambda site: b"")
    monkeypatch.setattr(command, "with_pages", lambda site, *_: site)

    def run(asset):
        site = {
            "index.html": b"<!--[body]--><!--[/body]--><!--[build]-->{}<!--[/build]-->",
            asset: b"",
        }
        site["sw.js"] = f"const BUILD={json.dumps({'files': dict.fromkeys(site, '')})};\n".encode()
        monkeypatch.setattr(command, "load_site", lambda: site)
        return cli.main(["build", "--out", str(tmp_path), "--relay", "none"])

    return run


def test_building_again_drops_old_assets_and_keeps_the_owners_files(build, tmp_path):
    assert build("assets/00000000000a/a.js") == 0
    (tmp_path / "site/CNAME").write_text("mine")
    assert build("assets/00000000000b/a.js") == 0
    assert set(read_files(tmp_path / "site", "**/*")) == {
        "CNAME",
        "assets/00000000000b/a.js",
        "index.html",
        "sw.js",
    }


def test_a_file_that_only_the_earlier_build_had_goes_and_a_new_one_never_overwrites(
    build, tmp_path, capsys
):
    assert build("manifest.webmanifest") == 0
    (tmp_path / "site/manifest.json").write_text("mine")
    assert build("manifest.json") == 2
    assert "manifest.json is not from a Ludo build" in capsys.readouterr().err
    (tmp_path / "site/manifest.json").unlink()
    assert build("manifest.json") == 0
    assert set(read_files(tmp_path / "site", "*")) == {"index.html", "manifest.json", "sw.js"}


def test_someone_elses_site_is_not_overwritten(build, tmp_path, capsys):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("mine")
    assert build("assets/00000000000a/a.js") == 2
    assert "index.html is not from a Ludo build" in capsys.readouterr().err
    assert read_files(tmp_path, "**/*") == {"site/index.html": b"mine"}
