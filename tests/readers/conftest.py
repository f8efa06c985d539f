from pathlib import Path

import pytest

from compend.readers.formats import read_bytes


@pytest.fixture(scope="session")
def fixtures():
    """One report and one table as real programs save them; `make.py` there makes them."""
    return Path(__file__).parent / "fixtures"


@pytest.fixture
def warned():
    return []


@pytest.fixture
def read(warned):
    """The documents of a file with this name and content."""

    def read(name, content, **options):
        data = content.encode() if isinstance(content, str) else content
        return read_bytes(name, data, warn=warned.append, **options)

    return read


@pytest.fixture
def blocks(read):
    """The paragraphs of a file that holds one document."""

    def blocks(name, content):
        (document,) = read(name, content)
        return [" ".join(block.split()) for block in document.text.split("\n\n")]

    return blocks
