import gzip
import json
import os
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from compend.batch import run as batch_run
from compend.batch.work import Line
from compend.cli.main import run

FAST = ["--method", "divselect+vsm", "--words", "25"]
OUT, JOURNAL = Path("out.jsonl"), Path("out.jsonl.resume")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def batch(*arguments, output=OUT, jobs=1):
    return run(["batch", "in.jsonl", f"--output={output}", f"--jobs={jobs}", *FAST, *arguments])


def results():
    return [json.loads(line) for line in OUT.read_bytes().splitlines()]


def has_output():
    return OUT.exists() and OUT.stat().st_size > 0


def test_a_line_is_what_summarize_prints_with_the_id(write_clusters, capsys):
    write_clusters([0])
    assert batch() == 0
    assert run(["summarize", "in.jsonl", "--format", "json", *FAST]) == 0
    assert results() == [{"id": "c0", **json.loads(capsys.readouterr().out)}]


def test_a_clusters_query_and_language_apply(write_clusters):
    text = "Der Zug kam spät an. Der Zug war voll. Im Garten blühen Rosen."
    write_clusters([json.dumps({"documents": [text], "query": "Rosen", "language": "de"})])
    batch("--words=5")
    batch("--words=5", "--no-query", output="plain")
    assert (results()[0]["text"], results()[0]["language"]) == ("Im Garten blühen Rosen.", "de")
    assert "Zug" in json.loads(Path("plain").read_bytes())["text"]


def test_bad_clusters_become_error_lines_and_the_rest_go_on(write_clusters, capsys):
    sly = json.dumps({"id": 'a", "error": "b', "documents": ["Rain fell all day."]})
    write_clusters(["oops", 1, '{"id": "bare"}', '{"id": "blank", "documents": [" "]}', sly])
    assert batch() == 3
    assert [(each["id"], "error" in each) for each in results()[:4]] == [
        ("in.jsonl, line 1", True),
        ("c1", False),
        ("bare", True),
        ("blank", True),
    ]
    assert results()[3]["error"].startswith("in.jsonl, line 4: ")
    assert "3 of 5 clusters failed" in capsys.readouterr().err
    assert batch() == 3


def test_clusters_before_a_files_damage_are_written(write_clusters, capsys):
    write_clusters(range(3))
    source = Path("in.jsonl")
    source.write_bytes(gzip.compress(source.read_bytes() + b"\n" * 50_000)[:-9])
    assert batch() == 1
    assert "in.jsonl: is damaged or cut short" in capsys.readouterr().err
    assert len(results()) == 3


def test_several_processes_write_the_same_bytes(write_clusters):
    write_clusters([*range(70), "oops", *range(70, 100)])
    assert batch(output="one") == batch(jobs=2) == 3
    assert OUT.read_bytes() == Path("one").read_bytes()


def test_input_is_read_only_a_little_ahead_of_the_output():
    class Pool:
        def submit(self, lines):
            return lambda: [line.text for line in lines]

        def size(self):
            return 2

    numbers = count()
    done = batch_run._in_order(Pool(), batch_run._portions(Line(n, b"x") for n in numbers))
    assert [next(done)[0][0].number for _ in range(3)] == [0, 32, 64]
    assert next(numbers) < 400


def test_it_resumes_from_every_state_that_a_kill_can_leave(write_clusters):
    write_clusters(range(3))
    batch()
    output, journal = OUT.read_bytes(), JOURNAL.read_bytes()
    header, first = journal.index(b"\n") + 1, output.index(b"\n") + 1
    states = [(0, cut) for cut in (0, 5, header, header + 9)]
    states += [(cut, len(journal)) for cut in (3, first - 1, first, first + 40, len(output))]
    states += [(first, header + 17), (first, header + 20), (len(output), header + 17)]
    for output_cut, journal_cut in states:
        OUT.write_bytes(output[:output_cut])
        JOURNAL.write_bytes(journal[:journal_cut])
        assert batch() == 0
        assert (OUT.read_bytes(), JOURNAL.read_bytes()) == (output, journal)


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        (None, ["--words=26"], "settings (budget)"),
        (None, ["--method=lead"], "settings (method)"),
        (None, ["--set=divselect.alpha=3"], "settings (set)"),
        (None, ["--query=otter"], "settings (query)"),
        (("in.jsonl", b"c2", b"c22"), [], "settings (input)"),
        (("in.jsonl", b"otter", b"stoat"), [], "other input"),
        ((OUT, b"otter", b"stoat"), [], "edited"),
        ((JOURNAL, b'"format": 1', b'"format": 2'), [], "newer Compend"),
    ],
)
def test_it_refuses_to_mix(write_clusters, capsys, change, arguments, message):
    write_clusters(range(3))
    batch()
    if change:
        path, old, new = change
        Path(path).write_bytes(Path(path).read_bytes().replace(old, new))
    before = OUT.read_bytes()
    assert batch(*arguments) == 1
    assert message in capsys.readouterr().err
    assert OUT.read_bytes() == before


