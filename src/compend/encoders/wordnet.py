"""Princeton WordNet's database files, read an entry at a time so that nothing is loaded first."""

import os
import re
import sys
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from compend.errors import InputError, UnavailableError

Sense = tuple[str, int]
"""A synset: its part of speech, and its byte offset in that part's data file."""

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_HYPERNYMS = frozenset({"@", "@i"})
_GLOSS_LINKS = _HYPERNYMS | {"~", "#m", "#p", "#s", "%m", "%p", "%s", "&", "="}
"""Hypernyms, hyponyms, holonyms, meronyms, similar adjectives and attributes."""
_LETTERS = re.compile("[a-z]{2,}")
_WAY_OUT = (
    "run apt install wordnet-base or python -m nltk.downloader wordnet, "
    "or name its folder with --set wordnet.folder=FOLDER"
)


class Synset(NamedTuple):
    words: list[str]
    """The words of its names, its definition and its examples."""
    hypernyms: list[Sense]
    related: list[Sense]


class WordNet:
    def __init__(self, folder: Path | zipfile.Path) -> None:
        self._folder = folder
        try:
            self._index, self._data = (
                {part: (folder / f"{kind}.{name}").read_bytes() for part, name in _FILES.items()}
                for kind in ("index", "data")
            )
        except (OSError, KeyError, zipfile.BadZipFile) as error:
            raise self._damaged() from error
        self._synsets: dict[Sense, Synset] = {}

    def senses(self, lemma: str, part: str) -> list[Sense]:
        """The lemma's synsets in one part of speech, the commonest first."""
        fields = _find_line(self._index[part], lemma.encode() + b" ").split()
        try:
            return [(part, int(offset)) for offset in fields and fields[-int(fields[2]) :]]
        except (ValueError, IndexError) as error:
            raise self._damaged() from error

    def synset(self, sense: Sense) -> Synset:
        if sense not in self._synsets:
            try:
                self._synsets[sense] = self._parse(*sense)
            except (ValueError, IndexError, KeyError) as error:
                raise self._damaged() from error
        return self._synsets[sense]

    def _parse(self, part: str, offset: int) -> Synset:
        data = self._data[part]
        head, _, gloss = data[offset : data.index(b"\n", offset)].decode().partition("|")
        fields = head.split()
        if int(fields[0]) != offset:
            raise ValueError("the offset is not that of a line")
        count = 4 + 2 * int(fields[3], 16)
        links = [
            (fields[at], (fields[at + 2].replace("s", "a"), int(fields[at + 1])))
            for at in range(count + 1, count + 1 + 4 * int(fields[count]), 4)
            if fields[at] in _GLOSS_LINKS
        ]
        return Synset(
            _LETTERS.findall(" ".join([*fields[4:count:2], gloss]).lower()),
            [sense for kind, sense in links if kind in _HYPERNYMS],
            [sense for _, sense in links],
        )

    def _damaged(self) -> InputError:
        return InputError(f"{self._folder}: WordNet is damaged or incomplete here; {_WAY_OUT}")


def find_wordnet(folder: str = "") -> WordNet:
    """The WordNet in `folder` or, without one, in the first of the usual places."""
    for place in [Path(folder).expanduser()] if folder else _usual_places():
        if found := _database_in(place):
            return _open(*found)
    if folder:
        raise InputError(f"{folder}: holds no WordNet (no index.noun); {_WAY_OUT}")
    raise UnavailableError(f"wordnet needs the WordNet database: {_WAY_OUT}")


def _usual_places() -> Iterator[Path]:
    for variable in ("WNSEARCHDIR", "WNHOME", "NLTK_DATA"):
        yield from map(Path, filter(None, os.environ.get(variable, "").split(os.pathsep)))
    yield from map(Path, ("/usr/share/wordnet", "/usr/share/wordnet-3.0", "/usr/local/WordNet-3.0"))
    yield from map(Path, ("/opt/homebrew/opt/wordnet", "/usr/local/opt/wordnet"))
    homes = [os.path.expanduser("~"), os.environ.get("APPDATA"), sys.prefix]
    roots = (sys.prefix, "/usr", "/usr/local")
    homes += [f"{root}/{inner}" for root in roots for inner in ("share", "lib")]
    yield from (Path(home, "nltk_data") for home in homes if home)


def _database_in(place: Path) -> tuple[Path, bool] | None:
    """The database at or under `place`, as Princeton or NLTK lays it out, and if it is zipped."""
    for inner in ("", "dict", "wordnet", "corpora/wordnet"):
        if os.path.isfile(place / inner / "index.noun"):
            return place / inner, False
    for inner in ("", "wordnet.zip", "corpora/wordnet.zip"):
        if zipfile.is_zipfile(place / inner):
            return place / inner, True
    return None


@lru_cache(maxsize=2)
def _open(path: Path, zipped: bool) -> WordNet:
    return WordNet(zipfile.Path(path, "wordnet/") if zipped else path)


def _find_line(lines: bytes, prefix: bytes) -> bytes:
    """The line that starts with `prefix`, by binary search; empty if there is none."""
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        end = lines.find(b"\n", start) + 1 or len(lines)
        line = lines[start:end]
        if line.startswith(prefix):
            return line
        low, high = (end, high) if line < prefix else (low, start)
    return b""
