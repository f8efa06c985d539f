"""Bytes to text that is safe to print."""

import os
import re

from compend.errors import InputError, UsageError

_CONTROLS = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x90\x98-\x9f\ud800-\udfff"
_CONTROL = re.compile(f"[{_CONTROLS}]")
_TERMINAL_COMMAND = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,4}[@-~]"
    r"|\x1b[\]PX^_][^\x07\x1b\n]{0,4096}(?:\x07|\x1b\\)"
    r"|\x1b[()#%][0-~]"
    rf"|[{_CONTROLS}]"
)
_TERMINAL_BYTES = bytes.maketrans(b"\a\b\x1a\x1b\x7f", b" " * 5)
_SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_REPLACEMENTS = {
    **dict.fromkeys(("\r\r\n", "\r\n", *"\r\v\f\x1c\x1d\x1e\x85\u2028"), "\n"),
    "\u2029": "\n\n",
    "\ufeff": "",
    "\xad": "",
    # Windows' quotes and dashes in text that was once taken for Latin-1.
    **{chr(code): bytes([code]).decode("cp1252") for code in range(0x91, 0x98)},
}


def decode(name: str, data: bytes, encoding: str | None = None) -> str:
    """The text of `data`, in `encoding` or the likeliest one, without a byte order mark."""
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except LookupError:
            raise UsageError(
                f"unknown encoding {encoding!r}; try utf-8, utf-16, cp1252 or another Python codec"
            ) from None
        except ValueError:
            raise InputError(f"{name}: is not {encoding} text; try another --encoding") from None
    from chardet import EncodingEra, detect

    # It would take text that starts with "BMW" for a bitmap, and coloured text for a program.
    sample = (data[:1].lower() + data[1:]).translate(_TERMINAL_BYTES)
    guess = detect(
        sample, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(data) + 1, compat_names=False
    )
    if guess["encoding"] is None:
        raise InputError(f"{name}: is binary, not text; if it is text, name its --encoding")
    return data.decode(guess["encoding"], "replace").removeprefix("\ufeff")


def clean(text: str) -> str:
    """`text` with plain line ends, and without control characters or terminal commands."""
    for old, new in _REPLACEMENTS.items():
        if old[0] in text:
            text = text.replace(old, new)
    return _TERMINAL_COMMAND.sub("", text) if _CONTROL.search(text) else text


def blank_controls(text: str) -> str:
    """`text` with spaces for its terminal commands, so that offsets into it still hold."""
    if not _CONTROL.search(text):
        return text
    return _TERMINAL_COMMAND.sub(lambda command: " " * len(command[0]), text)


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def superscript(text: str) -> str:
    """Raised figures as characters of their own, so that 10⁶ does not become 106."""
    return text.translate(_SUPERSCRIPTS)


def printable_name(path: str | os.PathLike[str]) -> str:
    """A path as one line of valid text, whatever the locale and the bytes in it."""
    name = re.sub("[\ud800-\udc7f\udd00-\udfff]", "\ufffd", os.fspath(path))
    name = name.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda control: f"\\x{ord(control[0]):02x}", name)
