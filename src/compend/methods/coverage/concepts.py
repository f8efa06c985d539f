"""The stems and adjacent stem pairs of some sentences, and where each occurs."""

import numpy as np
from scipy import sparse

from compend.text.corpus import Corpus
from compend.text.vocabulary import integers, offsets_of


class Occurrences:
    """Tokens grouped by a key. Groups are numbered in key order; each keeps text order."""

    def __init__(self, keys: np.ndarray, tokens: np.ndarray, total: int) -> None:
        order = np.argsort(keys, kind="stable")
        ordered = keys[order]
        opens = np.ones(len(keys), bool)
        opens[1:] = ordered[1:] != ordered[:-1]
        self.starts = np.flatnonzero(opens)
        self.keys = ordered[self.starts]
        self.tokens = tokens[order]
        self.bounds = np.append(self.starts, len(keys))
        self.counts = np.diff(self.bounds)
        self.group_of = np.full(total, -1)
        """For every token, its group, or -1."""
        self.group_of[self.tokens] = np.cumsum(opens) - 1
        self.mean = averaging(self.tokens, self.bounds, total)

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, keys: np.ndarray) -> np.ndarray:
        """The group of each key, or -1."""
        if not len(self):
            return np.full(len(keys), -1)
        groups = np.minimum(np.searchsorted(self.keys, keys), len(self) - 1)
        return np.where(self.keys[groups] == keys, groups, -1)


class Concepts:
    """Concepts are numbered with the stems first, then the pairs.

    Tokens and sentences are numbered within `sentences`, a sorted part of the corpus.
    """

    def __init__(self, corpus: Corpus, sentences: np.ndarray) -> None:
        self.sentences = sentences
        places, lengths = corpus.tokens.places(sentences)
        self.offsets = offsets_of(lengths)
        self.forms = corpus.tokens.ids[places]
        self.marks = corpus.tokens.marks[places]
        self.stop = corpus.tokens.is_stop[self.forms]
        self.capital, self.digit, self.letters = _spelling(corpus, self.forms)
        self.sentence_of = np.repeat(np.arange(len(sentences)), lengths)
        total = len(places)
        self.stems = Occurrences(corpus.tokens.stem_of[self.forms], np.arange(total), total)
        firsts = np.flatnonzero(self.sentence_of[1:] == self.sentence_of[:-1])
        stem_of = self.stems.group_of
        self.pairs = Occurrences(
            self._pair_key(stem_of[firsts], stem_of[firsts + 1]), firsts, total
        )
        """Each pair is filed under its first token."""
        self.first, self.second = np.divmod(self.pairs.keys, max(len(self.stems), 1))

    def __len__(self) -> int:
        return len(self.stems) + len(self.pairs)

    def stems_in(self, sentence: int) -> np.ndarray:
        return self.stems.group_of[self.offsets[sentence] : self.offsets[sentence + 1]]

    def means(self, values: np.ndarray) -> np.ndarray:
        """For each concept, the mean over its occurrences of a value for each sentence."""
        of_tokens = values[self.sentence_of]
        return np.concatenate([self.stems.mean @ of_tokens, self.pairs.mean @ of_tokens])

    def count(self, stems: np.ndarray, lengths: np.ndarray) -> sparse.csr_array:
        """Texts × concepts. The texts' `stems` lie end to end, with -1 for an unknown one."""
        text_of = np.repeat(np.arange(len(lengths)), lengths)
        known = stems >= 0
        firsts = np.flatnonzero(known[:-1] & known[1:] & (text_of[:-1] == text_of[1:]))
        pairs = self.pairs.find(self._pair_key(stems[firsts], stems[firsts + 1]))
        rows = np.concatenate([text_of[known], text_of[firsts[pairs >= 0]]])
        columns = np.concatenate([stems[known], pairs[pairs >= 0] + len(self.stems)])
        ones = np.ones(len(rows), np.int32)
        return sparse.csr_array((ones, (rows, columns)), (len(lengths), len(self)))

    def _pair_key(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return first.astype(np.int64) * len(self.stems) + second


def averaging(members: np.ndarray, bounds: np.ndarray, total: int) -> sparse.csr_array:
    """The matrix whose row `i` averages the rows `members[bounds[i]:bounds[i + 1]]` of another."""
    counts = np.diff(bounds)
    shares = np.repeat(1 / np.maximum(counts, 1), counts).astype(np.float32)
    return sparse.csr_array((shares, members, bounds), (len(counts), total))


def _spelling(corpus: Corpus, forms: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each token: whether it starts with a capital, or a digit; and its scaled length."""
    used = np.zeros(len(corpus.tokens.forms), bool)
    used[forms] = True
    words = [corpus.tokens.forms[form] for form in np.flatnonzero(used).tolist()]
    row = (np.cumsum(used) - 1)[forms]
    initials = np.array(words, "U1")
    capital = np.strings.isupper(initials)[row]
    if capital.mean() > 0.8:  # text in capitals only
        capital[:] = False
    letters = np.minimum(integers(map(len, words)), 12) / 6
    return capital, np.strings.isdigit(initials)[row], letters[row]
