"""ROUGE (Lin 2004), as ROUGE-1.5.5 computes it with `-n 2 -2 4 -u -m -f A -p 0.5 -t 0`."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain, pairwise
from numbers import Integral

from compend.errors import InputError, UsageError
from compend.evaluation.lcs import Subsequences
from compend.evaluation.tokens import first_bytes, tokenizer_for

METRICS = ("rouge-1", "rouge-2", "rouge-l", "rouge-su4")
MEASURES = ("recall", "precision", "f")

Scores = dict[str, dict[str, float]]
"""Each metric's recall, precision and F, from 0 to 1."""

_MOST_SKIPPED = 4


def rouge(
    summary: str,
    references: Sequence[str] | str,
    *,
    words: int | None = None,
    bytes: int | None = None,
    language: str | None = "en",
) -> Scores:
    """Score a summary against people's: `{"rouge-1": {"recall": …, "precision": …, "f": …}, …}`.

    The metrics are `rouge-1`, `rouge-2`, `rouge-l` and `rouge-su4`. `words` or `bytes` cuts the
    summary and the references to that length first. A line is a sentence to ROUGE-L.

    English agrees with the Perl ROUGE-1.5.5. Other languages, and references in another script
    whatever `language` says, are scored on unstemmed Unicode tokens.
    """
    return Scorer(references, words=words, bytes=bytes, language=language).score(summary)


class Scorer:
    """Scores many summaries against the same references, which it prepares once."""

    def __init__(
        self,
        references: Sequence[str] | str,
        *,
        words: int | None = None,
        bytes: int | None = None,
        language: str | None = "en",
    ) -> None:
        check_limits(words, bytes)
        texts = [references] if isinstance(references, str) else list(references)
        if not texts or not all(isinstance(text, str) for text in texts):
            raise InputError("references must be a string, or a list of one or more strings")
        self._words, self._bytes = words, bytes
        self.tokenizer = tokenizer_for(texts, language)
        self._references = [self._prepare(text) for text in texts]

    def score(self, summary: str, metrics: Iterable[str] = METRICS) -> Scores:
        if not isinstance(summary, str):
            raise InputError("the summary must be a string: pass a Summary's .text")
        text = self._prepare(summary)
        return {metric: self._score(text, metric) for metric in metrics}

    def reference_grams(self, metric: str) -> list[Counter[Hashable]]:
        """What the metric counts in each reference."""
        return [reference.grams(metric) for reference in self._references]

    def _score(self, summary: "_Text", metric: str) -> dict[str, float]:
        # Counts are pooled over the references.
        if metric == "rouge-l":
            hits = _subsequence_hits(summary, self._references)
            wanted = sum(len(line) for text in self._references for line in text.sentences)
            offered = len(summary.tokens)
        else:
            grams, references = summary.grams(metric), self.reference_grams(metric)
            hits = sum(_overlap(grams, reference) for reference in references)
            wanted = sum(reference.total() for reference in references)
            offered = grams.total()
        if not hits:
            return dict.fromkeys(MEASURES, 0.0)
        recall, precision = hits / wanted, hits / (offered * len(self._references))
        f = 2 * recall * precision / (recall + precision)
        return {"recall": recall, "precision": precision, "f": f}

    def _prepare(self, text: str) -> "_Text":
        lines = sentences = text.splitlines()
        if self._words:
            lines = sentences = self.tokenizer.first_words(lines, self._words)
        elif self._bytes:
            # For ROUGE-L's sentences alone, ROUGE-1.5.5 applies the limit to each line anew.
            sentences = first_bytes(lines, self._bytes, per_line=True)
            lines = first_bytes(lines, self._bytes)
        tokens = {line: self.tokenizer.tokens(line) for line in {*lines, *sentences}}
        return _Text(
            [token for line in lines for token in tokens[line]],
            [tokens[line] for line in sentences],
        )


def check_limits(words: int | None, bytes: int | None) -> None:
    if words is not None and bytes is not None:
        raise UsageError("give one length limit, words or bytes")
    for name, limit in (("words", words), ("bytes", bytes)):
        if limit is not None and not (isinstance(limit, Integral) and limit > 0):
            raise UsageError(f"{name} must be a whole number of 1 or more, not {limit!r}")


def count_grams(tokens: Sequence[str], metric: str) -> Counter[Hashable]:
    """The units that a metric other than ROUGE-L counts."""
    if metric == "rouge-1":
        return Counter(tokens)
    if metric == "rouge-2":
        return Counter(pairwise(tokens))
    if metric == "rouge-su4":
        pairs = (zip(tokens, tokens[1 + gap :], strict=False) for gap in range(_MOST_SKIPPED + 1))
        # ROUGE-1.5.5 leaves out the last unigram.
        return Counter(chain(tokens[:-1], *pairs))
    raise UsageError(f"unknown metric {metric!r}; choose from {', '.join(METRICS)}")


class _Text:
    def __init__(self, tokens: list[str], sentences: list[list[str]]) -> None:
        self.tokens = tokens
        self.sentences = sentences
        self._grams: dict[str, Counter[Hashable]] = {}

    def grams(self, metric: str) -> Counter[Hashable]:
        if metric not in self._grams:
            self._grams[metric] = count_grams(self.tokens, metric)
        return self._grams[metric]


def _overlap(first: Counter[Hashable], second: Counter[Hashable]) -> int:
    return sum(min(first[gram], second[gram]) for gram in first.keys() & second.keys())


def _subsequence_hits(summary: _Text, references: Iterable[_Text]) -> int:
    """Lin's union LCS: reference tokens that lie on an LCS with any sentence of the summary."""
    finders = [Subsequences(sentence) for sentence in summary.sentences]
    hits = 0
    for reference in references:
        marked: Counter[Hashable] = Counter(
            sentence[position]
            for sentence in reference.sentences
            for position in {at for finder in finders for at in finder.shared_positions(sentence)}
        )
        hits += _overlap(marked & reference.grams("rouge-1"), summary.grams("rouge-1"))
    return hits
