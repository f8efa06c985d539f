from itertools import combinations

import pytest

from compend.evaluation.rouge import rouge
from compend.evaluation.systems import method_system
from compend.summarizer import Settings
from compend.types import Cluster, Document

SENTENCES = [
    "The glacier lost nine metres of ice during the warm summer.",
    "Guides moved the path uphill.",
    "Surveyors measured the glacier in June.",
    "A new lake has formed below.",
    "The glacier lost nine metres.",
    "Tickets for the cable car will cost more next year.",
]
REFERENCES = (
    "The glacier lost nine metres and a new lake has formed.",
    "Guides moved the path after the glacier lost ice.",
)
CLUSTER = Cluster("ice", (Document("a", " ".join(SENTENCES)),), REFERENCES, language="en")


def value(text):
    scores = rouge(text, REFERENCES)
    return scores["rouge-1"]["recall"] + 4 * scores["rouge-2"]["recall"]


@pytest.mark.parametrize("words", [6, 11, 16, 22])
def test_oracle_equals_the_best_of_every_choice(words):
    choices = (" ".join(chosen) for n in range(1, 7) for chosen in combinations(SENTENCES, n))
    best = max(value(text) for text in choices if len(text.split()) <= words)
    text = method_system(Settings(method="oracle", words=words))(CLUSTER)
    assert len(text.split()) <= words
    assert value(text) == pytest.approx(best)


def test_under_a_sentence_budget_length_has_its_price():
    text = method_system(Settings(method="oracle", sentences=1))(CLUSTER)
    assert text == "The glacier lost nine metres."


def test_oracle_keeps_a_byte_budget_and_copes_with_nothing_to_gain():
    assert len(method_system(Settings(method="oracle", bytes=60))(CLUSTER)) <= 60
    hopeless = Cluster("x", CLUSTER.documents, ("...",), language="en")
    assert method_system(Settings(method="oracle"))(hopeless)
