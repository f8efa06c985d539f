"""What every format's reader is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from compend.errors import InputError
from compend.readers.decoding import clean, decode


@dataclass(frozen=True, slots=True)
class Source:
    """A file's name and content, and how the user asked for it to be read."""

    name: str
    data: bytes
    encoding: str | None
    text_column: str | None
    warn: Callable[[str], None]

    def text(self) -> str:
        return clean(decode(self.name, self.data, self.encoding))

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.name}: {cause}")
