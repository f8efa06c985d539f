import json
import os
import subprocess
import sys

import pytest

from compend import catalog
from compend.cli.main import run

COMMAND = [sys.executable, "-m", "compend"]


@pytest.fixture
def compend(capsys):
    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call


def test_a_pipe_gets_the_bare_summary_of_the_json(compend, examples):
    _, text, errors = compend("summarize", examples)
    data = json.loads(compend("summarize", examples, "--format", "json")[1])
    assert (text, errors) == (data["text"] + "\n", "")
    assert list(data) == ["text", "method", "language", "warnings", "sentences"]
    assert list(data["sentences"][0]) == [
        *("text", "document", "start", "end", "rank", "score", "page", "row", "support", "cuts")
    ]


def test_a_terminal_is_shown_each_source(examples):
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal")
    ours, theirs = pty.openpty()
    arguments = ["summarize", ".", "--method", "lead", "--sentences", "1"]
    subprocess.run([*COMMAND, *arguments], stdout=theirs, cwd=examples, check=True)
    assert "1-first-report.txt, characters 0–" in os.read(ours, 9999).decode()
    os.close(ours)
    os.close(theirs)


def test_standard_input_and_the_same_result_under_any_hash_seed(examples):
    text = b"\n\n".join(path.read_bytes() for path in sorted(examples.iterdir()))
    outputs = {
        subprocess.check_output(
            [*COMMAND, "summarize", "-", "--format", "json"],
            input=text,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    }
    assert len(outputs) == 1
    assert "landslide" in json.loads(outputs.pop())["text"]


def test_read_prints_the_text_that_offsets_count_in(compend, tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes("\ufeff  Café news.\r\n\r\nThe mill reopened after\r\nthe flood.\r\n".encode())
    text = compend("read", path)[1]
    data = json.loads(compend("summarize", path, "--sentences", 2, "--format", "json")[1])
    spans = [text[entry["start"] : entry["end"]] for entry in data["sentences"]]
    assert spans == ["Café news.", "The mill reopened after\nthe flood."]


def test_each_gives_every_file_its_own_summary(compend, examples):
    lines = compend("summarize", examples, "--each", "--words", 30, "--format", "json")[1]
    rows = [json.loads(line) for line in lines.splitlines()]
    assert [row["id"] for row in rows] == sorted(map(str, examples.iterdir()))
    assert all({entry["document"] for entry in row["sentences"]} == {row["id"]} for row in rows)


def test_set_changes_a_parameter(compend, examples):
    plain = ("summarize", examples, "--method", "lexrank")
    assert compend(*plain)[1] != compend(*plain, "--set", "mmr.diversity=1")[1]


def test_methods_lists_every_part_and_its_defaults(compend):
    listing = compend("methods")[1]
    assert "divselect.alpha=2.0" in listing
    assert all(f"  {name} " in listing for name in (*catalog.presets(), *catalog.SIMILARITIES))


def test_version(compend):
    assert compend("--version")[1].startswith("compend 0.")


@pytest.mark.parametrize(
    ("arguments", "status", "named"),
    [
        ("summarize missing.txt", 1, "missing.txt"),
        ("summarize empty.txt", 1, "empty.txt"),
        ("summarize binary.txt", 1, "binary.txt"),
        ("summarize good.txt --output nowhere/out.txt", 1, "nowhere/out.txt"),
        ("summarize good.txt --model good.txt", 1, "good.txt"),
        ("evaluate broken.jsonl --method lead", 1, "broken.jsonl, line 2"),
        ("summarize good.txt --words 5 --sentences 1", 2, "words and sentences"),
        ("summarize good.txt --words many", 2, "--words"),
        ("summarize good.txt --method best", 2, "lexrank"),
        ("summarize good.txt --set alpha", 2, "PART.KEY=VALUE"),
        ("summarize good.txt --output good.txt", 2, "would be lost"),
        ("sumarize good.txt", 2, "summarize"),
    ],
)
def test_bad_input_gets_one_line(compend, tmp_path, monkeypatch, arguments, status, named):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.txt").write_text("The mill reopened.")
    (tmp_path / "empty.txt").write_text("")
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "broken.jsonl").write_text('{"documents": ["A."], "references": ["A."]}\n{"doc\n')
    result = compend(*arguments.split())
    assert result[:2] == (status, "")
    assert named in result[2]
    assert result[2].count("\n") == 1
    assert (tmp_path / "good.txt").read_text() == "The mill reopened."
