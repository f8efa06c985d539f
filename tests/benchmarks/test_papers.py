"""The papers' benchmarks on one cluster of each set."""

import importlib
from pathlib import Path

import pytest

import compend


@pytest.fixture
def papers(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return lambda name: importlib.import_module(f"papers_{name}")


def test_a_row_is_what_the_library_gives_with_the_papers_options(papers, shared):
    common = papers("shared")
    (cluster,) = common.Data(shared / "data", 1).read("train/duc2003")
    found = common.score([cluster], {"row": common.published("divselect+lcs")}, "f", bytes=665)
    options = {"divselect.position": 0, "divselect.min_words": 0, "lcs.power": 1}
    summary = compend.summarize(
        cluster.documents, method="divselect+lcs", options=options, bytes=665, cut_last=True
    )
    expected = compend.rouge(summary.text, cluster.references, bytes=665)
    assert found["row"][0] == pytest.approx([100 * expected[one]["f"] for one in common.METRICS])


def test_table_1_has_the_papers_42_rows_in_order(papers, shared):
    lines = (shared / "papers/daiya-2018.txt").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if "•" in line]
    printed = [
        ("".join(letter for letter, mark in zip("ABCDEF", row, strict=False) if mark), row[6])
        for row in rows
    ]
    ours = [(letters, f"{figure / 100:.5f}") for letters, figure in papers("daiya").TABLE_1.items()]
    assert len(ours) == 42
    assert ours == printed
