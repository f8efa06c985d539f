import numpy as np
import pytest

from compend import Document
from compend.encoders import han
from compend.encoders.cnnlm import load_cnnlm
from compend.encoders.infersent import InferSent
from compend.encoders.word_vectors import shipped_vectors
from compend.errors import InputError
from compend.models.store import Model, shipped_model
from compend.text.corpus import Corpus

SENTENCES = [
    "The ferry could not leave the harbour because of the storm.",
    "A storm kept the ferry boat in the harbour.",
    "She baked two loaves of rye bread for the party.",
    "Mud.",
    "And so?",
    "",
]
ENCODERS = {
    "cnnlm": lambda model: load_cnnlm(model).encode_whitened,
    "infersent": lambda model: InferSent(model).encode,
    "router": lambda model: lambda sentences: han.Han(model).encode([[s] for s in sentences]),
}


@pytest.mark.parametrize("part", ENCODERS)
def test_a_paraphrase_is_nearest_and_a_vector_does_not_hang_on_its_batch(part):
    encode = ENCODERS[part](shipped_model(part))
    vectors = encode(SENTENCES)
    np.testing.assert_allclose(vectors, [encode([each])[0] for each in SENTENCES], atol=1e-3)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    assert (vectors[1:] @ vectors[0]).argmax() == 0


@pytest.mark.parametrize("part", ENCODERS)
def test_a_tensor_of_the_wrong_shape_is_reported(part):
    whole = shipped_model(part)
    for name in whole.tensors.keys() - {"prediction.weight", "prediction.bias"}:
        tensors = {**whole.tensors, name: whole.tensors[name][:1].repeat(2, axis=0)}
        with pytest.raises(InputError, match=f"not a usable {part} model"):
            ENCODERS[part](Model(whole.path, part, whole.card, tensors))(SENTENCES)


def test_cnnlm_follows_equations_1_and_2():
    model = shipped_model("cnnlm")
    # No model has seen these words, so their vectors are the hashed ones.
    words = ["zorbo", "quenby", "vintra", "plimsy", "drovix", "kelmot"]
    vectors = load_cnnlm(model).word_whitening(shipped_vectors().vectors(words))
    weight, bias = model.tensors["convolution.weight"], model.tensors["convolution.bias"]
    phrases = [np.tanh(weight @ vectors[start : start + 5].ravel() + bias) for start in (0, 1)]
    short = np.tanh(weight[:, :600] @ vectors[:2].ravel() + bias)
    encoded = load_cnnlm(model).encode([" and the ".join(words), "Zorbo, quenby!"])
    np.testing.assert_allclose(encoded, [np.maximum(*phrases), short], atol=1e-5)


def test_each_document_gets_a_row_and_a_large_corpus_is_sampled(monkeypatch):
    def rows(texts):
        corpus = Corpus([Document(str(n), text) for n, text in enumerate(texts)], "en")
        return np.linalg.norm(han.document_vectors(corpus), axis=1).round(3).tolist()

    assert sorted(rows(["", SENTENCES[0], " ".join(SENTENCES)])) == [0, 1, 1]
    assert rows([""]) == [0]
    monkeypatch.setattr(han, "MAX_DOCUMENTS", 3)
    assert rows([f"Ferry {n} is late." for n in range(6)]) == [1, 0, 1, 0, 1, 0]
