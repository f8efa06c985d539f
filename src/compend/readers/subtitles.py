"""SubRip and WebVTT subtitles: what is said, without times, styling or sound cues."""

import html
import re
from collections.abc import Iterator

from compend.readers.decoding import one_line
from compend.readers.source import Source
from compend.types import Document

_TIMING = re.compile(r"^ *+[\d:.,]++ *+-->.*\n?", re.MULTILINE)
_VOICE = re.compile(r"<v[ .]([^<>]*)>")
_STYLING = re.compile(r"</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}")
_SOUND = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)$|[♪♫]")
_NEW_SPEAKER = re.compile(r"(?:[-–—]|>>+) *")


def read(source: Source) -> list[Document]:
    cues = _TIMING.split(source.text)[1:]
    if not cues:
        raise source.error("has no timed cues; if it is plain text, end its name with .txt")
    turns: list[list[str]] = [[]]
    speaker = None
    shown: list[tuple[str | None, str]] = []
    for cue in cues:
        lines = list(_lines(cue))
        # Rolling captions show the last line again above the new one.
        fresh = lines[1:] if shown and lines[:1] == shown[-1:] else lines
        shown = lines or shown
        for voice, line in fresh:
            dash = _NEW_SPEAKER.match(line)
            if dash or (voice and voice != speaker):
                turns.append([])
            speaker = voice or speaker
            turns[-1].append(line[dash.end() :] if dash else line)
    return [Document(source.id, "\n\n".join(" ".join(turn) for turn in turns if turn))]


def _lines(cue: str) -> Iterator[tuple[str | None, str]]:
    """Each line's speaker and words. After a blank line come notes and the next cue's name."""
    lines = f"\n{cue}".split("\n\n")[0].split("\n")
    if len(lines) > 2 and not lines[-1] and lines[-2].strip().isdigit():
        del lines[-2]  # The next cue's number, where no blank line stands before it.
    for line in lines:
        voice = _VOICE.search(line)
        words = one_line(_SOUND.sub(" ", html.unescape(_STYLING.sub("", line)).strip()))
        if words.strip("-–—> "):
            yield voice[1] if voice else None, words
