import gzip
import io
import zipfile

import pytest

from compend.errors import InputError, UsageError
from compend.readers.clusters import read_clusters
from compend.readers.paths import read_documents

PADDING = b" " * 1_500_000


@pytest.mark.parametrize(
    ("variable", "name", "content"),
    [
        ("COMPEND_MAX_FILE_MB", "a.txt", b"Mars." + PADDING),
        ("COMPEND_MAX_UNPACKED_MB", "a.txt.gz", gzip.compress(b"Mars." + PADDING)),
        ("COMPEND_MAX_MARKUP_MB", "a.html", b"Mars." + PADDING),
        ("COMPEND_MAX_NESTING", "a.html", b"<div>" * 300 + b"Mars."),
        ("COMPEND_MAX_NESTING", "a.md", b">" * 20 + b"Mars."),
        ("COMPEND_MAX_NESTING", "a/b/c/a.txt", b"Mars."),
    ],
    ids=["file", "unpacked", "markup", "elements", "quotes", "folders"],
)
def test_a_limit_names_the_variable_that_raises_it(tmp_path, monkeypatch, variable, name, content):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(content)
    monkeypatch.setenv(variable, "1")
    with pytest.raises(InputError, match=f"set {variable} higher"):
        read_documents([tmp_path], warn=pytest.fail)
    monkeypatch.setenv(variable, "400")
    assert read_documents([tmp_path], warn=pytest.fail).documents[0].text.strip() == "Mars."


@pytest.mark.parametrize(
    ("variable", "name", "part"),
    [
        ("COMPEND_MAX_UNPACKED_MB", "calc.xlsx", "xl/sharedStrings.xml"),
        ("COMPEND_MAX_MARKUP_MB", "writer.docx", "word/document.xml"),
    ],
)
def test_office_files(fixtures, read, monkeypatch, variable, name, part):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(fixtures / name) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for each in old.namelist():
            new.writestr(each, old.read(each) + PADDING * (each == part))
    assert read(name, file.getvalue())
    monkeypatch.setenv(variable, "1")
    with pytest.raises(InputError, match=variable):
        read(name, file.getvalue())


def test_a_cluster_file_is_bounded_by_the_line(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPEND_MAX_FILE_MB", "1")
    line = b'{"documents": ["Mars."]%s}\n'
    (tmp_path / "a").write_bytes(line % PADDING[:600_000] * 2 + line % PADDING)
    with pytest.raises(InputError, match="line 3: is larger than 1 MB"):
        list(read_clusters(tmp_path / "a"))


def test_a_setting_that_is_no_number(read, monkeypatch):
    monkeypatch.setenv("COMPEND_MAX_FILE_MB", "2GB")
    with pytest.raises(UsageError, match="whole number"):
        read("a.txt", "Mars.")
