"""A summary as JSON."""

import json
import re
from dataclasses import asdict
from typing import Any

from compend.types import Sentence, Summary

_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
"""Legal in JSON, but a command to a terminal, a line end to some readers, or not UTF-8."""


def as_data(summary: Summary) -> dict[str, Any]:
    """The object that the command prints, a batch writes and the server returns."""
    data: dict[str, Any] = {
        "text": summary.text,
        "method": summary.method,
        "language": summary.language,
        "warnings": list(summary.warnings),
        "sentences": [_sentence(sentence) for sentence in summary.sentences],
    }
    if summary.domain is not None:
        data["domain"] = summary.domain
    if summary.scores is not None:
        data["scores"] = [asdict(score) for score in summary.scores]
    return data


def json_line(data: object) -> str:
    """JSON on one line, without its line end."""
    line = json.dumps(data, ensure_ascii=False)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


def _sentence(sentence: Sentence) -> dict[str, Any]:
    data = asdict(sentence)
    data["support"] = list(sentence.support)
    data["cuts"] = [list(cut) for cut in sentence.cuts]
    if sentence.votes is None:
        del data["votes"]
    return data
