"""Each `compend train` command makes a tiny model from invented text, which is then used."""

import json
import random
import subprocess
import sys

import numpy as np
import pytest

import compend
from compend.cli.main import run
from compend.encoders.cnnlm import load_cnnlm
from compend.encoders.han import Han, document_vectors
from compend.encoders.infersent import InferSent
from compend.encoders.word_vectors_file import read_vectors
from compend.errors import UsageError
from compend.models.store import Model, load_model, shipped_model
from compend.text.corpus import Corpus

torch = pytest.importorskip("torch", reason="needs the 'train' extra")

from compend.training import loop  # noqa: E402
from compend.training.cnnlm import CnnlmNetwork  # noqa: E402
from compend.training.infersent import InferSentNetwork  # noqa: E402
from compend.training.pairs import InferencePair  # noqa: E402
from compend.training.router import RouterNetwork  # noqa: E402
from compend.training.vectors import cooccurrences  # noqa: E402

TOPICS = [
    "baker oven flour bread yeast dough crust loaf butter zorbo",
    "sailor harbour anchor mast deck tide rope hull compass quenby",
    "violin cello tempo chord melody concert bow score choir vintra",
    "orchard apple blossom branch cider harvest ladder root pear plimsy",
]
UNEVEN = [
    "Tide.",
    "The baker left.",
    "Five sailors mend old ropes.",
    "Quenby and the zorbo tuned a violin, ate warm bread, and sailed past the orchard at dawn.",
]


def invent(topic, count, seed=0):
    rng = random.Random(f"{topic} {seed}")
    return [
        "The {} and the {} of the {}.".format(*words[:2], " ".join(words[2:]))
        for words in (rng.sample(TOPICS[topic].split(), rng.randint(3, 8)) for _ in range(count))
    ]


@pytest.fixture
def texts(tmp_path):
    folder = tmp_path / "texts"
    folder.mkdir()
    for number in range(40):
        (folder / f"{number}.txt").write_text(" ".join(invent(number % 4, 6, number)))
    return folder


@pytest.fixture
def pairs(tmp_path):
    """Entailment repeats the premise, contradiction denies it, and neutral changes the topic."""
    rows = []
    for premise, other in zip(invent(0, 100), invent(1, 100), strict=True):
        for label, hypothesis in enumerate([premise, other, f"Nobody saw {premise}"]):
            rows.append({"premise": premise, "hypothesis": hypothesis, "label": label})
    path = tmp_path / "pairs.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def train(*arguments):
    return run(["train", *map(str, arguments)])


def assert_learned(path):
    figures = load_model(path).card["figures"]
    assert figures["held_out_loss"] < 0.98 * figures["held_out_loss_before"]


def scores(method, **settings):
    text = " ".join(sentence for topic in range(4) for sentence in invent(topic, 5, 99))
    summary = compend.summarize([text], method=method, sentences=3, scores=True, **settings)
    assert len(summary.sentences) == 3
    assert not summary.warnings
    return [each.score for each in summary.scores]


