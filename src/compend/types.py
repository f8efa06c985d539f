"""What goes into Compend and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Document:
    """A text to summarize. Offsets in a summary count characters of `text`."""

    id: str
    text: str
    title: str | None = None
    date: str | None = None
    """ISO 8601, such as `2026-03-14`."""
    pages: tuple[int, ...] = field(default=(), kw_only=True)
    """The offset at which each page starts, for formats that have pages."""
    row: int | None = field(default=None, kw_only=True)
    """The row of the table that this text stood in."""


@dataclass(frozen=True, slots=True)
class Cluster:
    """Documents to summarize together, and any summaries that people wrote of them."""

    id: str
    documents: tuple[Document, ...]
    references: tuple[str, ...] = ()
    query: str | None = None
    language: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sentence:
    """A sentence of a summary, and where it came from."""

    text: str
    document: str
    start: int
    end: int
    rank: int
    """Its place in the order of importance, from 1."""
    score: float
    """From 0 to 1, relative to the input's best sentence."""
    page: int | None = None
    row: int | None = None
    support: tuple[str, ...] = ()
    """The other documents that say much the same."""
    cuts: tuple[Span, ...] = ()
    """The spans that trimming left out."""
    votes: Mapping[str, float] | None = None
    """The members of a vote that chose it, and their weights."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SentenceScore:
    """How a method rates one sentence of the input, from 0 to 1."""

    document: str
    start: int
    end: int
    score: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """The chosen sentences in reading order; `text` joins them with one space."""

    text: str
    method: str
    language: str
    warnings: tuple[str, ...]
    sentences: tuple[Sentence, ...]
    domain: str | None = None
    """The profile that the method `domain` chose."""
    scores: Sequence[SentenceScore] | None = None
    """Every sentence of the input, where `scores=True` asked for them."""

    def __str__(self) -> str:
        return self.text
