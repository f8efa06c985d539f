"""Plain text."""

from compend.readers.source import Source
from compend.types import Document


def read(source: Source) -> list[Document]:
    return [Document(source.id, source.text)]
