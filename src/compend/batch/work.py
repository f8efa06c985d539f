"""What every kind of worker does: turn lines of input into lines of output."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from compend.errors import CompendError, InputError, UnavailableError
from compend.readers.clusters import cluster_from
from compend.readers.json_lines import parse_object
from compend.render.data import as_data, json_line
from compend.summarizer import Settings, Summarizer
from compend.types import Cluster, Document

LINE_START = b'{"id": "'

_TRIAL = Cluster(
    "trial",
    (
        Document("a", "The council opened the new library on the square. It has a reading room."),
        Document("b", "A new library has opened on the square. The council paid for its books."),
    ),
    language="en",
)


class Line(NamedTuple):
    number: int
    text: bytes


class Pool(Protocol):
    """Workers in other processes."""

    def submit(self, lines: Sequence[Line]) -> Callable[[], list[bytes]]:
        """Hand the lines out. The answer waits for their results when it is called."""

    def size(self) -> int:
        """How many portions can be worked on at once."""


class Worker:
    """Loads its models once. `names` maps its own paths of the user's files to the user's."""

    def __init__(
        self, settings: Settings, source: str, names: Mapping[str, str] | None = None
    ) -> None:
        self._source = source
        self._names = names or {}
        try:
            self._summarizer = Summarizer(settings)
            # A fault in the settings or models stops the batch here, rather than failing each line.
            self._summarizer(_TRIAL)
        except CompendError as error:
            raise type(error)(self._renamed(str(error))) from None

    def __call__(self, lines: Sequence[Line]) -> list[bytes]:
        return [f"{json_line(self._result(line))}\n".encode() for line in lines]

    def _result(self, line: Line) -> dict[str, object]:
        cluster_id = where = f"{self._source}, line {line.number}"
        cluster = None
        try:
            record = parse_object(line.text, where)
            if isinstance(record.get("id"), str | int):
                cluster_id = str(record["id"])
            cluster = cluster_from(record, where)
            summary = self._summarizer(cluster)
            summary = replace(summary, warnings=tuple(map(self._renamed, summary.warnings)))
            return {"id": cluster.id, **as_data(summary)}
        except UnavailableError:
            raise
        except Exception as error:
            # Even a fault of Compend's own must not cost the other clusters their summaries.
            cause = str(error) if isinstance(error, CompendError) else repr(error)
            if cluster or not isinstance(error, InputError):
                cause = f"{where}: {cause}"
            return {"id": cluster_id, "error": self._renamed(cause)}

    def _renamed(self, message: str) -> str:
        for own, given in self._names.items():
            message = message.replace(own, given)
        return message


def is_failure(result: bytes) -> bool:
    # JSON escapes the quotation marks in a string, so no text can look like this.
    return b'", "error": "' in result


def span_of(lines: Sequence[Line]) -> str:
    first, last = lines[0].number, lines[-1].number
    return f"line {first}" if first == last else f"lines {first} to {last}"
