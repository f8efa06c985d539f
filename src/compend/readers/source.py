"""What every format's reader is handed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from compend.errors import InputError
from compend.readers.decoding import clean, decode
from compend.readers.streams import name_of


@dataclass(frozen=True)
class Source:
    """A file's id and content, and how the user asked for it to be read."""

    id: str
    data: bytes
    encoding: str | None
    text_column: str | None
    warn: Callable[[str], None]

    @property
    def name(self) -> str:
        return name_of(self.id)

    @cached_property
    def text(self) -> str:
        return clean(decode(self.name, self.data, self.encoding))

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.name}: {cause}")

    def damaged(self, kind: str) -> InputError:
        return self.error(f"is damaged, cut short or not {kind}; save it again")
