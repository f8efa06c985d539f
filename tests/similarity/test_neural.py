import shutil

import numpy as np
import pytest

from compend import Document, summarize
from compend.budget import Budget
from compend.errors import UsageError
from compend.job import Job
from compend.models.store import WEIGHTS
from compend.similarity import neural
from compend.text.corpus import Corpus

TEXT = (
    "The ferry could not leave the harbour because of the storm. "
    "A gale kept the boat in port all day. She baked two loaves of rye bread for the party."
)
PARTS = [neural.cnnlm, neural.glove, neural.sif, neural.infersent]


def job_for(text, language="en", **given):
    return Job(Corpus([Document("0", text)], language), Budget("words", 20), **given)


@pytest.mark.parametrize("part", PARTS)
def test_sentences_alike_in_meaning_are_nearest_without_a_shared_word(part):
    plain = part(job_for(TEXT), power=1).block(np.arange(3))
    assert plain[0, 1] > max(plain[0, 2], plain[1, 2])
    np.testing.assert_allclose(
        part(job_for(TEXT), power=3).block(np.arange(3)), plain**3, atol=1e-6
    )


@pytest.mark.parametrize("part", PARTS)
def test_another_language_is_warned_of(part):
    job = job_for("Die Fähre blieb im Hafen. Der Sturm war stark.", "de")
    part(job)
    assert [warning.split(",")[0] for warning in job.warnings] == [
        f"{part.__name__} knows only English"
    ]


def test_the_users_vectors_may_be_of_any_language(tmp_path):
    (tmp_path / "de.txt").write_text("Ebbe 3 4\nFlut 4 3\n")
    job = job_for("Ebbe.\n\nFlut.", "de", vectors=str(tmp_path / "de.txt"))
    assert neural.glove(job, power=1).column(0) == pytest.approx([1, 24 / 25])
    assert not job.warnings


def test_infersent_says_when_it_passes_over_the_users_vectors():
    summary = summarize([TEXT], method="infersent", vectors=WEIGHTS / "vectors.safetensors")
    assert [each[:34] for each in summary.warnings] == ["infersent does not use the vectors"]


def test_two_files_for_one_part_are_refused(tmp_path):
    table = WEIGHTS / "vectors.safetensors"
    with pytest.raises(UsageError, match="both word vectors"):
        summarize([TEXT], method="glove", models=[table], vectors=table)
    model = WEIGHTS / "infersent.safetensors"
    with pytest.raises(UsageError, match="each a model for infersent"):
        summarize([TEXT], method="infersent", models=[model, shutil.copy(model, tmp_path)])
