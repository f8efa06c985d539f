import gzip
import hashlib
import zipfile

import numpy as np
import pytest

from compend.encoders.glove import mean_vectors, sif_vectors
from compend.encoders.word_vectors import WordVectors, shipped_vectors
from compend.encoders.word_vectors_file import read_vectors
from compend.errors import InputError

GLOVE = "the 1 0\ntide 0 2\nCafé -1 0.5\n"


def test_the_shipped_table_knows_which_words_are_alike():
    boat, ship, butter = shipped_vectors().vectors(["Boat", "ship", "butter"])
    assert boat @ ship > 2 * boat @ butter


def test_an_unknown_word_gets_the_bits_of_its_hash():
    table = WordVectors(["a"], np.full((1, 8), 0.5, np.float32))
    bits = f"{hashlib.shake_128(b'zorbo').digest(1)[0]:08b}"
    assert table.vectors(["Zorbo"])[0].tolist() == [int(bit) - 0.5 for bit in bits]


def test_the_mean_leaves_out_function_words_and_counts_repeats():
    table = WordVectors(["the", "tide", "mud"], np.array([[9, 9], [3, 0], [0, 3]], np.float32))
    means = mean_vectors(["The tide, the mud, the tide.", "The."], table)
    np.testing.assert_allclose(means, [[2, 1], [0, 0]], atol=1e-6)
    assert mean_vectors(["Tides."], table, lemmas=True).tolist() == [[3, 0]]


def test_sif_weighs_rare_words_more_and_removes_what_is_common():
    matrix = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1]], np.float32)
    frequencies = 1 / (np.array([2, 3, 4]) * np.log(5))
    weights = 0.1 / (0.1 + frequencies)
    common = weights * frequencies / np.linalg.norm(weights * frequencies)
    mean = weights * [0.5, 0, 0.5]
    vectors = sif_vectors(["the mud"], WordVectors(["the", "tide", "mud"], matrix), 0.1)
    np.testing.assert_allclose(vectors[0], mean - (mean @ common) * common, atol=1e-6)


def zipped(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("glove.1d.txt", "the 1\n")
        archive.writestr("glove.2d.txt", GLOVE)


@pytest.mark.parametrize(
    "write",
    [
        lambda path: path.write_bytes(GLOVE.encode()),
        lambda path: path.write_bytes(("3 2\n" + GLOVE).replace("\n", " \n").encode()),
        lambda path: path.write_bytes(GLOVE.replace("\n", "\r\n\r\n").encode("utf-8-sig")),
        lambda path: path.write_bytes(GLOVE.replace(" ", "\t").encode()),
        lambda path: path.write_bytes(gzip.compress(GLOVE.encode())),
        zipped,
    ],
    ids=["glove", "word2vec", "windows", "tabs", "gzip", "zip"],
)
def test_every_form_of_a_file_gives_the_same_table(write, tmp_path):
    write(tmp_path / "vectors")
    table = read_vectors(tmp_path / "vectors")
    assert table.words == ["the", "tide", "Café"]
    assert table.vectors(["Café", "TIDE"]).tolist() == [[-1, 0.5], [0, 2]]


def test_a_word_may_hold_spaces_and_the_limit_cuts_the_table(tmp_path, monkeypatch):
    (tmp_path / "v").write_text("a 1 2\n. . . 3 4\nb 5 6\n")
    monkeypatch.setenv("COMPEND_MAX_VECTORS", "2")
    assert read_vectors(tmp_path / "v").words == ["a", ". . ."]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "has no word vectors"),
        (b"Some prose, and no numbers.", "entry 1 is not a word and 4 finite numbers"),
        (b"a 1 2\nb 3\n", "entry 2 is not"),
        (b"a 1 2\nb\n", "entry 2 is not"),
        (b"a 1 2\nb 3 4 5\n", "entry 2 is not"),
        (b"a 1 2\nb nan 1\n", "entry 2 is not"),
        (b"2 2\na \x00\x00\x80?\x00\x00\x80?\n", "entry 1 is not"),
        (gzip.compress(GLOVE.encode())[:-9], "damaged or cut short"),
        (b"PK\x03\x04", "damaged or cut short"),
    ],
)
def test_a_bad_file_is_refused(content, message, tmp_path):
    (tmp_path / "v").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_vectors(tmp_path / "v")


def test_stanfords_own_vectors_are_read(shared):
    table = read_vectors(shared / "data/vectors/glove.6B.50d.top50k.txt.gz")
    assert table.matrix.shape == (50_000, 50)
    np.testing.assert_allclose(table.vectors(["the"])[0, :2], [0.418, 0.24968], atol=1e-3)
