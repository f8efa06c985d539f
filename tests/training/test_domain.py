"""`compend train domain`, and routing with the profiles that it writes."""

import json

import numpy as np
import pytest

import compend
from compend import catalog
from compend.cli.main import run
from compend.errors import InputError, UsageError
from compend.methods.profiles import GENERAL, SHIPPED, fingerprint, shipped_profile, weights_of
from compend.models.store import load_model, save_model, shipped_model

RECIPES = [
    "Whisk the eggs with sugar. Fold in the flour and melted butter. Bake for twenty minutes.",
    "Chop the onions finely. Fry them in olive oil with garlic. Season with salt and pepper.",
    "Boil the rice in salted water. Stir in the peas and butter. Serve hot with lemon.",
]
UNSEEN = "Peel the potatoes thinly. Roast them in butter with thyme. Sprinkle with salt and serve."


@pytest.fixture
def train(tmp_path):
    """Fits a profile to recipes, whose reference is by default their first sentence."""

    def train(*options, output="recipes.profile", reference=None, status=0):
        lines = [
            json.dumps({"documents": [text], "references": [reference or text.split(". ")[0]]})
            for text in RECIPES
        ]
        (tmp_path / "clusters.jsonl").write_text("\n".join(lines))
        command = ["train", "domain", tmp_path / "clusters.jsonl", "--name", "recipes"]
        assert run([*map(str, [*command, "--output", tmp_path / output, *options])]) == status
        return tmp_path / output

    return train


@pytest.fixture
def other_router(tmp_path):
    router = shipped_model("router")
    tensors = {name: np.negative(tensor) for name, tensor in router.tensors.items()}
    save_model(tmp_path / "other.router", "router", tensors, router.card)
    return tmp_path / "other.router"


def test_a_weight_is_the_members_mean_f(train):
    card = load_model(train("--member", "lead", "--member", "TFIDF", "--words", "6")).card
    for member in ("lead", "tfidf"):
        summaries = [compend.summarize(text, method=member, words=6).text for text in RECIPES]
        scores = [
            compend.rouge(summary, text.split(". ")[0], words=6)["rouge-2"]["f"]
            for summary, text in zip(summaries, RECIPES, strict=True)
        ]
        assert card["weights"][member] == pytest.approx(np.mean(scores), abs=1e-5)
    assert card["weights"]["lead"] == 1
    assert "/" not in card["command"]


def test_a_new_domain_is_found_beside_the_shipped_ones(train, examples):
    path = train("--member", "lead")
    summary = compend.summarize(UNSEEN, method="domain", models=[path], sentences=1)
    assert (summary.domain, summary.sentences[0].votes) == ("recipes", {"lead": 1})
    assert (
        compend.summarize(compend.read(examples), method="domain", models=[path]).domain == "news"
    )


def test_by_default_the_members_are_those_of_plain_vote(train):
    assert weights_of(load_model(train())).keys() == weights_of(shipped_profile(GENERAL)).keys()


def test_a_profile_needs_the_router_it_was_made_with(train, other_router):
    own = train("--member", "lead", "--model", other_router, output="own")
    assert (
        compend.summarize(UNSEEN, method="domain", models=[own, other_router]).domain == "recipes"
    )
    for models in ([own], [other_router], [other_router, train("--member", "lead")]):
        with pytest.raises(InputError, match="made with another router"):
            compend.summarize(UNSEEN, method="domain", models=models)
    with pytest.raises(UsageError, match="one router"):
        compend.summarize(
            UNSEEN, method="domain", models=[other_router, shipped_model("router").path]
        )


def test_two_profiles_of_one_name_are_refused(train):
    paths = [train("--member", "lead", output=name) for name in "ab"]
    with pytest.raises(InputError, match="both profiles named 'recipes'"):
        compend.summarize(UNSEEN, method="domain", models=paths)


@pytest.mark.parametrize(
    ("options", "settings", "message"),
    [
        (["--member", "best"], {"status": 2}, "unknown method 'best'"),
        (["--member", "vote"], {"status": 2}, "cannot have vote"),
        (["--name", " "], {"status": 2}, "--name must be"),
        ([], {"status": 2, "output": "clusters.jsonl"}, "is also an input"),
        (["--member", "lead"], {"status": 1, "reference": "Nothing alike."}, "shares two words"),
    ],
)
def test_what_cannot_be_fitted_is_explained(train, capsys, tmp_path, options, settings, message):
    train(*options, **settings)
    assert message in capsys.readouterr().err
    assert not (tmp_path / "recipes.profile").exists()


@pytest.mark.parametrize("name", [*SHIPPED, GENERAL])
def test_shipped_profiles_fit_the_shipped_router_and_a_plain_install(name):
    profile = shipped_profile(name)
    assert profile.card["router"] == fingerprint(shipped_model("router"))
    parts = {part for member in weights_of(profile) for part in catalog.parts_of(member)}
    assert not [part for part in parts if catalog.PARTS[part].needs]
