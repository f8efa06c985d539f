import json

import numpy as np
import pytest

import compend
from compend.cli.main import run
from compend.methods.coverage import network
from compend.methods.coverage.model import predictor_of
from compend.models.store import load_model, shipped_model
from compend.training.coverage_data import example_of
from compend.types import Cluster, Document

torch = pytest.importorskip("torch", reason="needs the train extra")


def inspection(number):
    """A report whose summary is always its last sentence, unlike news."""
    names = np.random.default_rng(number).integers(0, 9999, (6, 3))
    return [
        "The inspector checked valve{} and pump{} in hall{} today.".format(*row) for row in names
    ]


@pytest.fixture(scope="module")
def clusters(tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "reports.jsonl"
    rows = (
        {"id": str(n), "documents": [" ".join(inspection(n))], "references": inspection(n)[-1:]}
        for n in range(30)
    )
    path.write_text("\n".join(map(json.dumps, rows)))
    return str(path)


def test_targets_are_the_shares_of_references_that_use_a_concept_so_often():
    references = ("Dogs bark and dogs bite.", "Dogs sleep.", "Cats bark.", "Nothing here.")
    example = example_of(Cluster("a", (Document("a", "Dogs bark."),), references), "en")
    assert example.stems == ["dog", "bark"]
    assert example.targets[:, :3].tolist() == [[0.5, 0.25, 0], [0.5, 0, 0], [0.25, 0, 0]]


def test_numpy_inference_equals_torch(examples):
    from compend.training.coverage_fit import logits

    example = example_of(Cluster("a", tuple(compend.read(examples)), ("A slide.",)), "en")
    predictor = predictor_of(shipped_model("coverage"))
    rows = network.word_rows(example.stems, predictor.vocabulary)
    inputs = network.inputs_of(example.features, rows)
    ours = network.forward(predictor.weights, inputs, example.wires, lambda m, rows: m[rows])
    weights = {name: torch.tensor(array) for name, array in predictor.weights.items()}
    for mine, theirs in zip(ours, logits(weights, example, rows), strict=True):
        np.testing.assert_allclose(mine, theirs.numpy(), atol=1e-4)


@pytest.mark.parametrize("start", [[], ["--from", "shipped"]])
def test_a_users_model_learns_what_their_summaries_keep(clusters, tmp_path, start):
    model = tmp_path / "mine.safetensors"
    assert run(["train", "coverage", clusters, "--output", str(model), *start]) == 0
    figures = load_model(model).card["figures"]
    assert figures["training_loss"] < figures["training_loss_before"]
    unseen = inspection(99)
    assert compend.summarize(" ".join(unseen), sentences=1).text != unseen[-1]
    assert compend.summarize(" ".join(unseen), sentences=1, models=model).text == unseen[-1]


def test_training_with_pretraining_is_reproducible(clusters, examples, tmp_path):
    model, made = tmp_path / "mine.safetensors", []
    first, second = (document.text.replace("\n\n", "\n") for document in compend.read(examples)[:2])
    articles = [first, second, f"{first[:300]}\n{second[:300]}", *inspection(50), *inspection(51)]
    news = tmp_path / "news.txt"
    news.write_text("\n\n".join(articles))
    for seed in "112":
        options = ["--pretrain", str(news), "--epochs", "1", "--seed", seed]
        assert run(["train", "coverage", clusters, "--output", str(model), *options]) == 0
        made.append(load_model(model).tensors["token.stem"].tobytes())
    assert made[0] == made[1] != made[2]


def test_the_output_may_not_replace_the_pretraining_text(clusters, tmp_path, capsys):
    news = tmp_path / "news.txt"
    news.write_text("The mill reopened.")
    assert run(["train", "coverage", clusters, "--pretrain", str(news), "--output", str(news)]) == 2
    assert "is also an input" in capsys.readouterr().err
    assert news.read_text() == "The mill reopened."
