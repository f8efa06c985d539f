"""Fillers and disfluencies in transcripts. The speaker's label stays."""

import re
from collections.abc import Iterator

from compend.text.english import SPEAKER_LABEL, word_set, words_of
from compend.types import Span

_SOUNDS = word_set("um uh uhm umm erm er hmm mm ah eh")
_EVENTS = word_set("""
    vocalsound nonvocalsound disfmarker gap pause comment inaudible crosstalk laughter laughs music
    applause
""")
_SOUND = rf"(?<!\d )(?:{'|'.join(f'[{s[0]}{s[0].upper()}]{s[1:]}' for s in sorted(_SOUNDS))})"
_EVENT = rf"[{{\[](?i:{'|'.join(sorted(_EVENTS))})[}}\]]"
_PHRASE = r"(?:(?<=[,:}] )|^)(?:[Yy]ou know|I mean|like)(?= ?,)"
_NOISE = re.compile(rf"(?<!\S)(?:(?:{_SOUND}|{_EVENT}|{_PHRASE})(?: ?,)?(?: |(?=[.?!]?$)))+")
_NOISE_WORDS = _SOUNDS | _EVENTS | {"know", "mean"}

# "that that" and "had had" are grammar, and "very very" and "no no" are emphasis.
_STUTTERED = (
    "i|we|you|it|they|the|a|an|and|but|so|to|of|in|on|for|with|if|this|what|there|or|we're|it's"
)
_REPEAT = re.compile(
    rf"""(?<!\S) (?: ((?:{_STUTTERED})(?:\ [\w']{{1,12}}){{0,3}}) (?:\ ?,)?\ (?=\1(?![\w'-]))
                   | ([a-z]{{1,6}})\ ?-\ (?=\2)
                   | ([b-hj-z]|th|wh|sh)\ (?=\3) )""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS_OF_SPEECH = _SOUNDS | _EVENTS | {"yeah", "okay", "gonna"}
_OPENERS = re.compile(
    r"""(?: (?: (?:okay|ok|alright|all\ right|oh|anyway|mm-hmm)(?:\ ?,)?
              | (?:well|right|now|yeah|so|and|but|basically|actually)\ ?,
              | (?:so|and|but|well|yeah|and\ then)
                (?=\ (?:i|we|you|it|they|the|this|there|if|so|maybe|in|what|basically)\b)
            )\ )+ (?=\w)""",
    re.VERBOSE | re.IGNORECASE,
)


def is_speech(text: str, words: set[str]) -> bool:
    if text.endswith((" .", " ?")) or not _SIGNS_OF_SPEECH.isdisjoint(words):
        return True
    if text.startswith(("Well, ", "Oh, ", "OK, ")) or ", you know," in text:
        return True
    return ": " in text and SPEAKER_LABEL.match(text) is not None


def noises(text: str, words: set[str]) -> Iterator[Span]:
    if _NOISE_WORDS.isdisjoint(words):
        return
    for noise in _NOISE.finditer(text):
        start, end = noise.span()
        # What was broken off must still look it, unless the speaker only began again.
        if end == len(text) or ("disfmarker" in noise[0] and not _restarts(text, start, end)):
            continue
        if end == len(text) - 1:  # the closing mark moves up to the last word
            start = len(text[:start].rstrip(", "))
            end -= text[end - 1] == " "
        elif text.endswith(", ", 0, start) and text.endswith(", ", 0, end):
            # Both commas belong to the filler: "we need, um, a plan".
            start, end = len(text[: start - 2].rstrip()), end - 1
        yield start, end


def repeats(text: str, words: set[str]) -> Iterator[Span]:
    return (repeat.span() for repeat in _REPEAT.finditer(text))


def openers(text: str, words: set[str]) -> Iterator[Span]:
    label = SPEAKER_LABEL.match(text)
    if found := _OPENERS.match(text, label.end() if label else 0):
        yield found.span()


def _restarts(text: str, start: int, end: int) -> bool:
    """Whether nothing was said before a break, or the last words are said again after it."""
    before, after = words_of(text[:start].rpartition(": ")[2]), words_of(text[end:])
    return not before or any(before[-count:] == after[:count] for count in range(1, 5))
