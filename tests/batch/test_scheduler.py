"""A real scheduler and two workers on loopback, which work in another folder than the batch."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from compend.batch import scheduler
from compend.cli.main import run
from compend.models.store import save_model

distributed = pytest.importorskip("distributed", reason="needs the extra 'cluster'")

FAST = ["--method", "divselect+vsm", "--words", "25"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", scheduler_port=0, dashboard_address="127.0.0.1:0"
    ) as local:
        command = [sys.executable, "-m", "dask", "worker", local.scheduler_address]
        command += ["--no-nanny", "--no-dashboard", "--nthreads=1", "--host=127.0.0.1"]
        command += ["--dashboard-address=127.0.0.1:0"]
        workers = [subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) for _ in "ab"]
        try:
            with distributed.Client(local, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=120)
                yield SimpleNamespace(address=local.scheduler_address, client=client, all=workers)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def batch(output, *arguments):
    return run(["batch", "in.jsonl", "--output", output, *FAST, *arguments])


def test_a_model_file_reaches_the_workers_under_its_own_name(cluster, write_clusters):
    write_clusters(range(2))
    save_model("mine.safetensors", "coverage", {"weights": np.zeros(1)}, {})
    assert batch("local", "--model=mine.safetensors") == 0
    assert batch("remote", "--model=mine.safetensors", "--scheduler", cluster.address) == 0
    assert b"the model mine.safetensors" in Path("remote").read_bytes()
    assert Path("remote").read_bytes() == Path("local").read_bytes()


def test_a_worker_without_the_vectors_says_so(cluster, write_clusters, monkeypatch, capsys):
    write_clusters(range(2))
    Path("vectors.txt").write_text("otter 1 0\n")
    make_order = scheduler._order

    def order_then_lose_the_file(*arguments):
        order = make_order(*arguments)
        os.remove("vectors.txt")
        return order

    monkeypatch.setattr(scheduler, "_order", order_then_lose_the_file)
    assert batch("out", "--vectors=vectors.txt", "--scheduler", cluster.address) == 1
    assert "vectors.txt: a worker lacks this file" in capsys.readouterr().err


def test_the_same_bytes_though_a_worker_is_killed(cluster, write_clusters, start_batch, wait_until):
    write_clusters([*range(500), "oops"])
    process = start_batch("--output=remote", "--scheduler", cluster.address, *FAST)
    wait_until(lambda: os.path.exists("remote") and os.path.getsize("remote"))
    cluster.all[0].kill()
    assert Path("remote").read_bytes().count(b"\n") < 500
    errors = process.communicate(timeout=120)[1]
    assert (process.returncode, errors.count("\n")) == (3, 1), errors
    assert len(cluster.client.nthreads()) == 1
    assert batch("local", "--jobs=1") == 3
    assert Path("remote").read_bytes() == Path("local").read_bytes()


def test_no_scheduler_gets_one_line_and_leaves_no_files(write_clusters, monkeypatch, capsys):
    write_clusters([0])
    monkeypatch.setattr(scheduler, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert batch("out", f"--scheduler=tcp://127.0.0.1:{silent.getsockname()[1]}") == 1
    assert "no Dask scheduler answers" in capsys.readouterr().err
    assert os.listdir() == ["in.jsonl"]


def test_a_malformed_address_is_bad_usage(cluster, write_clusters, capsys):
    write_clusters([0])
    assert batch("out", "--scheduler", cluster.address.replace("tcp", "pigeon")) == 2
    assert "tcp://HOST:PORT" in capsys.readouterr().err
