"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from pathlib import Path

from compend.errors import InputError


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace the file with `data`; an interruption leaves the old content."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or pipe, such as /dev/stdout, must be written to and not replaced.
            Path(path).write_bytes(data)
        else:
            _replace(Path(path).resolve(), data)
    except OSError as error:
        raise InputError(
            f"{path}: cannot be written ({error.strerror}); choose another output file"
        ) from error


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".compend-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
