"""Scores on real data that no change may fall below."""

from dataclasses import replace
from statistics import fmean

import pytest

import compend
from compend.readers.clusters import read_clusters


@pytest.fixture
def score(shared):
    def means(name, measure="recall", words=100, query=False, dates=True, **settings):
        rows = []
        for cluster in read_clusters(shared / f"data/test/{name}.jsonl.gz"):
            documents = [each if dates else replace(each, date=None) for each in cluster.documents]
            asked = {"query": cluster.query if query else None, "language": cluster.language}
            text = compend.summarize(documents, words=words, **asked, **settings).text
            language = cluster.language or "en"
            rows.append(compend.rouge(text, cluster.references, words=words, language=language))
        metrics = ("rouge-1", "rouge-2", "rouge-su4")
        return [100 * fmean(row[metric][measure] for row in rows) for metric in metrics]

    return means


def above(scores, floors):
    return all(score > floor for score, floor in zip(scores, floors, strict=False))


@pytest.mark.parametrize(
    ("settings", "floors"),
    [
        ({"method": "divselect+vsm"}, (38.3, 9.0)),
        ({}, (40.5, 10.3, 14.2)),
        ({"dates": False}, (40.5, 10.3, 14.2)),
        ({"trim": True}, (41.2, 10.6, 14.6)),
        ({"trim": True, "dates": False}, (41.2, 10.6, 14.6)),
    ],
    ids=str,
)
def test_duc_2004(score, settings, floors):
    scores = score("duc2004", **settings)
    assert above(scores, floors), scores


def test_a_query_helps_on_duc_2006(score):
    asked, plain = (score("duc2006-query", words=250, query=query)[1] for query in (True, False))
    assert asked > max(plain, 9.7)


@pytest.mark.parametrize(
    ("name", "words"), [("multinews", 250), ("opinosis", 25), ("scitldr", 30), ("qmsum", 100)]
)
def test_the_default_beats_the_baselines_on_other_kinds(score, name, words):
    default = score(name, "f", words)[:2]
    for method in ("lead", "divselect+vsm"):
        assert above(default, score(name, "f", words, method=method)), method


@pytest.mark.parametrize("language", ["ar", "cs", "el", "en", "fr", "he", "hi"])
def test_the_default_beats_lead_in_other_languages(score, language):
    name = f"multiling-{language}"
    assert above(score(name, words=250)[:2], score(name, words=250, method="lead"))
