"""A batch from start to end: read lines, hand them out, write the results in order."""

import json
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice, starmap

from compend.batch.identity import describe_run
from compend.batch.output import Stream, open_output
from compend.batch.processes import local_pool
from compend.batch.scheduler import dask_pool
from compend.batch.work import Line, Pool, Worker, is_failure
from compend.errors import InputError
from compend.progress import track
from compend.readers.clusters import cluster_lines
from compend.readers.streams import name_of
from compend.summarizer import Settings, Summarizer

PORTION_BYTES = 1 << 18
PORTION_LINES = 32
"""A portion is large enough to dwarf the cost of sending it, and small enough to lose."""
PORTIONS_AHEAD = 4
"""For each worker. This bounds the memory, and keeps workers busy behind a slow portion."""

Done = tuple[Sequence[Line], list[bytes]]


@dataclass
class Tally:
    clusters: int = 0
    resumed: int = 0
    """The clusters that an earlier run had done."""
    failed: int = 0
    first_error: str | None = None

    def add(self, result: bytes) -> None:
        self.clusters += 1
        if is_failure(result):
            self.failed += 1
            self.first_error = self.first_error or json.loads(result)["error"]


def run_batch(
    path: str,
    output: str,
    settings: Settings,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    warn: Callable[[str], None],
) -> Tally:
    """Summarize each cluster of `path` that `output` does not hold yet."""
    run = describe_run(path, Summarizer(settings))
    source, lines, tally = name_of(path), _lines_of(path), Tally()
    faults: list[InputError] = []
    with open_output(output, run) as file, ExitStack() as stack:
        for result in track(file.finished(lines), "Checking earlier output"):
            tally.add(result)
        tally.resumed = tally.clusters

        portions = _portions(_until_fault(lines, faults))
        first = list(islice(portions, 1 if scheduler else jobs or _cores()))
        portions = chain(first, portions)
        if scheduler and first:
            pool = stack.enter_context(dask_pool(settings, source, scheduler, warn))
            done = _in_order(pool, portions)
        elif len(first) > 1:
            pool = stack.enter_context(local_pool(settings, source, len(first)))
            done = _in_order(pool, portions)
        else:
            worker = Worker(settings, source)
            done = (([line], worker([line])) for portion in portions for line in portion)
        for result in track(_written(done, file), "Summarizing"):
            tally.add(result)
        if faults:
            raise faults[0]
    return tally


def _lines_of(path: str) -> Iterator[Line]:
    """The input's lines. A wrong file is refused at once, rather than failed line by line."""
    lines = starmap(Line, cluster_lines(path))
    opening = []
    for line in islice(lines, PORTION_LINES):
        opening.append(line)
        if line.text.startswith(b"{") and b'"' in line.text:
            return chain(opening, lines)
    raise InputError(
        f"{name_of(path)}: is not JSON Lines; write one cluster a line, "
        "or give documents to `compend summarize`"
    )


def _until_fault(lines: Iterator[Line], faults: list[InputError]) -> Iterator[Line]:
    """The clusters before a file's damage get their summaries, however far ahead it is read."""
    try:
        yield from lines
    except InputError as error:
        faults.append(error)


def _portions(lines: Iterable[Line]) -> Iterator[list[Line]]:
    portion, size = [], 0
    for line in lines:
        portion.append(line)
        size += len(line.text)
        if size >= PORTION_BYTES or len(portion) == PORTION_LINES:
            yield portion
            portion, size = [], 0
    if portion:
        yield portion


def _in_order(pool: Pool, portions: Iterable[Sequence[Line]]) -> Iterator[Done]:
    pending: deque[tuple[Sequence[Line], Callable[[], list[bytes]]]] = deque()
    for portion in portions:
        pending.append((portion, pool.submit(portion)))
        while len(pending) > PORTIONS_AHEAD * pool.size():
            oldest, wait = pending.popleft()
            yield oldest, wait()
    for portion, wait in pending:
        yield portion, wait()


def _written(done: Iterable[Done], file: Stream) -> Iterator[bytes]:
    for lines, results in done:
        file.append(lines, results)
        yield from results


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
