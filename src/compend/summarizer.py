"""One set-up, checked once, for any number of inputs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from compend import catalog
from compend.budget import Budget
from compend.errors import InputError
from compend.job import Encoder, Job
from compend.methods.assembly import assemble
from compend.text.corpus import Corpus
from compend.text.languages import check_language, detect_language
from compend.types import Cluster, Document, Summary

if TYPE_CHECKING:
    from compend.models.store import Model


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Every choice that shapes a summary, unchecked. `compend.summarize` describes them."""

    words: int | None = None
    sentences: int | None = None
    bytes: int | None = None
    ratio: float | None = None
    tokens: int | None = None
    count: Callable[[str], int] | None = None
    method: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    models: tuple[str, ...] = ()
    """Paths of model files and domain profiles."""
    vectors: str | None = None
    encoder: Encoder | None = None
    query: str | None = None
    cluster_query: bool = True
    """Whether a cluster's own query applies, where `query` is None."""
    trim: bool = False
    cut_last: bool = False
    language: str | None = None
    scores: bool = False

    def query_for(self, cluster: Cluster) -> str | None:
        return self.query or (cluster.query if self.cluster_query else None)


class Summarizer:
    """Checks its settings and loads their models; then threads may share it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.budget = Budget.choose(
            words=settings.words,
            sentences=settings.sentences,
            bytes=settings.bytes,
            ratio=settings.ratio,
            tokens=settings.tokens,
            count=settings.count,
            cut_last=settings.cut_last,
        )
        default = catalog.DEFAULT if settings.encoder is None else "divselect+encoder"
        self.name = default if settings.method is None else catalog.normalize(settings.method)
        self.options = catalog.check_options(settings.options)
        self._method = catalog.build(self.name, self.options)
        self._language = check_language(settings.language) if settings.language else None
        self._models = _load_models(settings.models)
        self._warnings = self._unused()

    def __call__(self, cluster: Cluster, warnings: Sequence[str] = ()) -> Summary:
        """Summarize a cluster. `warnings` are those that reading it gave."""
        job = self.prepare(cluster, warnings)
        return assemble(job, self._method(job), self.name, self.settings.scores)

    def prepare(self, cluster: Cluster, warnings: Sequence[str] = ()) -> Job:
        """The job that the method would be given for this cluster."""
        settings = self.settings
        corpus = Corpus(cluster.documents, self._language_of(cluster))
        if not len(corpus):
            raise InputError(f"{_name(cluster.documents)}: no words to summarize; give some text")
        job = Job(
            corpus,
            self.budget.resolve(corpus),
            query=(settings.query_for(cluster) or "").strip() or None,
            trim=settings.trim and corpus.language == "en",
            models=self._models,
            vectors=settings.vectors,
            encoder=settings.encoder,
            warnings=[*warnings, *self._warnings],
        )
        if settings.trim and not job.trim:
            job.warn(f"trimming knows only English, so text in '{corpus.language}' is left whole")
        return job

    def _language_of(self, cluster: Cluster) -> str:
        if self._language:
            return self._language
        if cluster.language:
            return check_language(cluster.language)
        # Sorted, so that the sample does not depend on the documents' names.
        return detect_language(sorted(document.text for document in cluster.documents))

    def _unused(self) -> list[str]:
        """Warnings about what the user gave and the method has no use for."""
        given = {f"the option {key}": {key.partition(".")[0]} for key in self.options}
        for part, models in self._models.items():
            given |= {f"the model {model.path}": catalog.users_of(part) for model in models}
        if self.settings.vectors is not None:
            given[f"the vectors {self.settings.vectors}"] = catalog.users_of("vectors")
        if self.settings.encoder is not None:
            given["the encoder"] = {"encoder"}
        used = catalog.parts_used(self.name, self._models)
        return [f"{self.name} does not use {what}" for what, by in given.items() if not by & used]


def _load_models(paths: Sequence[str]) -> dict[str, list["Model"]]:
    models: dict[str, list[Model]] = {}
    for path in paths:
        from compend.models.store import load_model

        model = load_model(path)
        models.setdefault(model.part, []).append(model)
    return models


def _name(documents: Sequence[Document]) -> str:
    ids = [document.id for document in documents]
    return ", ".join(ids[:3]) + (", …" if len(ids) > 3 else "") or "the input"
