"""Bytes to text that is safe to print."""

import os
import re

from compend.errors import InputError, UsageError

_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *(f"cp{page}" for page in range(1250, 1259)),
    *("cp874", "cp932", "cp949", "cp950", "gb18030"),
]
_CONTROL = r"\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff"
_TERMINAL_COMMAND = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,4}[@-~]"
    r"|\x1b[\]PX^_][^\x07\x1b\n]{0,4096}(?:\x07|\x1b\\)"
    r"|\x1b[()#%][0-~]"
    rf"|[{_CONTROL}]"
)
_UNSAFE = re.compile(f"[{_CONTROL}]")


def decode(name: str, data: bytes, encoding: str | None = None) -> str:
    """The text of `data`, in `encoding` or the likeliest one, without a byte order mark."""
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except LookupError:
            raise UsageError(
                f"unknown encoding {encoding!r}; try utf-8, utf-16, cp1252 or another Python codec"
            ) from None
        except UnicodeError:
            raise InputError(f"{name}: is not {encoding} text; try another --encoding") from None
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None or "\0\0" in str(match):
        raise InputError(f"{name}: is not text; if it is, name its encoding with --encoding")
    return str(match).removeprefix("\ufeff")


def clean(text: str) -> str:
    """`text` with plain line ends, and without control characters or terminal commands."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _TERMINAL_COMMAND.sub("", text) if _UNSAFE.search(text) else text


def blank_controls(text: str) -> str:
    """`text` with spaces for its control characters, so that offsets into it still hold."""
    if not _UNSAFE.search(text):
        return text
    return _TERMINAL_COMMAND.sub(lambda command: " " * len(command[0]), text)


def printable_name(path: str | os.PathLike[str]) -> str:
    """A path as one line of valid text, whatever the locale and the bytes in it."""
    raw = os.fspath(path).encode("utf-8", "surrogateescape" if os.name != "nt" else "replace")
    name = raw.decode("utf-8", "backslashreplace")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda control: f"\\x{ord(control[0]):02x}", name)
