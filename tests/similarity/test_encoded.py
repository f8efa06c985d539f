import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import compend
from compend import catalog
from compend.encoders.transformer import MINILM, Transformer, load_transformer
from compend.errors import InputError, UnavailableError, UsageError

TEXT = "Owls hunt at night. Bread needs yeast. Trains run late. Snow fell early."


def with_vectors(encode, **settings):
    return compend.summarize(TEXT, encoder=SimpleNamespace(encode=encode), sentences=1, **settings)


@pytest.mark.parametrize("centre", range(4))
def test_the_users_vectors_decide(centre):
    vectors = np.eye(4)
    vectors[centre] = 1
    summary = with_vectors(lambda sentences: vectors.tolist())
    assert summary.text.rstrip(".") == TEXT.rstrip(".").split(". ")[centre]
    assert (summary.method, summary.warnings) == ("divselect+encoder", ())


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (np.ones((3, 5)), r"shape \[3, 5\]"),
        (np.ones(4), r"shape \[4\]"),
        (np.ones((4, 0)), r"shape \[4, 0\]"),
        (None, r"shape \[\]"),
        ([[1], [1, 2], [1], [1]], "list is not an array"),
        (np.full((4, 2), np.nan), "NaN"),
    ],
)
def test_wrong_vectors_are_named(result, cause):
    with pytest.raises(UsageError, match=cause):
        with_vectors(lambda sentences: result)


@pytest.mark.parametrize("encoder", [None, "a-model-name", object()])
def test_an_encoder_must_be_given(encoder):
    with pytest.raises(UsageError, match="encode"):
        compend.summarize(TEXT, method="mmr+encoder", encoder=encoder)


def test_the_encoder_is_not_listed():
    assert not [name for name in catalog.names() if "encoder" in name]


def test_minilm_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(UnavailableError, match=r"pip install .*\[minilm\]"):
        Transformer(MINILM)


@pytest.fixture(scope="module")
def folder():
    """The hub's copy of MiniLM, as a folder."""
    try:
        load_transformer(MINILM)
    except UnavailableError as error:
        pytest.skip(str(error))
    from huggingface_hub import try_to_load_from_cache

    return Path(try_to_load_from_cache(MINILM, "tokenizer.json")).parent


def test_minilm_knows_a_paraphrase_whatever_shares_its_batch(folder):
    sentences = [
        "A physician treats the child.",
        "The doctor cures a kid.",
        "Stocks fell \ud800" * 99,
    ]
    vectors = Transformer(str(folder)).encode(sentences)
    assert load_transformer(MINILM).encode(sentences[:1])[0] == pytest.approx(vectors[0], abs=1e-4)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    assert vectors[0] @ vectors[1] > 0.6 > 0.2 > vectors[0] @ vectors[2]


def test_a_folder_that_lacks_the_model_or_has_a_broken_one(folder, tmp_path):
    def run():
        compend.summarize(TEXT, method="minilm", options={"minilm.model": tmp_path})

    shutil.copy(folder / "tokenizer.json", tmp_path)
    with pytest.raises(InputError, match=r"has no onnx/model\.onnx"):
        run()
    (tmp_path / "onnx").mkdir()
    (tmp_path / "onnx/model.onnx").write_bytes(b"not a network")
    with pytest.raises(InputError, match="damaged or not a sentence transformer"):
        run()
    with pytest.raises(UnavailableError, match="is not a folder"):
        Transformer(str(tmp_path / "absent"))
