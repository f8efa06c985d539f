"""Word sense disambiguation by the overlap of glosses."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from scipy import sparse

from compend.encoders.wordnet import Sense, WordNet
from compend.text.languages import stem_words, stop_words
from compend.text.vocabulary import integers, numbering, offsets_of, ranges

MOST_SENSES = 6
"""Senses tried for a word. WordNet lists the commonest first, and later ones seldom win."""
MOST_RELATED = 12
"""Related glosses that extend a sense's own; "person" has hundreds."""
OWN_WORD = 3.0
"""How far a word of the sentence outweighs the glosses of that word's senses."""

Word = tuple[str, str]
"""A lemma and its part of speech: n, v, a or r."""

_SENTENCES_AT_ONCE = 256


def disambiguate(
    wordnet: WordNet, words: Sequence[Word], uses: sparse.csr_array
) -> list[Sense | None]:
    """The sense of each stored entry of sentences × `words`; None for a word WordNet lacks.

    Adapted Lesk (Banerjee & Pedersen 2002): a sense's gloss is extended by those of related
    synsets, and is compared with the other words of the sentence and all their senses' glosses.
    Departures: overlap is a cosine of stems weighted by rarity, with no bonus for phrases, and is
    divided by the sense's rank, as the commonest sense is usually right.
    """
    options = [wordnet.senses(*word)[:MOST_SENSES] for word in words]
    senses = list(chain.from_iterable(options))
    sizes = integers(map(len, options))
    firsts = offsets_of(sizes)
    glosses, own_stems = _gloss_vectors(wordnet, senses, [lemma for lemma, _ in words])
    ranks = ranges(np.ones_like(sizes), sizes)
    prior = sparse.csr_array((1 / ranks, np.arange(len(senses)), firsts), (len(words), len(senses)))
    meanings = _unit_rows(prior @ glosses) + OWN_WORD * own_stems
    # A word is no evidence for its own sense.
    from_itself = glosses.multiply(meanings[np.repeat(np.arange(len(words)), sizes)]).sum(axis=1)

    chosen: list[Sense | None] = []
    for start in range(0, uses.shape[0], _SENTENCES_AT_ONCE):
        block = uses[start : start + _SENTENCES_AT_ONCE]
        contexts = (block @ meanings).toarray()
        counts = sizes[block.indices]
        entry = np.repeat(np.arange(block.nnz), counts)
        sense = ranges(firsts[block.indices], counts)
        sentence = np.repeat(np.arange(block.shape[0]), np.diff(block.indptr))[entry]
        tried = glosses[sense]
        tried.data *= contexts[np.repeat(sentence, np.diff(tried.indptr)), tried.indices]
        scores = np.zeros((block.nnz, MOST_SENSES))
        overlap = (tried.sum(axis=1) - from_itself[sense]).round(9)
        scores[entry, ranks[sense] - 1] = overlap / ranks[sense]
        best = zip(block.indices.tolist(), scores.argmax(axis=1).tolist(), strict=True)
        chosen += [options[word][rank] if options[word] else None for word, rank in best]
    return chosen


def _gloss_vectors(
    wordnet: WordNet, senses: list[Sense], lemmas: list[str]
) -> tuple[sparse.csr_array, sparse.csr_array]:
    """Unit vectors over stems: each sense's extended gloss, and each lemma's own stem."""
    glosses = [_extended_gloss(wordnet, sense) for sense in senses]
    numbers = numbering()
    own = integers(map(numbers.__getitem__, stem_words(lemmas, "en")))
    stems = integers(map(numbers.__getitem__, chain.from_iterable(glosses)))
    rarity = np.log((len(senses) + 1) / np.maximum(np.bincount(stems), 1))
    rows = offsets_of(integers(map(len, glosses)))
    return (
        _unit_rows(sparse.csr_array((rarity[stems], stems, rows), (len(senses), len(numbers)))),
        sparse.csr_array(
            (np.ones(len(own)), own, np.arange(len(own) + 1)), (len(own), len(numbers))
        ),
    )


@lru_cache(maxsize=1 << 15)
def _extended_gloss(wordnet: WordNet, sense: Sense) -> tuple[str, ...]:
    related = [sense, *wordnet.synset(sense).related[:MOST_RELATED]]
    return tuple(dict.fromkeys(chain.from_iterable(_gloss(wordnet, other) for other in related)))


@lru_cache(maxsize=1 << 17)
def _gloss(wordnet: WordNet, sense: Sense) -> list[str]:
    stop = stop_words("en")
    return stem_words([word for word in wordnet.synset(sense).words if word not in stop], "en")


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    norms = np.sqrt(matrix.power(2).sum(axis=1))
    matrix.data /= np.repeat(np.maximum(norms, 1e-12), np.diff(matrix.indptr))
    return matrix
