"""What the papers' benchmarks share: many methods scored on one reading of each cluster."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from compend import catalog
from compend.evaluation.data_sets import read_data_set
from compend.evaluation.rouge import Scorer
from compend.evaluation.significance import confidence_intervals, paired_p_values
from compend.job import Job, Method, Selection
from compend.methods.assembly import assemble
from compend.progress import track
from compend.summarizer import Settings, Summarizer
from compend.types import Cluster

DATA = Path(__file__).resolve().parents[2] / "shared/data"
METRICS = ("rouge-1", "rouge-2", "rouge-su4")

AS_PUBLISHED = {
    "min_words": 0,
    "position": 0,
    "power": 1,
    "whiten": False,
    "lemmas": True,
    "cluster.pairs": True,
    "divselect.alpha": 2,
    "tfidf.position": "late",
}
"""The options, by key or by part and key, that undo Compend's departures from the papers."""


@dataclass(frozen=True)
class Data:
    folder: Path
    most: int | None = None

    def read(self, *names: str) -> list[Cluster]:
        sets = (read_data_set(self.folder / f"{name}.jsonl.gz") for name in names)
        return [cluster for clusters in sets for cluster in clusters[: self.most]]


def run(report: Callable[[Data], Sequence[str]], description: str) -> None:
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--clusters", type=int, help="only the first so many of each set")
    options = parser.parse_args()
    print(*report(Data(options.data, options.clusters)), sep="\n\n")


def default(name: str) -> Method:
    return catalog.build(name, {})


def published(name: str) -> Method:
    options = {
        f"{part}.{key}": AS_PUBLISHED.get(f"{part}.{key}", AS_PUBLISHED.get(key, value))
        for part in catalog.parts_of(name)
        for key, value in catalog.defaults(part).items()
    }
    return catalog.build(name, options)


def once(method: Method) -> Method:
    """The method, run once a cluster however many rows ask."""

    def select(job: Job) -> Selection:
        return job.corpus.cached(method, lambda: method(job))

    return select


def score(
    clusters: Sequence[Cluster],
    methods: Mapping[object, Method],
    measure: str,
    metrics: Sequence[str] = METRICS,
    *,
    cut_last: bool = True,
    **limit: int,
) -> dict[object, np.ndarray]:
    """For each method, clusters × metrics of ROUGE × 100 at a limit in `words` or `bytes`."""
    reader = Summarizer(Settings(method="lead", cut_last=cut_last, **limit))
    rows: dict[object, list] = {label: [] for label in methods}
    for cluster in track(clusters, "Scoring", len(clusters)):
        job, scorer = reader.prepare(cluster), Scorer(cluster.references, **limit)
        for label, method in methods.items():
            found = scorer.score(assemble(job, method(job), "", False).text, metrics)
            rows[label].append([100 * found[metric][measure] for metric in metrics])
    return {label: np.array(own) for label, own in rows.items()}


def figures(scores: np.ndarray) -> list[str]:
    """Each column's mean, and half the width of its 95% interval."""
    low, high = confidence_intervals(scores)
    return [
        f"{mean:.2f} ±{half:.1f}"
        for mean, half in zip(scores.mean(axis=0), (high - low) / 2, strict=True)
    ]


def difference(scores: np.ndarray, baseline: np.ndarray) -> list[str]:
    """Each column's mean lead over the baseline, with a paired test."""
    leads = zip((scores - baseline).mean(axis=0), paired_p_values(scores, baseline), strict=True)
    return [f"{lead:+.2f} (p {'< 0.001' if p < 0.001 else f'= {p:.3f}'})" for lead, p in leads]
