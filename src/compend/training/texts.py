"""The text that a model is trained on, from anything that Compend can read."""

from collections.abc import Callable, Sequence
from pathlib import Path

from compend.progress import track
from compend.readers.clusters import read_clusters
from compend.readers.json_lines import read_json_lines
from compend.readers.paths import read_documents
from compend.readers.streams import name_of
from compend.text.languages import detect_language
from compend.text.sentences import split_sentences


def read_texts(path: Path, warn: Callable[[str], None]) -> list[list[str]]:
    """The sentences of each cluster of a cluster file, or else of each document."""
    if _holds_clusters(path):
        groups = [[each.text for each in cluster.documents] for cluster in read_clusters(path)]
    else:
        source = "-" if str(path) == "-" else path
        groups = [[each.text] for each in read_documents([source], warn=warn).documents]
    language = detect_language([text for group in groups for text in group])
    if language != "en":
        warn(f"{name_of(path)}: is in '{language}', and Compend's word vectors are English")
    return [
        [text[start:end] for text in group for start, end in split_sentences(text, language)]
        for group in track(groups, "Splitting sentences")
    ]


def read_sentences(paths: Sequence[Path], warn: Callable[[str], None]) -> list[str]:
    return [sentence for path in paths for text in read_texts(path, warn) for sentence in text]


def _holds_clusters(path: Path) -> bool:
    if not (
        path.is_file() and path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson"))
    ):
        return False
    return "documents" in next(read_json_lines(path), (0, {}))[1]
