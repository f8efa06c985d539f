"""Workers on a Dask cluster. They need Compend installed, and no access to the input."""

import logging
import os
import pickle
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4

from compend.batch.identity import digest_of
from compend.batch.work import Line, Pool, Worker, span_of
from compend.errors import CompendError, InputError, UnavailableError, UsageError
from compend.summarizer import Settings

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2

# Threads gain nothing under the interpreter's lock, and would each load the models.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class _Order:
    """All that a worker needs besides the lines. It travels to each worker once."""

    key: str
    version: str
    source: str
    settings: Settings = field(compare=False)
    models: tuple[bytes, ...] = field(compare=False, repr=False)
    vectors: tuple[str, str] | None
    """The absolute path and digest of a file that may be too large to send."""


class _Cluster:
    def __init__(self, client: Any, address: str, order: _Order) -> None:
        self._client, self._address, self._source = client, address, order.source
        # As a task's result, the order is made again if the workers that hold it die.
        self._order = client.submit(pickle.loads, pickle.dumps(order), key=f"order-{order.key}")
        self._size, self._counted = 1, -float("inf")

    def submit(self, lines: Sequence[Line]) -> Callable[[], list[bytes]]:
        with self._naming_faults(lines):
            future = self._client.submit(_summarize, self._order, lines, pure=False)

        def wait() -> list[bytes]:
            with self._naming_faults(lines):
                return future.result()

        return wait

    def size(self) -> int:
        if time.monotonic() - self._counted > RECOUNT_SECONDS:
            with self._naming_faults(()):
                self._size = max(sum(self._client.nthreads().values()), 1)
            self._counted = time.monotonic()
        return self._size

    @contextmanager
    def _naming_faults(self, lines: Sequence[Line]) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except CompendError:
            raise
        except KilledWorker:
            raise CompendError(
                f"{self._source}, {span_of(lines)}: several workers died on these clusters; "
                "give them more memory, and run the command again to resume"
            ) from None
        except Exception as error:
            lost = isinstance(error, CancelledError | OSError) or self._client.status != "running"
            cause = (
                "the connection was lost;"
                if lost
                else f"{error!r}; install the same Compend on the scheduler and each worker, and"
            )
            raise CompendError(
                f"{self._address}: {cause} run the command again to resume"
            ) from error


@contextmanager
def dask_pool(
    settings: Settings, source: str, address: str, warn: Callable[[str], None]
) -> Iterator[Pool]:
    try:
        from distributed import Client
        from distributed.comm import resolve_address
    except ImportError:
        raise UnavailableError.for_extra("--scheduler", "cluster") from None

    # Dask logs a traceback for faults that are reported here in one line.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    order = _order(settings, source)
    try:
        # A Client that fails on a malformed address hangs as it is closed.
        resolve_address(address)
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError):
        raise UsageError(f"--scheduler takes tcp://HOST:PORT, not {address!r}") from None
    except OSError:
        raise InputError(
            f"{address}: no Dask scheduler answers; start one with `dask scheduler`"
        ) from None
    with client:
        if not client.nthreads():
            warn(f"waiting for workers; start some with `dask worker {address}`")
        yield _Cluster(client, address, order)


def _order(settings: Settings, source: str) -> _Order:
    vectors = settings.vectors
    return _Order(
        uuid4().hex,
        version("compend"),
        source,
        settings,
        tuple(Path(path).read_bytes() for path in settings.models),
        (os.path.abspath(vectors), digest_of(vectors)) if vectors else None,
    )


def _summarize(order: _Order, lines: Sequence[Line]) -> list[bytes]:
    with _one_at_a_time:
        return _worker(order)(lines)


@lru_cache(maxsize=4)
def _worker(order: _Order) -> Worker:
    if version("compend") != order.version:
        raise UnavailableError(
            f"a worker has Compend {version('compend')}; install {order.version} on every worker"
        )
    settings, names = order.settings, {}
    if order.vectors:
        path, digest = order.vectors
        if not os.path.isfile(path) or digest_of(path) != digest:
            raise InputError(f"{path}: a worker lacks this file; copy it to that path on each")
        names[path] = str(settings.vectors)
        settings = replace(settings, vectors=path)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copies = [os.path.join(folder, f"{number}.model") for number in range(len(order.models))]
        for copy, content, given in zip(copies, order.models, settings.models, strict=True):
            Path(copy).write_bytes(content)
            names[copy] = str(Path(given))
        return Worker(replace(settings, models=tuple(copies)), order.source, names)
