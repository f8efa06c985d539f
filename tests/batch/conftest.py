import json
import random
import subprocess
import sys
import time

import pytest

NOUNS = "otter heron willow pike barge lock reed weir miller swan towpath angler".split()  # noqa: SIM905


def cluster_line(number, sentences=6):
    chance = random.Random(number)
    texts = [
        " ".join(
            "The {} saw the {} beside the {} near the {}.".format(*chance.sample(NOUNS, 4))
            for _ in range(sentences)
        )
        for _ in range(2)
    ]
    documents = [{"text": text} for text in texts]
    return json.dumps({"id": f"c{number}", "documents": documents, "language": "en"})


@pytest.fixture
def write_clusters(tmp_path, monkeypatch):
    """Writes `in.jsonl` in a new working folder. A number stands for a good cluster."""
    monkeypatch.chdir(tmp_path)

    def write(items, sentences=6):
        lines = [cluster_line(x, sentences) if isinstance(x, int) else x for x in items]
        (tmp_path / "in.jsonl").write_text("\n".join(lines) + "\n", "utf-8")

    return write


@pytest.fixture
def start_batch():
    """Starts the real command on `in.jsonl`, in a process group of its own."""
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "compend", "batch", "in.jsonl", *arguments]
        started.append(
            subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture(scope="session")
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)

    return wait
