"""The benchmarks' own parts. Their timings are never tested."""

import importlib
from pathlib import Path
from statistics import mean

import pytest

from compend.readers.clusters import read_json_lines
from compend.text.sentences import split_sentences


@pytest.fixture
def benchmark_module(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module


def test_a_workload_has_its_number_of_sentences(benchmark_module, shared, tmp_path):
    trial = benchmark_module("speed_trial")
    trial.write_workloads(shared / "data", tmp_path, [100, 300], 2)
    for size in (100, 300):
        (texts,) = trial.read_workload(tmp_path / str(size))
        assert sum(len(split_sentences(text, "en")) for text in texts) == size
    assert [len(texts) for texts in trial.read_workload(tmp_path / "duc")] == [10, 10]


def test_copies_of_the_text_differ(benchmark_module):
    respelled = benchmark_module("speed_trial")._respelled
    copies = [respelled("Snow fell about midnight.", n, frozenset({"about"})) for n in (1, 2)]
    assert copies == ["Snow fell about bmidnight.", "Snow fell about cmidnight."]


def test_the_quality_table_gives_the_published_figures(benchmark_module, shared, tmp_path):
    benchmark = benchmark_module("quality").Benchmark(shared / "data", tmp_path, None)
    systems = benchmark.published()
    assert len(systems) == 13
    table = benchmark.table("duc2004", {"DPP": systems["DPP (published)"]}, "recall", words=100)
    rows = read_json_lines(shared / "data/rouge/duc2004-systems.jsonl.gz")
    by_perl = [row["expected"]["words100"] for _, row in rows if row["system"] == "DPP"]
    means = [mean(each[metric]["recall"] for each in by_perl) for metric in ("rouge-1", "rouge-2")]
    assert f"| DPP | {100 * means[0]:.2f} |  | {100 * means[1]:.2f} |" in table
