"""Workers on this machine.

Each has a pipe of its own, so it can be stopped at any moment and ends when the batch is killed.
The standard library's pools share one queue, and can do neither.
"""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from queue import SimpleQueue
from typing import Any

from compend.batch.work import Line, Pool, Worker, span_of
from compend.errors import CompendError
from compend.summarizer import Settings


class _Processes:
    def __init__(self, source: str, pipes: Sequence[Any], couriers: ThreadPoolExecutor) -> None:
        self._source = source
        self._couriers = couriers
        self._size = len(pipes)
        self._idle: SimpleQueue[Any] = SimpleQueue()
        for pipe in pipes:
            self._idle.put(pipe)

    def submit(self, lines: Sequence[Line]) -> Callable[[], list[bytes]]:
        return self._couriers.submit(self._ask, lines).result

    def size(self) -> int:
        return self._size

    def _ask(self, lines: Sequence[Line]) -> list[bytes]:
        pipe = self._idle.get()
        try:
            pipe.send(lines)
            answer = pipe.recv()
        except (EOFError, OSError):
            raise CompendError(
                f"{self._source}, {span_of(lines)}: a worker died, perhaps out of memory; "
                "run the command again to resume, with fewer --jobs"
            ) from None
        finally:
            self._idle.put(pipe)
        if isinstance(answer, CompendError):
            raise answer
        return answer


@contextmanager
def local_pool(settings: Settings, source: str, jobs: int) -> Iterator[Pool]:
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        couriers = ThreadPoolExecutor(jobs)
        stack.callback(couriers.shutdown, cancel_futures=True)
        pipes = []
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, settings, source), daemon=True)
            with theirs, _interrupts_ignored():
                process.start()
                stack.callback(process.join)
                stack.callback(process.kill)
            pipes.append(ours)
        yield _Processes(source, pipes, couriers)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A process started meanwhile leaves Ctrl-C to its parent, even while it is importing."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Any, settings: Settings, source: str) -> None:
    # Windows does not hand the parent's setting on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    worker = cache(partial(Worker, settings, source))
    with suppress(EOFError, OSError):
        while True:
            lines = pipe.recv()
            try:
                pipe.send(worker()(lines))
            except CompendError as error:
                pipe.send(error)
