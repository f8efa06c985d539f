import numpy as np
import pytest

import compend

TEXT = "The dog barked loudly. A dog saw the violin. They quickly ran. The piano is old."


@pytest.mark.parametrize(
    ("position", "factors"), [("none", 1), ("late", [1, 2, 3, 4]), ("early", [4, 3, 2, 1])]
)
def test_scores_are_the_nouns_weights_by_position(position, factors):
    dog, once = 2 * np.log(5 / 2), np.log(5)
    expected = np.array([dog, dog + once, 0, once]) * factors
    summary = compend.summarize(
        TEXT, method="tfidf", options={"tfidf.position": position}, scores=True
    )
    scores = [sentence.score for sentence in summary.scores]
    assert scores == pytest.approx(expected / expected.max(), abs=1e-4)


def test_a_query_steers_it():
    summary = compend.summarize(TEXT, method="tfidf", query="piano", sentences=1)
    assert summary.text == "The piano is old."
