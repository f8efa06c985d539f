"""What a worker does for a request. Nothing here opens a path that a request names."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from compend.api import as_documents
from compend.errors import InputError
from compend.readers.clusters import with_unique_ids
from compend.readers.decoding import blank_controls
from compend.readers.formats import read_bytes
from compend.render.data import as_data, json_line
from compend.render.formats import Format, render
from compend.render.view import view_html
from compend.summarizer import Settings, Summarizer
from compend.types import Cluster, Document, Summary
from compend.web.methods import allowed_options

Choices = Mapping[str, Any]
"""Fields of `Settings`, as `schemas.Choices` admits them."""


@dataclass(frozen=True)
class Upload:
    files: Sequence[tuple[str, bytes]]
    encoding: str | None
    text_column: str | None


def summarize_texts(documents: Sequence[Document], choices: Choices) -> str:
    """The command's JSON for these documents in a cluster file."""
    cleaned = [replace(each, text=blank_controls(each.text)) for each in documents]
    return json_line(as_data(_summarizer(choices)(Cluster("", as_documents(cleaned)))))


def summarize_upload(upload: Upload, choices: Choices) -> str:
    """The command's JSON for these files."""
    summarizer = _summarizer(choices)
    documents, warnings = _read(upload)
    return json_line(as_data(summarizer(Cluster("", documents), warnings)))


def read_upload(upload: Upload) -> str:
    documents, warnings = _read(upload)
    return json_line({"documents": [asdict(each) for each in documents], "warnings": warnings})


def _read(upload: Upload) -> tuple[tuple[Document, ...], list[str]]:
    """The documents and the warnings. Like the command, it skips a bad file among good ones."""
    documents: list[Document] = []
    warnings: list[str] = []
    faults: list[InputError] = []
    for name, data in upload.files:
        try:
            documents += read_bytes(
                name,
                data,
                encoding=upload.encoding,
                text_column=upload.text_column,
                warn=warnings.append,
            )
        except InputError as fault:
            faults.append(fault)
    if not documents:
        raise faults[0]
    return with_unique_ids(documents), warnings + [f"skipped {fault}" for fault in faults]


def view(documents: Sequence[Document], choices: Choices, prefix: str) -> str:
    cluster, summary = _for_page(documents, choices, scores=True)
    return view_html(cluster.documents, summary, prefix)


def download(documents: Sequence[Document], choices: Choices, format: Format) -> str:
    return render([_for_page(documents, choices, scores=format is Format.HTML)], format) + "\n"


def _for_page(
    documents: Sequence[Document], choices: Choices, scores: bool
) -> tuple[Cluster, Summary]:
    cluster = Cluster("", with_unique_ids(documents), query=choices.get("query"))
    return cluster, _summarizer({**choices, "scores": scores})(cluster)


def _summarizer(choices: Choices) -> Summarizer:
    settings = Settings(**choices)
    return Summarizer(replace(settings, options=allowed_options(settings.options)))
