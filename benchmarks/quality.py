"""ROUGE on every test set, beside baselines and published systems, as Markdown.

python benchmarks/quality.py [SECTION ...] [--clusters N]
"""

import argparse
import hashlib
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

import peers

from compend import catalog
from compend.evaluation.comparison import System, compare
from compend.evaluation.data_sets import read_data_set
from compend.evaluation.report import p_value_text
from compend.evaluation.systems import method_system
from compend.evaluation.tables import markdown_table
from compend.files import write_atomically
from compend.readers.clusters import read_json_lines
from compend.summarizer import Settings
from compend.types import Cluster

DATA = Path(__file__).resolve().parents[2] / "shared/data"
METRICS = ("rouge-1", "rouge-2", "rouge-su4")
USUAL_WORDS = {"multinews": 250, "opinosis": 25, "scitldr": 30, "qmsum": 100}
LANGUAGES = ("ar", "cs", "el", "en", "fr", "he", "hi")
LEXRANK = "sumy LexRank"
PEER_WORDS = 250
"""The longest limit of any set. ROUGE cuts the peer's summary to each shorter one."""


@dataclass(frozen=True)
class Benchmark:
    data: Path
    cache: Path
    clusters: int | None

    def duc2004(self) -> Iterator[str]:
        for limit, measure in (({"words": 100}, "recall"), ({"bytes": 665}, "f")):
            default, cut = catalog.DEFAULT, {**limit, "cut_last": True}
            systems = {
                default: method(**limit),
                f"{default} --trim": method(trim=True, **limit),
                f"{default}, dates removed": undated(method(**limit)),
                f"{default} --trim, dates removed": undated(method(trim=True, **limit)),
                f"{default} --cut-last": method(**cut),
                **self.baselines(**limit),
                "divselect+vsm --cut-last": method("divselect+vsm", **cut),
                "lead --cut-last": method("lead", **cut),
                "oracle": method("oracle", **limit),
                **self.published(),
            }
            yield self.table("duc2004", systems, measure, **limit)

    def duc2002(self) -> Iterator[str]:
        for name in ("duc2002", "duc2002-extracts"):
            systems = {catalog.DEFAULT: method(words=200), **self.baselines(words=200)}
            yield self.table(name, systems, "f", words=200)

    def query(self) -> Iterator[str]:
        systems = {
            catalog.DEFAULT: method(words=250),
            f"{catalog.DEFAULT} --no-query": method(words=250, cluster_query=False),
            **self.baselines(words=250),
            "divselect+vsm --no-query": method("divselect+vsm", words=250, cluster_query=False),
        }
        yield self.table("duc2006-query", systems, "recall", words=250)

    def kinds(self) -> Iterator[str]:
        for name, words in USUAL_WORDS.items():
            systems = {catalog.DEFAULT: method(words=words), **self.baselines(words=words)}
            yield self.table(name, systems, "f", words=words)

    def languages(self) -> Iterator[str]:
        for language in LANGUAGES:
            systems = {catalog.DEFAULT: method(words=250), **self.baselines(words=250)}
            if language not in peers.SUMY_LANGUAGES:
                del systems[LEXRANK]
            yield self.table(f"multiling-{language}", systems, "recall", words=250)

    def baselines(self, **limit: int) -> dict[str, System]:
        own = {name: method(name, **limit) for name in ("divselect+vsm", "lead")}
        return {**own, LEXRANK: self.sumy_lexrank}

    def published(self) -> dict[str, System]:
        """The summaries of DUC 2004 that Hong et al. (2014) collected."""
        texts: dict[str, dict[str, str]] = {}
        for _, row in read_json_lines(self.data / "rouge/duc2004-systems.jsonl.gz"):
            texts.setdefault(row["system"], {})[row["id"]] = row["summary"]
        return {
            f"{name} (published)": lambda cluster, own=own: own[cluster.id]
            for name, own in texts.items()
        }

    def sumy_lexrank(self, cluster: Cluster) -> str:
        texts, language = [each.text for each in cluster.documents], cluster.language or "en"
        key = json.dumps([version("sumy"), PEER_WORDS, language, texts])
        path = self.cache / f"{hashlib.sha256(key.encode()).hexdigest()}.txt"
        if not path.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            with redirect_stdout(sys.stderr):  # sumy's Hebrew tokenizer prints as it is imported.
                summary = peers.summarize(LEXRANK, texts, PEER_WORDS, language)
            write_atomically(path, summary.encode())
        return path.read_text("utf-8")

    def table(self, name: str, systems: dict[str, System], measure: str, **limit: int) -> str:
        clusters = read_data_set(self.data / f"test/{name}.jsonl.gz")[: self.clusters]
        comparison = compare(clusters, systems, **limit)
        rows = [["System", *(cell for metric in METRICS for cell in (metric.upper(), "p"))]]
        for result in comparison.results:
            figures = [result.figures[metric, measure] for metric in METRICS]
            pairs = ((f"{100 * figure.mean:.2f}", p_value_text(figure)) for figure in figures)
            rows.append([result.name, *(cell for pair in pairs for cell in pair)])
        ((unit, size),) = limit.items()
        title = f"### {name}: {'F' if measure == 'f' else measure} at {size} {unit}"
        return f"{title}\n\n{markdown_table(rows)}\n\n`{comparison.signature}`"


def method(name: str | None = None, **settings: object) -> System:
    return method_system(Settings(method=name, **settings))


def undated(system: System) -> System:
    """The system on documents as users mostly have them: no dates, and no meaningful order."""

    def summarize(cluster: Cluster) -> str:
        shuffled = sorted(cluster.documents, key=lambda d: hashlib.sha256(d.text.encode()).digest())
        documents = (replace(each, id=str(at), date=None) for at, each in enumerate(shuffled))
        return system(replace(cluster, documents=tuple(documents)))

    return summarize


SECTIONS = ("duc2004", "duc2002", "query", "kinds", "languages")


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default: all")
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--clusters", type=int, help="only the first N of each set")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path.home() / ".cache/compend-benchmarks",
        help="where sumy's summaries are kept, as they take long to make",
    )
    options = parser.parse_args(arguments)
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"unknown section {unknown.pop()!r}; choose from {', '.join(SECTIONS)}")
    benchmark = Benchmark(options.data, options.cache, options.clusters)
    print("Scores × 100. p is from a paired test against the first row of its table.")
    for section in options.sections or SECTIONS:
        for table in getattr(benchmark, section)():
            print(f"\n{table}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
