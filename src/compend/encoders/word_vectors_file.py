"""The user's word vectors: GloVe or word2vec text, plain, gzipped or in a zip."""

import gzip
import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from functools import lru_cache
from itertools import chain, islice
from typing import IO

import numpy as np

from compend.encoders.word_vectors import PART, WordVectors, stored_vectors
from compend.errors import InputError
from compend.models.store import load_model
from compend.readers.limits import Limit
from compend.readers.streams import GZIP_MARK, AnyPath, name_of, opened

WORDS = Limit("COMPEND_MAX_VECTORS", 500_000, "has more than {} words")
"""Only this many are read. Files list the commonest first, and the rest get hashed vectors."""
_LONGEST_LINE = 200_000
_LINES_AT_ONCE = 5000
_WAY_OUT = "give GloVe or word2vec text, with a word and its numbers on each line"


def read_vectors(path: AnyPath) -> WordVectors:
    """The table in a text file, or in one that `compend train vectors` wrote. It is cached."""
    with opened(path) as file:
        status = os.fstat(file.fileno())
        is_model = file.read(10)[8:] == b'{"'
    if is_model:
        return stored_vectors(load_model(path, PART))
    version = (status.st_ino, status.st_size, status.st_mtime_ns)
    return _read_text(os.fspath(path), version, WORDS.maximum)


@lru_cache(maxsize=2)
def _read_text(path: str, _version: tuple[int, ...], most: int) -> WordVectors:
    name = name_of(path)
    with opened(path) as file, ExitStack() as stack:
        try:
            stream = stack.enter_context(_unpacked(file, name))
            text = io.TextIOWrapper(stream, "utf-8-sig", errors="replace", newline="\n")
            lines = iter(lambda: text.readline(_LONGEST_LINE), "")
            return _parse(filter(None, (line.rstrip("\r\n\t ") for line in lines)), name, most)
        except (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile, RuntimeError) as error:
            raise InputError(f"{name}: is damaged or cut short; download it again") from error


def _unpacked(file: IO[bytes], name: str) -> IO[bytes]:
    mark = file.read(4)
    file.seek(0)
    if mark.startswith(GZIP_MARK):
        return gzip.open(file)  # type: ignore[return-value]
    if mark != b"PK\x03\x04":
        return file
    archive = zipfile.ZipFile(file)
    # Stanford's zips hold one table in several sizes, of which the largest is the best.
    return archive.open(max(archive.infolist(), key=lambda member: member.file_size))


def _parse(lines: Iterator[str], name: str, most: int) -> WordVectors:
    lines = (line.replace("\t", " ") for line in lines)
    first = next(lines, "")
    header = first.split(" ")
    if len(header) == 2 and all(field.isdecimal() for field in header):
        first = next(lines, "")
    dimension = first.count(" ")
    if not dimension:
        raise InputError(f"{name}: has no word vectors; {_WAY_OUT}")
    lines = islice(chain([first], lines), most)
    words: list[str] = []
    blocks = []
    while block := list(islice(lines, _LINES_AT_ONCE)):
        entries = [_split(line, dimension) for line in block]
        numbers = [values for _, values in entries]
        matrix = _numbers(numbers, dimension)
        if matrix is None:
            bad = next(n for n, row in enumerate(numbers) if _numbers([row], dimension) is None)
            raise InputError(
                f"{name}: entry {len(words) + bad + 1:,} is not a word and {dimension} finite "
                f"numbers; {_WAY_OUT}"
            )
        words += [word for word, _ in entries]
        blocks.append(matrix)
    return WordVectors(words, np.concatenate(blocks))


def _split(line: str, dimension: int) -> tuple[str, str]:
    """A line's word and its numbers. A few "words" of glove.840B have spaces in them."""
    *pieces, numbers = line.split(" ", max(1, line.count(" ") - dimension + 1))
    if not pieces or (len(pieces) > 1 and pieces[-1][-1:].isdigit()):
        return line, "invalid"
    return " ".join(pieces), numbers


def _numbers(rows: list[str], dimension: int) -> np.ndarray | None:
    try:
        matrix = np.loadtxt(rows, np.float32, comments=None, delimiter=" ", ndmin=2)
    except ValueError:
        return None
    is_sound = matrix.shape == (len(rows), dimension) and (np.abs(matrix) < 6e4).all()
    return matrix.astype(np.float16) if is_sound else None
