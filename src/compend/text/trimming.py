"""Shorter forms of an English sentence that are grammatical and claim the same.

The rules in `cuts` run one after another, each on what the ones before it left, so no rule has
to foresee another's commas.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from compend.text.cuts import asides, attributions, endings, padding, speech, times
from compend.text.english import words_of
from compend.types import Span

Rule = Callable[[str, set[str]], Iterable[Span]]

# From what no reader misses to what some would. Each stage that cuts something gives a form.
_STAGES: tuple[tuple[Rule, ...], ...] = (
    (
        padding.dateline,
        padding.connectives,
        asides.brackets,
        asides.tags,
        times.days,
        times.clock_times,
        attributions.venues,
        attributions.routine_sources,
        padding.empty_words,
    ),
    (asides.dashes, asides.inner_asides, asides.opening_phrase),
    (endings.closing_asides,),
    (endings.closing_clause,),
)
_SPEECH_STAGES = ((speech.noises, speech.repeats, speech.openers, *_STAGES[0]), *_STAGES[1:])
_FEWEST_WORDS = 4
_LONGEST_SENTENCE = 1500  # characters

_QUOTE_MARK = re.compile(r"""["“”«»‘`]|''|(?<!\S)'(?=[A-Za-z]{3})(?!cause)""")
_QUOTATION = re.compile(
    r"""(?: ``|[“«]|(?<![^\s(\[:])(?:"|'') ) .*? (?: ''|["”»]|$ )
      | (?: [‘`]|(?<!\S)'(?=[A-Za-z]{3})(?!cause) ) .*? (?: ['’](?!\w)|$ )
      | (?P<unopened> ''|["”»] )""",
    re.VERBOSE,
)


def short_forms(text: str) -> list[tuple[Span, ...]]:
    """Up to four sets of sorted, disjoint cuts, the most trimmed first.

    `text` is one sentence with its whitespace normalized. Nothing is cut inside a quotation.
    """
    if len(text) > _LONGEST_SENTENCE:
        return []
    words = set(words_of(text))
    has_quotes = _QUOTE_MARK.search(text) is not None
    cuts: list[Span] = []
    forms: list[tuple[Span, ...]] = []
    for stage in _SPEECH_STAGES if speech.is_speech(text, words) else _STAGES:
        before = len(text)
        for rule in stage:
            for start, end in [*rule(text, words)][::-1]:
                shorter = text[:start] + text[end:]
                if shorter.count(" ") + 1 < _FEWEST_WORDS:
                    continue
                if has_quotes and _cuts_quotation(text, start, end):
                    continue
                cuts = _add_cut(cuts, start, end)
                # Later rules know a sentence's opening by its capital.
                text = _capitalize(shorter) if start == 0 and text[0].isupper() else shorter
        if len(text) < before:
            forms.append(tuple(cuts))
    return forms[::-1]


def apply_cuts(text: str, cuts: Sequence[Span]) -> str:
    """What the cuts leave of the text, with a capital first if the text had one."""
    starts = (0, *(end for _, end in cuts))
    ends = (*(start for start, _ in cuts), len(text))
    kept = " ".join("".join(text[a:b] for a, b in zip(starts, ends, strict=True)).split())
    return _capitalize(kept) if cuts and cuts[0][0] == 0 and text[:1].isupper() else kept


def _capitalize(text: str) -> str:
    # "eBay" keeps its spelling, and "ß" its length.
    if text[1:2].isupper() or len(text[:1].upper()) > 1:
        return text
    return text[:1].upper() + text[1:]


def _cuts_quotation(text: str, start: int, end: int) -> bool:
    """Whether a cut takes part of a quotation. It may take a whole one."""
    for quotation in _QUOTATION.finditer(text):
        opened = 0 if quotation["unopened"] else quotation.start()
        closed = quotation.end()
        if start < closed and opened < end and not (start <= opened and closed <= end):
            return True
    return False


def _add_cut(cuts: list[Span], start: int, end: int) -> list[Span]:
    """Add a cut whose offsets count in the text that `cuts` left, merging those it touches."""
    before, after = [], []
    for cut_start, cut_end in cuts:
        length = cut_end - cut_start
        if cut_start < start:
            before.append((cut_start, cut_end))
            start, end = start + length, end + length
        elif cut_start <= end:
            end += length
        else:
            after.append((cut_start, cut_end))
    return [*before, (start, end), *after]
