import gzip
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compend.errors import InputError, UsageError
from compend.evaluation.rouge import Scorer, rouge


def json_lines(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


@pytest.mark.parametrize(
    ("protocol", "limit"), [("words100", {"words": 100}), ("bytes665", {"bytes": 665})]
)
def test_every_figure_equals_that_of_the_perl_script(shared, protocol, limit):
    clusters = json_lines(shared / "data/test/duc2004.jsonl.gz")
    references = {cluster["id"]: cluster["references"] for cluster in clusters}
    rows = json_lines(shared / "data/rouge/duc2004-systems.jsonl.gz")
    rows = [row for row in rows if "expected" in row]
    assert len(rows) == 200
    for row in rows:
        scores = rouge(row["summary"], references[row["id"]], **limit)
        for metric, expected in row["expected"][protocol].items():
            assert scores[metric] == pytest.approx(expected, abs=2e-5), (row["id"], metric)


def test_counts_worked_out_by_hand():
    scores = rouge("the red fox hid", "The fox hid, alas; far off.")
    assert scores["rouge-1"] == pytest.approx({"recall": 3 / 6, "precision": 3 / 4, "f": 0.6})
    assert scores["rouge-2"] == pytest.approx({"recall": 1 / 5, "precision": 1 / 3, "f": 0.25})
    # Three shared pairs and two unigrams, of 15 + 5 and of 6 + 3.
    assert scores["rouge-su4"]["recall"] == pytest.approx(5 / 20)
    assert scores["rouge-su4"]["precision"] == pytest.approx(5 / 9)


def test_rouge_l_takes_the_union_over_lines_as_in_lins_paper():
    reference = "w1 w2 w3 w4 w5"
    assert rouge("w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5", reference)["rouge-l"]["recall"] == 4 / 5
    assert rouge("w4 w5\r\nw1 w2", reference)["rouge-l"]["recall"] == 4 / 5
    assert rouge("w4 w5 w1 w2", reference)["rouge-l"]["recall"] == 2 / 5


def test_counts_are_pooled_over_references():
    scores = rouge("a b", ["a b", "a c d e f g"])["rouge-1"]
    assert (scores["recall"], scores["precision"]) == (3 / 8, 3 / 4)


def test_limits_cut_both_sides_before_punctuation_goes():
    assert rouge("a - b c", "a b x y", words=3)["rouge-1"]["recall"] == 2 / 3
    assert rouge("aa bb cc", "aa\nbb\ncc", bytes=4)["rouge-1"]["recall"] == 1 / 2


@pytest.mark.parametrize("language", [None, "en", "el"])
def test_another_script_is_scored_whatever_the_language_given(language):
    summary = unicodedata.normalize("NFD", "ΤΟ νερό πάγωσε")
    scores = rouge(summary, "Το νερό έβρασε χθες", language=language)
    assert scores["rouge-1"]["recall"] == 2 / 4


def test_other_languages_keep_accented_words_whole():
    assert rouge("été", "ôté", language="fr")["rouge-1"]["f"] == 0
    assert Scorer("The café shut its doors.").tokenizer.name == "rouge-1.5.5"


def test_a_han_character_is_a_word_to_the_limit():
    assert rouge("山高水长", "山高路远", words=2)["rouge-2"]["f"] == 1
    assert rouge("山高水长", "山高路远")["rouge-2"]["f"] == pytest.approx(1 / 3)


def test_scorer_computes_the_chosen_metrics_only():
    assert list(Scorer("a b").score("a b", ["rouge-2"])) == ["rouge-2"]


@pytest.mark.parametrize("limits", [{"words": 0}, {"bytes": 1.5}, {"words": 5, "bytes": 5}])
def test_bad_limits_are_refused(limits):
    with pytest.raises(UsageError):
        rouge("a", "a", **limits)


@pytest.mark.parametrize(("summary", "references"), [("a", []), ("a", [3]), (["a"], "a")])
def test_what_is_not_text_is_refused(summary, references):
    with pytest.raises(InputError):
        rouge(summary, references)


@given(
    st.text(),
    st.lists(st.text(), min_size=1, max_size=3),
    st.sampled_from([{}, {"words": 3}, {"bytes": 7}]),
)
def test_scores_lie_between_0_and_1(summary, references, limit):
    for scores in rouge(summary, references, **limit).values():
        assert all(0 <= value <= 1 for value in scores.values())
