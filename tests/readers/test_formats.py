import gzip
import lzma
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compend.errors import InputError
from compend.readers.formats import read_bytes
from compend.text.sentences import split_sentences

REPORTS = [
    *("writer.pdf", "writer-columns.pdf", "chromium.pdf", "chromium-columns.pdf"),
    *("writer.docx", "writer.html", "writer-cp1252.txt", "writer-utf16.txt"),
]


def sentences(path, name=None):
    (document,) = read_bytes(name or path.name, path.read_bytes(), warn=pytest.fail)
    spans = split_sentences(document.text, "en")
    return [" ".join(document.text[start:end].split()) for start, end in spans]


@pytest.mark.parametrize("name", REPORTS)
def test_a_saved_report_gives_the_sentences_of_the_plain_file(fixtures, name):
    expected = sentences(fixtures / "report.txt")
    assert len(expected) == 25
    assert sentences(fixtures / name) == expected


@pytest.mark.parametrize("name", ["writer.pdf", "writer.docx", "writer.html"])
def test_content_tells_the_format_of_standard_input(fixtures, name):
    assert sentences(fixtures / name, "-") == sentences(fixtures / "report.txt")


@pytest.mark.parametrize("name", ["writer.pdf", "chromium.pdf", "writer.docx", "writer.html"])
def test_title(fixtures, read, name):
    assert read(name, (fixtures / name).read_bytes())[0].title == "Annual report"


def test_threads_read_at_once(fixtures):
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(sentences, [fixtures / name for name in REPORTS * 2]))
    assert results == [sentences(fixtures / "report.txt")] * len(results)


@pytest.mark.parametrize(("ending", "pack"), [("GZ", gzip.compress), ("xz", lzma.compress)])
def test_a_packed_file_has_the_format_of_its_inner_name(blocks, read, ending, pack):
    packed = pack(b"# Mars\n\nIt is *red*.")
    assert blocks(f"a.MD.{ending}", packed) == ["Mars", "It is red."]
    with pytest.raises(InputError, match="damaged"):
        read(f"a.md.{ending}", packed[:-9])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "is empty"),
        ("a.txt", b"\xef\xbb\xbf \r\n", "has no text"),
        ("a.txt", bytes(range(256)), "is binary"),
        ("a.html", b"<script>go()</script>", "has no text"),
        ("a.rtf", b"{\\rtf1 Mars}", "older Office format"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "older Office format"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "is locked"),
        ("a.docx", b"Mars is red.", "is damaged"),
        ("a.odt", b"PK\x03\x04mimetype", "is a zip archive"),
        ("a.pdf", b"%PDF-1.7 and no more", "is damaged"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(read, name, content, cause):
    with pytest.raises(InputError, match=rf"^{name}: .*{cause}"):
        read(name, content)


@pytest.mark.parametrize("name", ["chromium.pdf", "writer.docx", "calc.xlsx", "reviews.csv"])
@settings(max_examples=8)
@given(at=st.integers(0, 50_000), patch=st.binary(max_size=20), cut=st.booleans())
def test_damage_gives_text_or_a_refusal(fixtures, name, at, patch, cut):
    data = (fixtures / name).read_bytes()
    at %= len(data)
    data = data[:at] + patch + (b"" if cut else data[at + len(patch) :])
    try:
        assert read_bytes(name, data, warn=[].append)
    except InputError as error:
        assert str(error).startswith(name)


def test_plain_text_loads_no_other_format(fixtures):
    script = (
        "import sys; from compend.readers.paths import read_documents;"
        "read_documents(sys.argv[1:], warn=print); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, fixtures / "report.txt"]
    modules = set(subprocess.check_output(command, text=True).split())
    assert "compend.readers.plain" in modules
    assert not modules & {"lxml", "pypdfium2", "openpyxl", "mammoth", "markdown_it", "trafilatura"}
