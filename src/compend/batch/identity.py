"""What makes two runs the same batch, so that one may finish the other's output."""

import hashlib
import os
from importlib.metadata import version

from compend.summarizer import Summarizer


def describe_run(path: str, summarizer: Summarizer) -> dict[str, object]:
    """The input's size and every setting. The journal checks the input's content line by line."""
    settings, budget = summarizer.settings, summarizer.budget
    return {
        "version": version("compend"),
        "input": os.path.getsize(path) if path != "-" and os.path.isfile(path) else None,
        "method": summarizer.name,
        "budget": [budget.unit, budget.limit],
        "cut-last": budget.cut_last,
        "trim": settings.trim,
        "set": summarizer.options,
        "model": [digest_of(model) for model in settings.models],
        "vectors": settings.vectors and digest_of(settings.vectors),
        "query": settings.query,
        "no-query": not settings.cluster_query,
        "language": settings.language,
    }


def digest_of(path: str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