def test_cnnlm_learns_summarizes_and_trains_further(texts, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    assert train("cnnlm", texts, "--output", first, "--epochs", 2) == 0
    assert_learned(first)
    card = load_model(first).card
    assert card["command"] == "compend train cnnlm texts --output first --epochs 2 --seed 0"
    assert scores("divselect+cnnlm", models=[first]) != scores("divselect+cnnlm")

    (texts / "new.txt").write_text("The falconer whistled for the kestrel at noon.")
    assert train("cnnlm", texts, "--from", first, "--output", second, "--epochs", 1) == 0
    further = load_model(second)
    assert further.card["from"] == card
    assert further.card["figures"]["held_out_loss_before"] < card["figures"]["held_out_loss_before"]
    assert {"kestrel", "zorbo"} <= set(load_cnnlm(further).stems)


def test_an_interrupted_run_ends_as_an_unbroken_one(pairs, tmp_path, monkeypatch, capsys):
    def attempt(folder, *more):
        (tmp_path / folder).mkdir(exist_ok=True)
        output = tmp_path / folder / "model"
        return train("infersent", pairs, "--output", output, "--units", 4, *more)

    assert attempt("unbroken") == 0
    save = loop._save_checkpoint

    def save_and_stop(network, optimizer, run, card):
        save(network, optimizer, run, card)
        if card["step"] == 4:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "CHECKPOINT_SECONDS", 0)
        patch.setattr(loop, "_save_checkpoint", save_and_stop)
        assert attempt("broken") == 130
    assert attempt("broken", "--seed", 1) == 1
    assert "from a run with other data or options" in capsys.readouterr().err
    assert attempt("broken") == 0
    assert "after step 4" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "broken").iterdir()] == ["model"]
    assert (tmp_path / "broken/model").read_bytes() == (tmp_path / "unbroken/model").read_bytes()


def test_cnnlm_in_numpy_equals_torch():
    shipped = shipped_model("cnnlm")
    sentences = [f"Gulls {sentence}" for sentence in UNEVEN]
    network = CnnlmNetwork(sentences, 0, shipped)
    expected = network.sentence_vectors(np.arange(4)).detach().numpy()
    np.testing.assert_allclose(load_cnnlm(shipped).encode(sentences), expected, atol=1e-5)


def stored(network, part, **card):
    tensors = {name: value.numpy() for name, value in network.state_dict().items()}
    return Model(None, part, card, tensors)


def test_infersent_in_numpy_equals_torch():
    pairs = [InferencePair(*UNEVEN[:2], 0, ""), InferencePair(*UNEVEN[2:], 0, "")]
    network = InferSentNetwork(pairs, 8, [], np.arange(2))
    encoded = InferSent(stored(network, "infersent", published=False)).encode(UNEVEN)
    np.testing.assert_allclose(encoded, network.encode(np.arange(4)).detach(), atol=1e-5)


def test_the_router_in_numpy_equals_torch():
    network = RouterNetwork([[UNEVEN] * 4], 0)
    documents = [[2], [0, 1, 2, 3], [3, 1]]
    encoded = Han(stored(network, "router")).encode([[UNEVEN[i] for i in d] for d in documents])
    expected = network.encode(list(map(np.array, documents))).detach()
    np.testing.assert_allclose(encoded, expected, atol=1e-5)


def test_infersent_learns_and_summarizes(pairs, tmp_path):
    sts = tmp_path / "sts.jsonl"
    rows = [{"sentence1": UNEVEN[3], "sentence2": UNEVEN[n], "score": n} for n in (0, 3)]
    sts.write_text("\n".join(map(json.dumps, rows)))
    output = tmp_path / "model"
    options = ["--units", 16, "--epochs", 10, "--test", pairs, "--sts", sts]
    assert train("infersent", pairs, "--output", output, *options) == 0
    assert_learned(output)
    figures = load_model(output).card["figures"]
    assert figures["test_accuracy"] > 0.6
    assert figures["sts_spearman"] == 1
    assert scores("infersent", models=[output]) != scores("infersent")


def test_a_published_checkpoint_is_converted(tmp_path):
    torch.manual_seed(0)
    lstm = torch.nn.LSTM(3, 5, bidirectional=True)
    checkpoint, output = tmp_path / "infersent1.pkl", tmp_path / "model"
    torch.save(
        lstm.state_dict(prefix="enc_lstm."), checkpoint, _use_new_zipfile_serialization=False
    )
    assert train("infersent", checkpoint, "--convert", "--output", output) == 0
    rows = {
        "<s>": [1, 0, 0],
        "Tide": [0, 1, 0],
        "tide": [1, 1, 1],
        ".": [0, 0, 1],
        "</s>": [2, 0, 1],
    }
    vectors = tmp_path / "glove.txt"
    vectors.write_text("".join(f"{word} {a} {b} {c}\n" for word, (a, b, c) in rows.items()))
    inputs = torch.tensor([rows[word] for word in ["<s>", "Tide", ".", "</s>"]]).float()
    encoded = InferSent(load_model(output), read_vectors(vectors)).encode(["Tide turns."])
    np.testing.assert_allclose(encoded[0], lstm(inputs)[0].max(dim=0).values.detach(), atol=1e-6)
    assert scores("infersent", models=[output], vectors=vectors)
    with pytest.raises(UsageError, match="3-dimension word vectors"):
        scores("infersent", models=[output])


