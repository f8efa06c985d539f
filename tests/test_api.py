import subprocess
import sys
from pathlib import Path

import pytest

import compend
from compend import Document

BRIDGE = "The flood closed the old stone bridge over the river on Monday."
REPAIR = "Engineers will need two months to repair the stone bridge."
SCHOOL = "The primary school will get a new roof in the spring."


def test_the_public_names():
    assert all(hasattr(compend, name) for name in compend.__all__)
    assert set(compend.__all__) == {
        *("summarize", "read", "rouge", "Document", "Sentence", "Summary"),
        *("CompendError", "CompendWarning"),
    }


def test_a_string_is_text_even_when_it_names_a_file(examples):
    path = str(next(examples.iterdir()).name)
    assert compend.summarize(path).text == path


def test_offsets_count_in_the_text_that_read_returns(examples):
    documents = {document.id: document for document in compend.read(examples)}
    for sentence in compend.summarize(documents.values()).sentences:
        assert documents[sentence.document].text[sentence.start : sentence.end] == sentence.text


def test_lead_reads_the_latest_document_first_or_else_the_first_given():
    dated = [Document("old", BRIDGE, date="2030-01-01"), Document("new", SCHOOL, date="2030-02-01")]
    assert compend.summarize(dated, method="lead").text == f"{SCHOOL} {BRIDGE}"
    texts = [f"{SCHOOL} {BRIDGE}", REPAIR]
    assert compend.summarize(texts, method="lead").text == f"{SCHOOL} {BRIDGE} {REPAIR}"


def test_a_sentence_that_does_not_fit_is_passed_over():
    summary = compend.summarize(f"{SCHOOL} {BRIDGE} {REPAIR}", method="lead", words=21)
    assert (summary.text, summary.warnings) == (f"{SCHOOL} {REPAIR}", ())


def test_cut_last_fills_the_budget_and_its_end_marks_the_cut():
    text = f"{SCHOOL} The  flood\nclosed the old stone bridge."
    summary = compend.summarize(text, method="lead", words=14, cut_last=True)
    assert summary.text == f"{SCHOOL} The flood closed"
    assert text[summary.sentences[1].start : summary.sentences[1].end] == "The  flood\nclosed"


@pytest.mark.parametrize(
    ("text", "budget", "expected"),
    [
        (BRIDGE, {"words": 3}, "The flood closed"),
        (BRIDGE, {"bytes": 12}, "The flood"),
        ("Überschwemmungen drohen.", {"bytes": 5}, "Über"),
        ("洪水冲毁了石桥。", {"words": 3}, "洪水冲"),
    ],
)
def test_when_nothing_fits_the_best_is_cut_with_a_warning(text, budget, expected):
    summary = compend.summarize(text, **budget)
    assert summary.text == expected
    assert "cut short" in summary.warnings[0]


def test_bytes_count_the_joining_space():
    text, size = f"{SCHOOL} {REPAIR}", len(SCHOOL) + 1 + len(REPAIR)
    assert compend.summarize(text, method="lead", bytes=size).text == text
    assert compend.summarize(text, method="lead", bytes=size - 1).text == SCHOOL


def test_the_seed_decides_what_random_takes(examples):
    documents = compend.read(examples)
    texts = [
        compend.summarize(documents, method="random", options={"random.seed": seed}).text
        for seed in (1, 1, 2)
    ]
    assert texts[0] == texts[1] != texts[2]


def test_support_names_the_other_documents_that_agree():
    texts = [BRIDGE, SCHOOL, "On Monday a flood closed the river's old stone bridge.", REPAIR]
    first, second = compend.summarize(texts, method="lead", sentences=2).sentences
    assert (first.support, second.support) == (("2",), ())


def test_a_sentence_reports_its_page():
    document = Document("a", f"{BRIDGE} {SCHOOL}", pages=(0, len(BRIDGE) + 1))
    assert [s.page for s in compend.summarize(document, method="lead").sentences] == [1, 2]


@pytest.mark.parametrize("method", ["coverage", "divselect+vsm", "lexrank", "textrank", "vsm"])
def test_a_query_steers_the_summary(examples, method):
    documents = compend.read(examples)
    plain = compend.summarize(documents, method=method, words=40)
    asked = compend.summarize(
        documents, method=method, words=40, query="What do hotel owners fear?"
    )
    assert "Hotel owners" in asked.text
    assert "Hotel owners" not in plain.text
    missed = compend.summarize(documents, method=method, words=40, query="zebras")
    assert missed.text == plain.text
    assert "zebras" in missed.warnings[0]


def test_an_option_that_has_no_effect_is_reported():
    summary = compend.summarize(BRIDGE, method="lead", options={"divselect.alpha": 4})
    assert summary.warnings == ("lead does not use the option divselect.alpha",)


@pytest.mark.parametrize(
    ("documents", "arguments", "message"),
    [
        ([], {}, "no words"),
        (" … ", {}, "no words"),
        ([Path("a.txt")], {}, "compend.read"),
        (b"bytes", {}, "not text"),
        ([Document("a", BRIDGE), Document("a", SCHOOL)], {}, "id 'a'"),
        (BRIDGE, {"words": 5, "sentences": 2}, "words and sentences"),
        (BRIDGE, {"words": 0}, "at least 1"),
        (BRIDGE, {"words": 2.5}, "whole number"),
        (BRIDGE, {"ratio": 20}, "at most 1"),
        (BRIDGE, {"ratio": float("nan")}, "at most 1"),
        (BRIDGE, {"tokens": 5}, "count"),
        (BRIDGE, {"method": "best"}, "lexrank"),
        (BRIDGE, {"method": "mmr+best"}, "vsm, cosine"),
        (BRIDGE, {"options": {"divselect.beta": 1}}, "divselect.alpha"),
        (BRIDGE, {"options": {"mmr.diversity": 7}}, "from 0 to 1"),
        (BRIDGE, {"options": {"random.seed": "x"}}, "whole number"),
    ],
)
def test_bad_calls_say_what_is_wrong(documents, arguments, message):
    with pytest.raises(compend.CompendError, match=message):
        compend.summarize(documents, **arguments)


def test_the_default_loads_nothing_that_it_does_not_need():
    program = (
        f"import sys, compend; compend.summarize({BRIDGE!r}); "
        "print(*{'torch', 'sklearn', 'py3langid', 'trafilatura', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
