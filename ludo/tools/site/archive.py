"""Sets of files: reading, writing, hashing and packing them, the same bytes every time."""

import gzip
import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]

BOT_CODE = "bot.zip"
"""The bytecode that `ludo --bot` adds to its page. No page lists it, and no build holds it."""


def read_files(folder: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def make_zip(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16  # Readable by a web server once unpacked.
            archive.writestr(entry, content, compression)
    return buffer.getvalue()


def unzip(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def make_gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=8, mtime=0)