@pytest.mark.parametrize("content", [b"", b"words", random.Random(), {"other": 1}, [1]])
def test_other_checkpoints_are_refused(content, tmp_path, capsys):
    path = tmp_path / "odd.pkl"
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        torch.save(content, path)
    assert train("infersent", path, "--convert", "--output", tmp_path / "model") == 1
    assert "give the published infersent1.pkl" in capsys.readouterr().err


def test_the_router_learns_to_keep_topics_apart(texts, tmp_path):
    assert train("router", texts, "--output", tmp_path / "model") == 0
    assert_learned(tmp_path / "model")

    def vector(topic, seed):
        corpus = Corpus([compend.Document("0", " ".join(invent(topic, 5, seed)))], "en")
        return document_vectors(corpus, load_model(tmp_path / "model"))[0]

    known = np.array([vector(topic, 100) for topic in range(4)])
    assert [(known @ vector(topic, 101)).argmax() for topic in range(4)] == [0, 1, 2, 3]


def test_cooccurrences_fall_with_distance_and_stop_at_a_sentence_end():
    counts = cooccurrences(np.array([1, -1, 0, 2, 2, 0]), np.array([4, 2]), 3)
    np.testing.assert_allclose(counts.toarray(), [[0, 1 / 2, 2], [0, 0, 1 / 3], [0, 0, 0]])


def test_vectors_learn_the_words_of_a_corpus(texts, tmp_path):
    rng = np.random.default_rng(0)
    words = ["unused", *(word for topic in TOPICS for word in topic.split()[:-1])]
    start, output = tmp_path / "start.txt", tmp_path / "model"
    start.write_text("".join(f"{w} {' '.join(map(str, rng.normal(size=15)))}\n" for w in words))
    assert train("vectors", texts, "--from", start, "--output", output, "--epochs", 10) == 0
    assert_learned(output)
    before, after = read_vectors(start), read_vectors(output)
    assert "zorbo" in after.words[len(words) :]
    np.testing.assert_allclose(after.vectors(["unused"]), before.vectors(["unused"]), atol=0.3)
    assert scores("sif", models=[output]) == scores("sif", vectors=output)
    assert scores("sif", models=[output]) != scores("sif", vectors=start)


@pytest.mark.parametrize("command", ["cnnlm", "vectors", "router", "infersent"])
def test_bad_input_and_output_get_one_line(command, tmp_path, capsys):
    path, output = tmp_path / "tiny.txt", tmp_path / "model"
    path.write_text("The tide is out.")
    for arguments, status in [
        ([path, "--output", output], 1),
        ([tmp_path / "absent", "--output", output], 1),
        ([path, "--output", tmp_path / "absent" / "model"], 1),
        ([path, "--output", path], 2),
    ]:
        assert train(command, *arguments) == status
        assert capsys.readouterr().err.count("\n") == 1
    assert not output.exists()


def test_without_torch_training_names_the_extra_and_the_models_still_run():
    program = """
import sys
sys.modules["torch"] = None
import compend
from compend.cli.main import run
for method in ("divselect+cnnlm", "infersent", "glove", "sif"):
    assert compend.summarize(["The tide is out. The boats lie on the mud."], method=method).text
sys.exit(run(["train", "cnnlm", "text.txt", "--output", "model"]))
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 1
    assert "needs the 'train' extra" in result.stderr
