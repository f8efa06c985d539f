"""How `compend batch` scales from one worker to several, and what each process pays a cluster.

    python benchmarks/batch_scaling.py [--clusters N] [--workers N] [--method NAME]

It starts its own Dask scheduler and workers on loopback. Runs on Linux and macOS.
"""

import argparse
import gzip
import hashlib
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

import psutil
from distributed import Client, LocalCluster

from compend.evaluation.tables import markdown_table

DATA = Path(__file__).resolve().parents[2] / "shared/data"


def write_input(source: Path, path: Path, clusters: int) -> None:
    records = [json.loads(line) for line in gzip.decompress(source.read_bytes()).splitlines()]
    with path.open("w") as file:
        for number, record in enumerate(islice(cycle(records), clusters)):
            print(json.dumps({"id": str(number), "documents": record["documents"]}), file=file)


def timed(command: Sequence[str], others: Sequence[Sequence[int]] = ()) -> list[float]:
    """Wall time, then the CPU time of the command with its children, and of each other group."""

    def clocks() -> list[float]:
        own = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        groups = [sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids) for pids in others]
        return [time.perf_counter(), own, *groups]

    before = clocks()
    subprocess.run(command, check=True)
    return [end - start for start, end in zip(before, clocks(), strict=True)]


def batch(source: Path, output: Path | str, method: str | None) -> list[str]:
    command = [sys.executable, "-m", "compend", "batch", str(source), "--output", str(output)]
    return command + (["--method", method] if method else [])


def on_dask(command: Sequence[str], start_up: Sequence[str], workers: int) -> list[float]:
    """The scheduler runs in this process, and each worker in its own.

    CPU times leave out what does not grow with the batch: for the command, that of `start_up`,
    a batch of one cluster; for the others, what they spend in as long a time when idle.
    """
    with (
        LocalCluster(
            n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        pids = list(client.run(os.getpid).values())
        address = ["--scheduler", cluster.scheduler_address]
        groups = [[os.getpid()], pids]
        wall, own, *busy = timed([*command, *address], groups)
        pause, _, *idle = timed(["sleep", str(min(wall, 10))], groups)
        others = [spent - wall * resting / pause for spent, resting in zip(busy, idle, strict=True)]
        return [wall, own - timed([*start_up, *address])[1], *others]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--clusters", type=int, default=2000, help="DUC 2004's, repeated")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--method")
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} at the start.")

    rows = [["Run", "Wall", "Speed-up", "CPU a cluster: command", "scheduler", "workers"]]
    digests = set()
    with tempfile.TemporaryDirectory() as folder:
        source, single = Path(folder, "clusters.jsonl"), Path(folder, "single.jsonl")
        for path, clusters in ((source, options.clusters), (single, 1)):
            write_input(options.data / "test/duc2004.jsonl.gz", path, clusters)
        start_up = batch(single, os.devnull, options.method)
        for kind in ("--jobs", "Dask workers:"):
            walls = []
            for workers in (1, options.workers):
                output = Path(folder, f"{len(rows)}.jsonl")
                command = batch(source, output, options.method)
                if kind == "--jobs":
                    wall, *cpu = timed([*command, "--jobs", str(workers)])
                else:
                    wall, *cpu = on_dask(command, start_up, workers)
                walls.append(wall)
                costs = [f"{1000 * each / options.clusters:.2f} ms" for each in cpu] + ["", ""]
                speed_up = f"{walls[0] / wall:.2f}×"
                rows.append([f"{kind} {workers}", f"{wall:.1f} s", speed_up, *costs[:3]])
                digests.add(hashlib.sha256(output.read_bytes()).digest())
        sizes = [f"{path.stat().st_size / options.clusters:,.0f}" for path in (source, output)]
    print(f"{options.clusters:,} clusters, each {sizes[0]} bytes in and {sizes[1]} out.\n")
    print(markdown_table(rows))
    if len(digests) > 1:
        sys.exit("The outputs differ.")
    print("\nThe outputs are the same, byte for byte.")


if __name__ == "__main__":
    main()