def test_it_never_overwrites_what_is_not_its_own(write_clusters):
    write_clusters(range(2))
    OUT.write_text("my notes")
    assert (batch(), batch(output="in.jsonl")) == (1, 1)
    assert sorted(os.listdir()) == ["in.jsonl", "out.jsonl"]
    OUT.unlink()
    assert batch() == 0
    for foreign in (b"my notes", b'{"id": "c0"}\n', OUT.read_bytes() + b"my notes"):
        OUT.write_bytes(foreign)
        assert (batch(), OUT.read_bytes()) == (1, foreign)
    OUT.unlink()
    JOURNAL.write_text("my notes")
    assert (batch(), JOURNAL.read_text()) == (1, "my notes")


def test_deleting_the_output_starts_again(write_clusters):
    write_clusters(range(2))
    batch()
    OUT.unlink()
    assert batch("--method=lead") == 0
    assert [each["method"] for each in results()] == ["lead", "lead"]


@pytest.mark.parametrize(
    ("content", "arguments", "status"),
    [
        ([0], ["--method=nonesuch"], 2),
        ([0], ["--scheduler="], 2),
        ([0], ["--model=missing"], 1),
        ([0], ["--output=no/such/folder"], 1),
        ([""], [], 1),
        (["Plain prose.", "More of it."], [], 1),
    ],
)
def test_a_bad_start_leaves_no_files(write_clusters, capsys, content, arguments, status):
    write_clusters(content)
    assert batch(*arguments) == status
    assert capsys.readouterr().err.count("\n") == 1
    assert os.listdir() == ["in.jsonl"]


def test_standard_output_needs_no_journal(write_clusters, capfd):
    write_clusters(range(2))
    assert batch(output="-") == 0
    assert [json.loads(line)["id"] for line in capfd.readouterr().out.splitlines()] == ["c0", "c1"]
    assert os.listdir() == ["in.jsonl"]


def test_nist_folders_are_clusters(shared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(["batch", str(shared / "data/duc-layout/duc2004"), f"--output={OUT}", *FAST]) == 0
    assert [each["id"] for each in results()] == ["d30001t", "d30002t"]


@posix_only
@pytest.mark.parametrize("stop", ["kill", "ctrl-c"])
def test_a_stopped_run_resumes(write_clusters, start_batch, wait_until, capsys, stop):
    write_clusters(range(400))
    process = start_batch(f"--output={OUT}", "--jobs=2", *FAST)
    wait_until(has_output)
    process.send_signal(signal.SIGSTOP)
    assert batch() == 1
    assert "another batch is writing" in capsys.readouterr().err
    if stop == "kill":
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGINT)
        process.send_signal(signal.SIGCONT)
    # Standard error ends only when the workers have ended too.
    assert process.communicate(timeout=60)[1] == ""
    assert process.returncode == (-signal.SIGKILL if stop == "kill" else 130)
    assert OUT.read_bytes().count(b"\n") < 400
    assert batch() == batch(output="whole") == 0
    assert OUT.read_bytes() == Path("whole").read_bytes()


@posix_only
def test_a_dead_worker_stops_the_run_with_one_line(write_clusters, start_batch, wait_until):
    psutil = pytest.importorskip("psutil")
    write_clusters(range(2000))
    process = start_batch(f"--output={OUT}", "--jobs=2", *FAST)
    wait_until(has_output)
    children = psutil.Process(process.pid).children()
    next(child for child in children if "spawn_main" in " ".join(child.cmdline())).kill()
    (message,) = process.communicate(timeout=60)[1].splitlines()
    assert "a worker died" in message
    assert process.returncode == 1
