import zipfile
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

import compend
from compend.budget import Budget
from compend.encoders import wordnet as files
from compend.encoders.lesk import disambiguate
from compend.errors import InputError, UnavailableError
from compend.job import Job
from compend.similarity.wordnet import matched_words, path_similarities, wordnet
from compend.text.corpus import Corpus
from compend.types import Document

TINY = {
    f"{kind}.{part}": "" for kind in ("index", "data") for part in ("noun", "verb", "adj", "adv")
} | {
    "index.noun": "  1 licence\nblick n 1 0 1 0 00000000\nzorp n 1 0 1 0 00000000\n",
    "data.noun": "00000000 05 n 02 blick 0 zorp 0 000 | an invented thing\n",
}


@pytest.fixture(scope="module")
def database():
    try:
        return files.find_wordnet()
    except UnavailableError as error:
        pytest.skip(str(error))


def likeness(text, **options):
    job = Job(Corpus([Document("a", text)], "en"), Budget("words", 100))
    return wordnet(job, **options).column(0)[1]


def write_tiny(folder, **changes):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (TINY | changes).items():
        (folder / name).write_bytes(text.encode())


def test_the_index_is_searched_from_end_to_end(database):
    assert len(database.senses("dog", "n")) == 7
    assert database.senses("'hood", "n") and database.senses("zyrian", "n")
    assert not database.senses("do", "r") and not database.senses("zzz", "n")


def test_path_similarity_has_its_textbook_values(database):
    lemmas = ["dog", "cat", "car", "automobile", "wolf", "puppy"]
    concepts = [(lemma, database.senses(lemma, "n")[0]) for lemma in lemmas]
    far = path_similarities(database, concepts, 12).toarray()
    assert far[0] == pytest.approx([1, 1 / 5, 1 / 13, 1 / 13, 1 / 3, 1 / 2])
    assert far[2, 3] == 1
    assert path_similarities(database, concepts, 1).toarray()[0].tolist() == [1, 0, 0, 0, 0, 0.5]


def test_lesk_chooses_by_the_sentence(database):
    words = [(lemma, "n") for lemma in ("bank", "river", "slope", "money", "loan", "xqzzy")]
    uses = sparse.csr_array(np.array([[1.0, 1, 1, 0, 0, 0], [1, 0, 0, 1, 1, 1]]))
    senses = disambiguate(database, words, uses)
    assert "sloping" in database.synset(senses[0]).words
    assert "financial" in database.synset(senses[3]).words
    assert senses[-1] is None


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("The doctors bought a car. A physician purchased automobiles.", {}, 1),
        ("The dog of Zorbo. A puppy, a violin and Zorbo.", {}, 2 * 2 / (2 + 3)),
        ("The dog of Zorbo. A puppy, a violin and Zorbo.", {"threshold": 1}, 2 * 1 / (2 + 3)),
        ("It is. So it was.", {}, 0),
    ],
)
def test_dice_of_matched_words(database, text, options, expected):
    assert likeness(text, **options) == pytest.approx(expected)


@given(st.integers(0, 10**6))
def test_matching_equals_the_best_of_all_assignments(seed):
    random = np.random.default_rng(seed)
    weights = np.triu(random.choice([0, 0, 0, 0.5, 1], (7, 7)), 1)
    weights = weights + weights.T + np.eye(7)
    sets = [random.permutation(7)[: random.integers(5)] for _ in range(5)]
    uses = sparse.csr_array(np.array([np.isin(np.arange(7), own) for own in sets], float))

    def best(first, second):
        short, long = sorted((first, second), key=len)
        options = (weights[short, list(other)] for other in permutations(long, len(short)))
        return max((option.sum(), np.count_nonzero(option)) for option in options)[1]

    expected = [[best(first, second) for second in sets] for first in sets]
    assert matched_words(uses, sparse.csr_array(weights)).tolist() == expected


@pytest.mark.parametrize("inner", ["", "dict", "corpora/wordnet"])
def test_a_named_folder_is_used(tmp_path, inner):
    write_tiny(tmp_path / inner)
    assert likeness("A zorp. The blick.", folder=str(tmp_path)) == 1


def test_nltks_zip_is_found(tmp_path, monkeypatch):
    (tmp_path / "corpora").mkdir()
    with zipfile.ZipFile(tmp_path / "corpora/wordnet.zip", "w") as archive:
        for name, text in TINY.items():
            archive.writestr(f"wordnet/{name}", text)
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    monkeypatch.delenv("WNHOME", raising=False)
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    assert likeness("A zorp. The blick.") == 1


def test_a_missing_or_damaged_wordnet_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_usual_places", list)
    with pytest.raises(UnavailableError, match="apt install wordnet-base"):
        compend.summarize("A zorp.", method="wordnet")
    with pytest.raises(InputError, match="holds no WordNet"):
        likeness("A zorp. The blick.", folder=str(tmp_path))
    write_tiny(tmp_path, **{"data.noun": "0000"})
    with pytest.raises(InputError, match="damaged or incomplete"):
        likeness("A zorp. The blick.", folder=str(tmp_path))
