"""Only for the cut runtime: the modules that lie next to a cut, in the code or in memory, work."""

import array
import base64
import gc
import hashlib
import heapq
import hmac
import importlib
import json
import math
import queue
import struct
import sys
import zlib

import pytest

TEXT = "Lûdo लूडो 🎲 ".encode() * 500


def test_every_module_that_is_left_loads_and_can_be_collected():
    for name in sys.builtin_module_names:
        assert importlib.import_module(name).__name__
    gc.collect()


@pytest.mark.parametrize("name", ["_ctypes", "_sqlite3", "_codecs_jp", "_testcapi"])
def test_a_cut_module_is_merely_missing(name):
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module(name)


def test_compression_and_encodings():
    for level in range(10):
        assert zlib.decompress(zlib.compress(TEXT, level)) == TEXT
    packer = zlib.compressobj(9, wbits=-15)
    assert zlib.decompressobj(-15).decompress(packer.compress(TEXT) + packer.flush()) == TEXT
    with pytest.raises(zlib.error, match="header"):
        zlib.decompress(TEXT)
    assert zlib.crc32(b"123456789") == 0xCBF43926
    assert base64.b64decode(base64.b64encode(TEXT)) == TEXT
    assert json.loads(json.dumps([TEXT.decode(), 0.1])) == [TEXT.decode(), 0.1]
    assert "Straße ǆ".upper() == "STRASSE Ǆ" and int("४२") == 42


def test_hashes():
    starts = {"md5": "9001", "sha1": "a999", "sha256": "ba78", "sha512": "ddaf"}
    starts |= {"sha3_256": "3a98", "blake2b": "ba80", "blake2s": "508c"}
    assert {name: hashlib.new(name, b"abc").hexdigest()[:4] for name in starts} == starts
    message = b"what do ya want for nothing?"
    assert hmac.digest(b"Jefe", message, "sha256").hex().startswith("5bdcc146")
    assert hmac.new(b"Jefe", message, "sha256").hexdigest().startswith("5bdcc146")


def test_numbers_and_containers():
    assert struct.unpack("<qde?", struct.pack("<qde?", -1, 0.1, 0.5, True)) == (-1, 0.1, 0.5, True)
    assert array.array("f", [1, 2]).tobytes() == struct.pack("2f", 1, 2)
    assert heapq.nsmallest(2, [3, 1, 2]) == [1, 2]
    assert queue.SimpleQueue().empty()
    for there, back in ((math.exp, math.log), (math.tanh, math.atanh), (math.sin, math.asin)):
        assert math.isclose(back(there(0.3)), 0.3)
    assert math.isclose(math.erf(1) + math.gamma(5) + 2**0.5, 26.25691435532281)
