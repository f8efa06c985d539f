import gzip
import json

import pytest

from compend.errors import InputError
from compend.readers.clusters import cluster_lines, parse_cluster, read_clusters, read_json_lines
from compend.types import Cluster, Document

LINE = '{"id": 7, "documents": [{"id": "a", "text": "The café’s dome."}], "references": ["Dome."]}'
CLUSTER = Cluster("7", (Document("a", "The café’s dome."),), ("Dome.",))


def parse(*documents):
    return parse_cluster(json.dumps({"documents": documents}).encode(), "f, line 3").documents


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_however_it_was_saved(tmp_path, pack, line_end, encoding):
    path = tmp_path / "clusters"
    path.write_bytes(pack(line_end.join([LINE, " ", LINE]).encode(encoding)))
    assert list(read_clusters(path)) == [CLUSTER, CLUSTER]
    assert [number for number, _ in cluster_lines(path)] == [1, 3]
    assert list(read_json_lines(path)) == [(1, json.loads(LINE)), (3, json.loads(LINE))]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (LINE[:-5], "not valid JSON"),
        ("[", "not a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"documents": []}', 'no list of "documents"'),
        ('{"documents": ["a", {"text": null}]}', 'document 2: has no "text"'),
        ('{"documents": ["a"], "references": [1]}', '"references" must be'),
        ('{"documents": ["a"], "query": {}}', '"query" must be'),
        ('{"documents": [{"text": "a", "date": "01/02/2026"}]}', "date .* is unclear"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_after_the_good_ones_are_given(tmp_path, line, cause):
    path = tmp_path / "a.jsonl"
    path.write_text(f"{LINE}\n{line}", encoding="utf-8")
    clusters = read_clusters(path)
    assert next(clusters) == CLUSTER
    with pytest.raises(InputError, match=rf"a\.jsonl, line 2.*{cause}"):
        next(clusters)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\n", "is empty"), (gzip.compress(LINE.encode(), mtime=0)[:-20], "cut short")],
)
def test_a_bad_file(tmp_path, content, cause):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        list(read_clusters(tmp_path / "a"))


def test_ids_are_unique():
    documents = parse("x", *({"id": name, "text": "x"} for name in ("a", "a", "a~2", "a")))
    assert [document.id for document in documents] == ["0", "a", "a~3", "a~2", "a~4"]


def test_offsets_count_in_the_json_string():
    assert parse("\x1b[2JMars\r\nrose\ud800.")[0].text == "    Mars\r\nrose ."


@pytest.mark.parametrize(
    "date", ["2026-01-31", "31/01/2026", "1/31/2026", "31.01.2026", "Sat, 31 Jan 2026 10:00 GMT"]
)
def test_dates_become_iso(date):
    assert parse({"text": "x", "date": date})[0].date == "2026-01-31"
