"""What Word and Excel files share: they are zip archives of XML."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from compend.errors import CompendError
from compend.readers.limits import UNPACKED_SIZE
from compend.readers.source import Source


@contextmanager
def office_archive(source: Source, kind: str) -> Iterator[zipfile.ZipFile]:
    """The archive, within the limits. Any failure in reading it means that it is damaged."""
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            packed = [
                part for part in archive.infolist() if part.file_size > 2 * part.compress_size
            ]
            UNPACKED_SIZE.check(source.name, sum(part.file_size for part in packed))
            # This stops at each part's declared size, so it also finds a size that lies.
            if archive.testzip():
                raise source.damaged(kind)
            yield archive
    except (CompendError, RecursionError, MemoryError):
        raise
    except Exception as error:  # The parsers raise whatever a broken part makes them trip on.
        raise source.damaged(kind) from error
