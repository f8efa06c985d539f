"""JSON Lines, plain or gzipped, read a line at a time."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from typing import Any

from compend.errors import InputError
from compend.readers.decoding import decode
from compend.readers.limits import FILE_SIZE, UNPACKED_SIZE
from compend.readers.streams import GZIP_MARK, AnyPath, name_of, opened


def read_json_lines(path: AnyPath) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each line's number and object."""
    for number, line in numbered_lines(path):
        yield number, parse_object(line, f"{name_of(path)}, line {number}")


def numbered_lines(path: AnyPath) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank. The size limits bound a line, so a file may be any length."""
    name = name_of(path)
    with opened(path) as file:
        stream: Any = file if hasattr(file, "peek") else io.BufferedReader(file)  # type: ignore[type-var]
        limit = FILE_SIZE
        if stream.peek(2).startswith(GZIP_MARK):
            stream, limit = gzip.GzipFile(fileobj=stream), UNPACKED_SIZE
        try:
            # UTF-16 cannot be cut into lines as bytes. Latin-1 hands any other bytes on unchanged.
            wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            lines = io.TextIOWrapper(stream, "utf-16" if wide else "latin-1")
            try:
                longest = limit.maximum
                for number, text in enumerate(iter(lambda: lines.readline(longest + 1), ""), 1):
                    if len(text) > longest:
                        raise limit.error(f"{name}, line {number}")
                    line = text.encode("utf-8" if wide else "latin-1")
                    if line := line.removeprefix(codecs.BOM_UTF8).strip():
                        yield number, line
            finally:
                if not lines.closed:
                    lines.detach()
        except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError):
            raise InputError(f"{name}: is damaged or cut short; make the file again") from None


def parse_object(line: bytes, where: str) -> dict[str, Any]:
    text = decode(where, line)
    # A lone bracket opens JSON that is spread over many lines.
    value = None if text in ("[", "{") else parse_json(text, where)
    if not isinstance(value, dict):
        raise InputError(f"{where}: is not a JSON object; write one {{…}} on each line")
    return value


def parse_json(text: str, where: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if error.lineno > 1 else ""
        cause = f"{error.msg.removesuffix(' at')} at {line}column {error.colno}"
    except RecursionError:
        cause = "nested too deeply"
    except ValueError:
        cause = "a number is too long"
    raise InputError(f"{where}: is not valid JSON ({cause}); mend or remove it")
