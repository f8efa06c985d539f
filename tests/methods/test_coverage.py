import json
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

import compend
from compend import Document
from compend.budget import Budget
from compend.job import Job
from compend.methods.coverage import network
from compend.methods.coverage.concepts import Concepts
from compend.methods.coverage.features import describe
from compend.methods.coverage.salience import assess
from compend.models.store import save_model, shipped_model
from compend.text.corpus import Corpus

FIRE = [
    "A fire destroyed the grain store at Westmere on Sunday and burned 900 tonnes of wheat. "
    "Farmers had filled the grain store with wheat only a week before the fire. "
    "It destroyed the Westmere grain store and burned the wheat in the fire on Sunday night. "
    "Insurers will send an inspector to the village later in the week.",
    "Fire Destroys Westmere Grain Store And Burns Wheat\n\n"
    "Police are looking for the cause of a fire that destroyed the Westmere grain store. "
    "Why did the fire destroy the grain store and all of the wheat at Westmere? "
    "The county has offered farmers an empty hangar for the rest of the harvest.",
    "Wheat prices rose on Monday after the fire at the Westmere grain store. "
    "However, the grain store at Westmere held little of the wheat in the county. "
    "Traders expect prices to settle once the harvest is over.",
]


@pytest.fixture(scope="module")
def reports(examples):
    return compend.read(examples)


def test_concepts_are_the_stems_and_the_pairs_within_a_sentence():
    corpus = Corpus([Document("a", "Dogs chase dogs. Cats chase dogs.")], "en")
    concepts = Concepts(corpus, np.arange(2))
    stems = [corpus.tokens.stems[key] for key in concepts.stems.keys]
    pairs = [f"{stems[a]} {stems[b]}" for a, b in zip(concepts.first, concepts.second, strict=True)]
    counts = concepts.count(concepts.stems.group_of, np.diff(concepts.offsets)).toarray()
    assert dict(zip(stems + pairs, counts.T.tolist(), strict=True)) == {
        "dog": [2, 1],
        "chase": [1, 1],
        "cat": [0, 1],
        "dog chase": [1, 0],
        "chase dog": [1, 1],
        "cat chase": [0, 1],
    }


def test_features_count_the_documents_that_hold_a_concept_and_open_with_it():
    texts = ["Wheat burned. Wheat is dear.", "Rain fell. Wheat grew.", "Snow fell.", "Hail fell."]
    job = Job(Corpus([Document(text, text) for text in texts], "en"), Budget.choose())
    salience = assess(job, 100)
    concepts = Concepts(job.corpus, salience.sentences)
    features = describe(job, concepts, salience)
    assert {name: rows.shape[1] for name, rows in vars(features).items()} == network.FEATURES
    wheat = features.stems[concepts.stems.keys == job.corpus.tokens.stems.index("wheat")][0]
    assert wheat[[0, 3, 5]] == pytest.approx([np.log(3) / 2, 2 / 4, 1 / 4])


def test_it_is_the_default_and_opens_with_the_main_point(reports):
    summary = compend.summarize(reports)
    assert summary.method == "coverage"
    assert summary.sentences[0].start == 0
    assert "landslide" in summary.sentences[0].text


def test_names_and_order_of_documents_do_not_matter(reports):
    texts = [document.text for document in reports[:4]]
    assert (
        len({compend.summarize(list(order), words=70).text for order in permutations(texts)}) == 1
    )


@pytest.mark.parametrize("words", range(20, 100, 8))
def test_a_sentence_that_leans_on_another_comes_only_after_it(words):
    summary = compend.summarize(FIRE, words=words)
    assert "Fire Destroys" not in summary.text
    for before, sentence in zip((None, *summary.sentences), summary.sentences, strict=False):
        if sentence.text.startswith(("It ", "However", "Why")):
            assert (before.document, before.end + 1) == (sentence.document, sentence.start)


def test_after_the_opening_document_the_order_follows_dates_and_sources(reports):
    dated = [replace(each, date=f"2031-03-{20 - day}") for day, each in enumerate(reports)]
    dates = {document.id: document.date for document in dated}
    first, *others = compend.summarize(dated, words=200).sentences
    places = [(dates[s.document], s.start) for s in others if s.document != first.document]
    assert len(places) > 3
    assert places == sorted(places)


def test_one_document_is_summarized_in_its_own_order(reports):
    starts = [sentence.start for sentence in compend.summarize(reports[0], words=70).sentences]
    assert len(starts) > 1
    assert starts == sorted(starts)


def test_trim_drops_the_dateline_and_records_it(reports):
    sentence = compend.summarize(reports[1], words=50, trim=True).sentences[0]
    assert sentence.text.startswith("Three towns in the Varn Valley")
    assert reports[1].text[slice(*sentence.cuts[0])] == "OSTER (Valley Wire) -- "


def test_scores_cover_every_sentence_and_agree_with_ranks(reports):
    summary = compend.summarize(reports, scores=True)
    scores = {(entry.document, entry.start): entry.score for entry in summary.scores}
    assert len(scores) == sum(len(compend.summarize(r, sentences=99).sentences) for r in reports)
    ranked = sorted(summary.sentences, key=lambda sentence: sentence.rank)
    assert [s.score for s in ranked] == sorted(scores[s.document, s.start] for s in ranked)[::-1]


@pytest.mark.parametrize("budget", [{"words": 2000}, {"sentences": 1700}, {"ratio": 0.6}])
def test_a_large_budget_is_filled_from_long_input(budget):
    generator = np.random.default_rng(0)
    sentences = [
        "The crew of ship{} carried cargo{} and cargo{} from port{} to port{}.".format(*numbers)
        for numbers in generator.integers(0, 400, (2500, 5))
    ]
    summary = compend.summarize(" ".join(sentences), **budget)
    expected = {"words": 2000 // 12, "sentences": 1700, "ratio": 1500}[next(iter(budget))]
    assert len({sentence.text for sentence in summary.sentences}) == expected


def test_sentences_that_wait_for_context_do_not_stall_a_long_summary():
    generator = np.random.default_rng(0)
    plain = "The crew of ship{} carried cargo{} and cargo{} to port{}."
    leaning = "They carried cargo{} and cargo{} on ship{} to port{}."
    documents = [
        (leaning if number % 2 else plain).format(
            *generator.integers(0, 30 + 900 * (1 - number % 2), 4)
        )
        for number in range(800)
    ]
    text = compend.summarize(documents, words=3000).text
    assert (len(text.split()), text.count("They")) == (3000, 0)


def test_a_model_of_a_newer_layout_is_refused(tmp_path):
    shipped = shipped_model("coverage")
    card = json.loads(json.dumps(shipped.card)) | {"layout": network.LAYOUT + 1}
    save_model(tmp_path / "new.safetensors", "coverage", shipped.tensors, card)
    with pytest.raises(compend.CompendError, match=r"new\.safetensors.*newer"):
        compend.summarize(FIRE, models=tmp_path / "new.safetensors")
