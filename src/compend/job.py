"""What a method is asked, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from compend.budget import Budget
from compend.errors import UsageError
from compend.text.corpus import Corpus
from compend.types import Span

if TYPE_CHECKING:
    from compend.models.store import Model


class Encoder(Protocol):
    """Anything that gives one vector for each sentence."""

    def encode(self, sentences: list[str], /) -> Any: ...


@dataclass(frozen=True)
class Job:
    """One input, and everything that the user asked about it."""

    corpus: Corpus
    budget: Budget
    query: str | None = None
    trim: bool = False
    models: Mapping[str, Sequence["Model"]] = field(default_factory=dict)
    """The user's model and profile files, by the part that their cards name."""
    vectors: str | None = None
    """The user's file of word vectors."""
    encoder: Encoder | None = None
    warnings: list[str] = field(default_factory=list)

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def model(self, part: str) -> "Model | None":
        """The user's file for a part that takes one."""
        models = self.models.get(part, ())
        if len(models) > 1:
            paths = " and ".join(str(model.path) for model in models)
            raise UsageError(f"{paths} are each a model for {part}; give one")
        return models[0] if models else None

    def require_english(self, part: str) -> None:
        """Say so if a part that knows only English is given another language."""
        if self.corpus.language != "en":
            self.warn(
                f"{part} knows only English, and the text is in '{self.corpus.language}': "
                "expect a poor result; coverage and vsm work in every language"
            )


@dataclass(frozen=True)
class Pick:
    """A chosen sentence. `cuts` count characters of `Corpus.text(index)`."""

    index: int
    cuts: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Selection:
    """The sentences that a method chose, the most important first."""

    picks: Sequence[Pick]
    scores: np.ndarray
    """For every sentence of the corpus; higher is better, and none is negative."""
    order: Sequence[Pick] | None = None
    """The picks in reading order, where the method knows better than source order."""
    votes: Mapping[int, Mapping[str, float]] | None = None
    """For each picked index, the members that voted for it and their weights."""
    domain: str | None = None


Method = Callable[[Job], Selection]
