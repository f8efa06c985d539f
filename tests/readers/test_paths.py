import io
import json
import os
import sys

import pytest

from compend.errors import InputError
from compend.readers.paths import read_documents, read_each


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(*names, content="Mars is red."):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content, encoding="utf-8")

    return write


def ids(*paths, warn=pytest.fail):
    return [each.id.replace(os.sep, "/") for each in read_documents(paths, warn=warn).documents]


def test_a_folder_is_read_in_natural_order_past_its_litter(write):
    write("in/10.txt", "in/2.txt", "in/B/c.md", "in/a", "in/page.html", "in/page_files/ad.html")
    write("in/.git/HEAD", "in/.~lock.a.odt#", "in/~$a.docx", "in/Thumbs.db", "in/__MACOSX/a")
    assert ids("in") == ["in/2.txt", "in/10.txt", "in/a", "in/B/c.md", "in/page.html"]


def test_unreadable_files_are_warnings_among_many_and_errors_alone(write, warned):
    write("in/a.txt", "in/b.pdf", "in/logo.png", "in/run.py")
    assert len(ids("in", warn=warned.append)) == 1
    assert ["logo.png" in warned[0], "run.py" in warned[0], "b.pdf" in warned[1]] == [True] * 3
    with pytest.raises(InputError, match=r"b\.pdf: is damaged"):
        ids("in/b.pdf")
    assert ids("in/run.py") == ["in/run.py"]


def test_a_mistyped_path_or_an_empty_folder_is_an_error(write):
    write("a.txt", "empty/.hidden")
    with pytest.raises(InputError, match=r"b\.txt: no such file"):
        ids("a.txt", "b.txt")
    with pytest.raises(InputError, match="empty: has no documents"):
        ids("empty")


@pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes and any bytes in a name")
def test_links_pipes_and_names_that_are_not_utf8(write, warned):
    write("in/a.txt", os.fsdecode(b"in/caf\xe9.txt"))
    os.symlink(".", "in/loop")
    os.symlink("a.txt", "in/again.txt")
    os.symlink("nowhere", "in/broken.txt")
    os.mkfifo("in/pipe")
    assert ids("in", "in/a.txt", warn=warned.append) == ["in/a.txt", "in/caf\\xe9.txt"]
    assert warned == ["skipped in/broken.txt: no such file or folder; check the path"]


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("Łeba at night.".encode())))
    (document,) = read_documents(["-"], warn=pytest.fail).documents
    assert (document.id, document.text) == ("-", "Łeba at night.")
    with pytest.raises(InputError, match="standard input: is empty"):
        ids("-")


def test_cluster_files(write):
    line = json.dumps({"documents": ["Mars ist rot."], "query": "Farbe?", "language": "de"}) + "\n"
    write("a.jsonl", "b.jsonl", content=line)
    write("both.jsonl", content=line * 2)
    cluster = read_documents(["a.jsonl"], warn=pytest.fail)
    assert (cluster.query, cluster.language) == ("Farbe?", "de")
    assert ids("a.jsonl", "b.jsonl") == ["a.jsonl#0", "b.jsonl#0"]
    with pytest.raises(InputError, match=r"several clusters.*compend batch"):
        ids("both.jsonl")


def test_each_file_is_a_cluster_of_its_own(write, fixtures):
    write("a.txt")
    table = str(fixtures / "reviews.csv")
    clusters = read_each(["a.txt", table], warn=pytest.fail)
    assert [(each.id, len(each.documents)) for each in clusters] == [("a.txt", 1), (table, 4)]
