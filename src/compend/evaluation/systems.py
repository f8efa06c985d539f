"""What can be compared: Compend's methods, the oracle, and files of summaries."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from compend.budget import DEFAULT_WORDS
from compend.errors import InputError
from compend.evaluation.comparison import System
from compend.evaluation.oracle import oracle
from compend.evaluation.rouge import Scorer
from compend.methods.assembly import assemble
from compend.readers.clusters import read_json_lines
from compend.readers.streams import AnyPath, name_of
from compend.summarizer import Settings, Summarizer
from compend.types import Cluster

ORACLE = "oracle"

Warn = Callable[[str], None]


def method_system(settings: Settings, warn: Warn | None = None) -> System:
    """The method that `settings` names, which may be the oracle."""
    if settings.method == ORACLE:
        return _oracle_system(settings)
    summarizer = Summarizer(settings)

    def summarize(cluster: Cluster) -> str:
        summary = summarizer(cluster)
        if warn:
            for message in summary.warnings:
                warn(message)
        return summary.text

    return summarize


def file_system(path: AnyPath, clusters: Sequence[Cluster], warn: Warn) -> System:
    """JSON Lines with an `id` and a `text` for each of the clusters."""
    name = name_of(path)
    wanted = dict.fromkeys(cluster.id for cluster in clusters)
    texts: dict[str, str] = {}
    extra = []
    for number, record in read_json_lines(path):
        where = f"{name}, line {number}"
        if record.get("id") is None:
            raise InputError(f'{where}: has no "id"; write {{"id": "a", "text": "…"}} on each line')
        cluster_id = str(record["id"]).strip()
        if cluster_id not in wanted:
            extra.append(cluster_id)
        elif cluster_id in texts:
            raise InputError(f"{where}: repeats the id {cluster_id!r}; give each system a file")
        elif isinstance(record.get("text"), str):
            texts[cluster_id] = record["text"]
        elif "error" in record:
            raise InputError(
                f"{where}: {cluster_id!r} failed in its batch; mend that cluster or leave it out"
            )
        else:
            raise InputError(f'{where}: has no "text" string; put the summary under that key')
    if missing := [cluster_id for cluster_id in wanted if cluster_id not in texts]:
        raise InputError(
            f"{name}: has no summary for {len(missing)} of {len(wanted)} clusters "
            f"({some_of(missing)}); add them, or leave those clusters out"
        )
    if extra:
        warn(f"{name}: passed over {len(extra)} ids that match no cluster ({some_of(extra)})")
    return lambda cluster: texts[cluster.id]


def some_of(ids: Sequence[str]) -> str:
    return ", ".join(map(repr, ids[:3])) + (", …" if len(ids) > 3 else "")


def _oracle_system(settings: Settings) -> System:
    # Only its budget and its reading of a cluster are used.
    reader = Summarizer(replace(settings, method="lead", trim=False))

    def summarize(cluster: Cluster) -> str:
        job = reader.prepare(cluster)
        words, bytes = rouge_limits(settings)
        scorer = Scorer(cluster.references, words=words, bytes=bytes, language=cluster.language)
        return assemble(job, oracle(job, scorer), ORACLE, False).text

    return summarize


def rouge_limits(settings: Settings) -> tuple[int | None, int | None]:
    """The words and bytes at which ROUGE cuts, for methods that run with these settings."""
    if settings.sentences or settings.ratio or settings.bytes:
        return None, settings.bytes
    return settings.words or DEFAULT_WORDS, None
