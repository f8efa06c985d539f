"""A batch's output file, and the journal beside it that lets a killed run go on.

The journal's first line is JSON that describes the run. Each later line belongs to one line of
output, and is a digest of that line and of the input line it came from. An entry is written
before its output line, so a kill at any moment leaves every whole output line vouched for.
"""

import hashlib
import json
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import IO

from compend.batch.work import LINE_START, Line
from compend.errors import InputError

FORMAT = 1
JOURNAL_SUFFIX = ".resume"

_HEADER_START = b'{"format": '
_WAY_OUT = "choose another --output, or delete this file to start again"


class Stream:
    """Output to a pipe or device, which cannot be resumed."""

    def __init__(self, name: str, file: IO[bytes]) -> None:
        self._name = name
        self._file = file

    def finished(self, lines: Iterator[Line]) -> Iterator[bytes]:
        """The results of an earlier run, each of which takes its line from `lines`.

        Read them to the end before appending.
        """
        return iter(())

    def append(self, lines: Sequence[Line], results: Sequence[bytes]) -> None:
        self._write(self._file, b"".join(results))

    def _write(self, file: IO[bytes], data: bytes) -> None:
        with _naming_errors(self._name):
            file.write(data)
            file.flush()


class _ResumableFile(Stream):
    def __init__(
        self, name: str, file: IO[bytes], journal: IO[bytes], run: Mapping[str, object]
    ) -> None:
        super().__init__(name, file)
        self._journal = journal
        self._header = json.dumps({"format": FORMAT, **run}).encode() + b"\n"

    def finished(self, lines: Iterator[Line]) -> Iterator[bytes]:
        self._journal.seek(0)
        if not self._file.seek(0, os.SEEK_END):
            self._start()
            return
        self._check_header()
        file_end, journal_end = self._file.seek(0), self._journal.tell()
        for result in self._file:
            entry = self._journal.readline()
            if not (result.endswith(b"\n") and entry.endswith(b"\n")):
                self._check_remnant(result, entry, after_own_lines=file_end > 0)
                break
            line = next(lines, None)
            if line is None or entry != _entry(line, result):
                raise self._refusal("was made from other input, or has been edited since")
            file_end += len(result)
            journal_end += len(entry)
            yield result
        for file, end in ((self._file, file_end), (self._journal, journal_end)):
            if file.seek(0, os.SEEK_END) != end:
                file.truncate(file.seek(end))

    def append(self, lines: Sequence[Line], results: Sequence[bytes]) -> None:
        self._write(self._journal, b"".join(map(_entry, lines, results)))
        super().append(lines, results)

    def _start(self) -> None:
        if not _HEADER_START.startswith(self._journal.read(len(_HEADER_START))):
            raise InputError(
                f"{self._journal.name}: is in the way of the batch's journal; "
                "move it, or choose another --output"
            )
        self._journal.truncate(self._journal.seek(0))
        self._write(self._journal, self._header)
        os.fsync(self._journal.fileno())

    def _check_header(self) -> None:
        try:
            found = json.loads(self._journal.readline())
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict) or found.get("format") != FORMAT:
            raise self._refusal("has a journal that is damaged, or from a newer Compend")
        wanted = json.loads(self._header)
        if changed := [key for key in wanted if found.get(key) != wanted[key]]:
            raise self._refusal(f"was made with other input or settings ({', '.join(changed)})")

    def _check_remnant(self, result: bytes, entry: bytes, after_own_lines: bool) -> None:
        """What follows the last vouched line is dropped, but only if a run can have left it.

        A kill leaves a torn line. A power cut may also leave zeros, or lose the journal's end.
        """
        for line in chain([result], self._file):
            opening = line.strip(b"\0")[: len(LINE_START)]
            if not (LINE_START.startswith(opening) and (after_own_lines or entry)):
                raise self._refusal("has lines that this batch did not write")

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{self._name}: {cause}; {_WAY_OUT}")


@contextmanager
def open_output(name: str, run: Mapping[str, object]) -> Iterator[Stream]:
    """`run` describes the input and settings; output made under another description is refused."""
    with ExitStack() as stack:
        with _naming_errors(name):
            output = _open(name, run, stack)
        yield output


def _open(name: str, run: Mapping[str, object], stack: ExitStack) -> Stream:
    def opened(path: Path, mode: str) -> IO[bytes]:
        file = path.open(mode)
        stack.callback(_close, file)
        return file

    if name == "-":
        return Stream("standard output", sys.stdout.buffer)
    path = Path(name)
    if path.exists() and not path.is_file():
        return Stream(name, opened(path, "wb"))
    journal_path = Path(f"{os.path.realpath(path)}{JOURNAL_SUFFIX}")
    if path.exists() and path.stat().st_size and not journal_path.exists():
        raise InputError(f"{name}: exists, and has no batch's journal beside it; {_WAY_OUT}")
    new = [each for each in (path, journal_path) if not each.exists()]
    removals = stack.enter_context(ExitStack())
    journal = opened(journal_path, "a+b")
    _lock(journal, name)
    file = opened(path, "a+b")
    removals.callback(_remove_if_empty, path, new)
    return _ResumableFile(name, file, journal, run)


def _close(file: IO[bytes]) -> None:
    # Every write is flushed, so closing can only repeat a fault that was already reported.
    with suppress(OSError):
        file.close()


def _remove_if_empty(output: Path, new: Sequence[Path]) -> None:
    """A run that fails before its first line leaves no files behind."""
    with suppress(OSError):
        if not output.stat().st_size:
            for path in new:
                path.unlink()


def _lock(journal: IO[bytes], name: str) -> None:
    """The system lifts the lock when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            journal.seek(0)
            msvcrt.locking(journal.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(journal, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise InputError(f"{name}: another batch is writing it; let that one end first") from None


def _entry(line: Line, result: bytes) -> bytes:
    digest = hashlib.sha256(line.text)
    digest.update(result)
    return digest.hexdigest()[:16].encode() + b"\n"


@contextmanager
def _naming_errors(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            f"{name}: cannot be written ({error.strerror}); mend that and run the command again"
        ) from error
