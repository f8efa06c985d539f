"""Results to standard output or a file; everything else to standard error."""

import sys

from compend.files import write_atomically
from compend.render.terminal import printable


def emit(text: str, path: str | None = None) -> None:
    if path is None or path == "-":
        print(text, flush=True)
    else:
        write_atomically(path, f"{text}\n".encode("utf-8", "replace"))


def report(kind: str, message: str) -> None:
    """One line on standard error, such as `compend: warning: …`."""
    print(f"compend: {kind}: {printable(' '.join(message.splitlines()))}", file=sys.stderr)


def warn(message: str) -> None:
    report("warning", message)
