"""The licence texts that are kept here, because Pyodide's package has none."""

import re

import pytest

from _engine.build.notices import NPM, notices

# Each library, a string that it leaves in the wasm, and a holder of its copyright.
LIBRARIES = [
    ("Emscripten", b"emscripten_", "Emscripten authors"),
    ("musl", b"Illegal byte sequence", "Rich Felker"),
    ("bzip2", b"BZ2_", "Julian R Seward"),
    ("expat", b"expat_", "Thai Open Source Software Center"),
    ("libffi", b"ffi_call", "Anthony Green"),
    ("mpdecimal", b"libmpdec", "Stefan Krah"),
    ("zlib", b"deflate", "Mark Adler"),
    ("zstd", b"ZSTD_", "Meta Platforms"),
    ("HACL*", b"Hacl_", "INRIA"),
    ("mimalloc", b"mimalloc: ", "Daan Leijen"),
]


@pytest.fixture(scope="module")
def inside():
    return next(notice for notice in notices() if notice.name == "Libraries inside Pyodide")


def test_the_libraries_in_the_wasm_have_their_notices(inside):
    wasm = (NPM / "pyodide/pyodide.asm.wasm").read_bytes()
    _, *parts = re.split(r"^#{8} (.*)", inside.text, flags=re.MULTILINE)
    texts = dict(zip(parts[::2], parts[1::2], strict=True))
    assert [name for name, trace, _ in LIBRARIES if trace not in wasm] == []
    assert [name for name, _, holder in LIBRARIES if holder not in texts[name]] == []


def test_the_notices_are_for_this_series_of_pyodide(inside):
    listed = inside.text.splitlines()[0].split()[-1]
    advice = "see what this Pyodide links (its Makefile.envs), and update build/licences/"
    assert listed == inside.version.split(".")[0], advice


def test_katex_s_fonts_have_their_own_licence():
    (fonts,) = (notice for notice in notices() if notice.name == "KaTeX fonts")
    for words in "Design Science", "Reserved Font Name KaTeX_Main", "PERMISSION & CONDITIONS":
        assert words in fonts.text
    assert "Fraunces" not in fonts.text
