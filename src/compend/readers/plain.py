"""Plain text."""

from compend.readers.source import Source
from compend.types import Document


def read(source: Source) -> list[Document]:
    return [Document(source.name, source.text())]
