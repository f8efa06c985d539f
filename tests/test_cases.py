"""Inputs of the kinds that other summarizers fail on, each run through the real command."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CASES_FILE = Path(__file__).resolve().parents[2] / "shared" / "cases.jsonl"
LINES = CASES_FILE.read_bytes().splitlines() if CASES_FILE.exists() else []
CASES = [pytest.param(case, id=case["id"]) for case in map(json.loads, filter(None, LINES))]
NO_CASES = [pytest.param(None, marks=pytest.mark.skip(reason="needs ../shared/cases.jsonl"))]


def compend(case, *arguments):
    result = subprocess.run(
        [sys.executable, "-m", "compend", *arguments],
        env=os.environ | case.get("env", {}),
        capture_output=True,
        timeout=case["expect"].get("seconds", 300),
    )
    assert result.returncode == 0, result.stderr.decode(errors="replace")
    return result.stdout.decode()


def check_summary(case, folder):
    for name, text in case["files"].items():
        (folder / name).write_bytes(text.encode(case.get("encoding", "utf-8")))
    command = ["summarize", folder, *case["args"], "--format"]
    summary = json.loads(compend(case, *command, "json"))
    sentences = [sentence["text"] for sentence in summary["sentences"]]
    for key, expected in case["expect"].items():
        match key:
            case "split":
                assert sentences == expected
            case "sentences":
                assert len(sentences) == expected
            case "words":
                assert expected[0] <= len(summary["text"].split()) <= expected[1]
            case "includes":
                assert [text for text in expected if text not in summary["text"]] == []
            case "excludes":
                assert [text for text in expected if text in summary["text"]] == []
            case "plain_output_excludes":
                output = compend(case, *command, "text")
                assert [text for text in expected if text in output] == []
            case "language":
                assert summary["language"] == expected
            case "warns":
                assert bool(summary["warnings"]) == expected
            case _:
                assert key == "seconds"


def check_scores(case, folder):
    clusters, summaries = folder / "clusters.jsonl", folder / "summaries.jsonl"
    cluster = {"id": "a", "documents": [{"text": text} for text in case["references"]]}
    cluster |= {"references": case["references"], "language": case["language"]}
    clusters.write_text(json.dumps(cluster))
    summaries.write_text(json.dumps({"id": "a", "text": case["summary"]}))
    output = compend(case, "evaluate", clusters, "--summaries", summaries, "--format", "json")
    scores = json.loads(output)["systems"][0]["scores"]
    expected = case["expect"]["scores"]
    assert {metric: scores[metric]["f"] for metric in expected} == pytest.approx(expected)


@pytest.mark.parametrize("case", CASES or NO_CASES)
def test_case(case, tmp_path):
    (check_scores if "summary" in case else check_summary)(case, tmp_path)
