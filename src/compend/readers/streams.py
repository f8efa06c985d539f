"""Opening files and standard input, and listing folders."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from compend.errors import InputError
from compend.readers.decoding import printable_name
from compend.readers.limits import FILE_SIZE, NESTING

AnyPath = str | os.PathLike[str]
GZIP_MARK = b"\x1f\x8b"

_LITTER_PREFIXES = (".", "~$")
_LITTER_NAMES = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__", "node_modules", "icon\r"}
_WINDOWS_HIDDEN = 2


def name_of(path: AnyPath) -> str:
    return "standard input" if path == "-" else printable_name(path)


def missing(path: AnyPath) -> InputError:
    return InputError(f"{name_of(path)}: no such file or folder; check the path")


@contextmanager
def opened(path: AnyPath) -> Iterator[IO[bytes]]:
    """The file, or standard input for "-". A fault in reading it becomes an InputError."""
    try:
        if path != "-":
            with open(path, "rb") as file:
                yield file
        elif sys.stdin is None:
            raise InputError("standard input is closed; name a file instead")
        else:
            yield sys.stdin.buffer
    except FileNotFoundError:
        raise missing(path) from None
    except OSError as error:
        raise _unreadable(path, error) from error


def read_whole(path: AnyPath) -> bytes:
    with opened(path) as file:
        if path != "-":
            FILE_SIZE.check(name_of(path), os.fstat(file.fileno()).st_size)
        return FILE_SIZE.read(name_of(path), file.read)


def files_under(folder: AnyPath, on_error: Callable[[InputError], None]) -> Iterator[str]:
    """The visible files at any depth, in natural order, each folder once however it is linked."""
    visited = set()
    pending = [(os.fspath(folder), True, 0)]
    while pending:
        path, is_folder, depth = pending.pop()
        if not is_folder:
            yield path
        elif depth > NESTING.maximum:
            on_error(NESTING.error(name_of(path)))
        elif (real := os.path.realpath(path)) not in visited:
            visited.add(real)
            try:
                with os.scandir(path) as listing:
                    entries = [entry.path for entry in listing if _is_content(entry)]
            except OSError as error:
                on_error(_unreadable(path, error))
                continue
            entries.sort(key=_natural_order, reverse=True)
            pending += [(entry, os.path.isdir(entry), depth + 1) for entry in entries]


def _is_content(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith(_LITTER_PREFIXES) or entry.name.lower() in _LITTER_NAMES:
        return False
    # A browser saves a page's scripts and advertisements in a folder beside it.
    page = entry.path.removesuffix("_files")
    if page != entry.path and any(os.path.isfile(page + end) for end in (".html", ".htm")):
        return False
    if sys.platform == "win32" and entry.stat().st_file_attributes & _WINDOWS_HIDDEN:
        return False
    # Pipes and devices would block. A broken link stays, so that it is warned of.
    return os.path.isfile(entry) or os.path.isdir(entry) or not os.path.exists(entry)


def _natural_order(path: str) -> tuple[str, str]:
    """Sorts `2.txt` before `10.txt`, and alike on every system."""
    name = printable_name(os.path.basename(path))
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), name.casefold()), name


def _unreadable(path: AnyPath, error: OSError) -> InputError:
    cause = error.strerror or error
    return InputError(f"{name_of(path)}: cannot be read ({cause}); check the file and its rights")
