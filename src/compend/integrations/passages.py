"""Retrieved passages, shrunk to one budget: what every framework's adapter does."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from compend.errors import CompendWarning
from compend.summarizer import Settings, Summarizer
from compend.text.sentences import split_sentences
from compend.types import Cluster, Document, Sentence


class Shrinker(BaseModel):
    """The adapters' fields, each as in `compend.summarize`. Both frameworks build on pydantic."""

    # A misspelt budget must not pass for the default one.
    model_config = ConfigDict(extra="forbid")

    words: int | None = None
    tokens: int | None = None
    count: Callable[[str], int] | None = Field(None, exclude=True)
    method: str | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    trim: bool = False
    language: str | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        Summarizer(self._settings())
        return self

    def _settings(self) -> Settings:
        return Settings(**{name: getattr(self, name) for name in Shrinker.model_fields})

    def _shrink(self, texts: Sequence[str], query: str | None) -> dict[int, str]:
        """What is left of each passage that keeps a sentence, by its place and in that order."""
        if not any(split_sentences(text, "en") for text in texts):
            return {}
        summarizer = Summarizer(replace(self._settings(), query=query))
        documents = tuple(Document(str(place), text) for place, text in enumerate(texts))
        summary = summarizer(Cluster("", documents))
        for message in summary.warnings:
            warnings.warn(message, CompendWarning, stacklevel=2)

        # The budget held for the summary's order. A tokenizer may count this one differently.
        kept = sorted(summary.sentences, key=lambda sentence: sentence.rank)
        while not self._fits(passages := _by_passage(kept)):
            kept.pop()
        return passages

    def _fits(self, passages: dict[int, str]) -> bool:
        if self.count is None or self.tokens is None or not passages:
            return True
        joined = self.count(" ".join(passages.values()))
        return max(joined, sum(map(self.count, passages.values()))) <= self.tokens


def _by_passage(sentences: Sequence[Sentence]) -> dict[int, str]:
    texts: dict[int, list[str]] = {}
    for sentence in sorted(sentences, key=lambda each: (int(each.document), each.start)):
        texts.setdefault(int(sentence.document), []).append(sentence.text)
    return {place: " ".join(own) for place, own in texts.items()}
